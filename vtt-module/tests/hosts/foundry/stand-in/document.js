// biome-ignore-all lint/complexity/noThisInStatic: these methods serve every subclass.
// After `foundry.abstract.Document`: `pre` steps run only in the browser that asks, then every
// browser applies what the server sends, and calls its hooks.
import { request } from "./socket.js";
import { Collection, getProperty, Hooks, mergeObject, randomID, serialised } from "./utils.js";

export const WORLD = {
  Actor: "actors",
  ChatMessage: "messages",
  Combat: "combats",
  Scene: "scenes",
  User: "users",
};

export class Document {
  /** The fields and their initial values. Any other key is dropped. */
  static initial = {};
  /** The name of each embedded collection, by the type of its documents. */
  static embedded = {};

  constructor(data, { parent = null } = {}) {
    const { initial, embedded } = this.constructor;
    this.parent = parent;
    this._source = serialised({ _id: null, flags: {}, _stats: {}, ...initial });
    for (const [type, name] of Object.entries(embedded)) {
      this[name] = new Collection();
      for (const each of data[name] ?? []) {
        const child = build(type, { _id: randomID(), ...each }, this);
        this[name].set(child.id, child);
      }
    }
    this.updateSource(data);
  }

  get id() {
    return this._source._id;
  }
  get documentName() {
    return this.constructor.documentName;
  }
  get uuid() {
    return [this.parent?.uuid, this.documentName, this.id].filter(Boolean).join(".");
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }

  testUserPermission(user, level) {
    if (user.isGM) return true;
    if (this.parent) return this.parent.testUserPermission(user, level);
    const held = this.ownership?.[user.id] ?? this.ownership?.default ?? 0;
    return held >= (CONST.DOCUMENT_OWNERSHIP_LEVELS[level] ?? level);
  }

  getFlag(scope, key) {
    if (!["core", "world", game.system.id].includes(scope)) {
      throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
    }
    return getProperty(this.flags, `${scope}.${key}`);
  }

  updateSource(changes) {
    const known = Object.entries(mergeObject({}, changes)).filter(([key]) => key in this._source);
    mergeObject(this._source, serialised(Object.fromEntries(known)));
    this.reset();
  }

  /** Back to the source, and prepared again. */
  reset() {
    Object.assign(this, serialised(this._source));
    this.prepareData();
  }

  prepareData() {}
  _onUpdate() {}
  validate() {}
  async _preCreate() {}

  toObject() {
    const source = serialised(this._source);
    for (const name of Object.values(this.constructor.embedded)) {
      source[name] = this[name].map((child) => child.toObject());
    }
    return source;
  }

  static get implementation() {
    return CONFIG[this.documentName].documentClass;
  }
  static async create(data, options = {}) {
    return (await create(this.documentName, null, [data], options))[0];
  }
  async update(changes, options = {}) {
    const updates = [{ ...changes, _id: this.id }];
    return (await update(this.documentName, this.parent, updates, options))[0];
  }
  async delete(options = {}) {
    return (await remove(this.documentName, this.parent, [this.id], options))[0];
  }
  createEmbeddedDocuments(type, data, options = {}) {
    return create(type, this, data, options);
  }
  updateEmbeddedDocuments(type, updates, options = {}) {
    return update(type, this, updates, options);
  }
  deleteEmbeddedDocuments(type, ids, options = {}) {
    return remove(type, this, ids, options);
  }
}

export const build = (type, data, parent) => new CONFIG[type].documentClass(data, { parent });

function collectionOf(type, parent) {
  if (!parent) return game[WORLD[type]];
  // An unlinked token holds one synthetic actor.
  if (type === "Actor") return new Collection([[parent.actorId, parent.actor]]);
  return parent[parent.constructor.embedded[type]];
}

export function fromUuidSync(uuid) {
  const parts = uuid.split(".");
  let found = null;
  while (parts.length && found !== undefined) {
    found = collectionOf(parts.shift(), found).get(parts.shift());
  }
  return found ?? null;
}

function existing(type, parent, id) {
  const found = collectionOf(type, parent).get(id);
  if (!found) throw new Error(`${type} "${id}" does not exist!`);
  if (!found.isOwner) throw new Error(`User ${game.user.name} lacks permission to change ${type}`);
  return found;
}

async function create(type, parent, data, options) {
  const items = [];
  for (const each of data) {
    const made = build(type, { ...each, _id: (options.keepId && each._id) || randomID() }, parent);
    if (!/^[a-zA-Z0-9]{16}$/.test(made.id)) throw new Error("_id must be 16 alphanumerics");
    made.validate();
    if ((await made._preCreate(each, options, game.user)) === false) continue;
    if (Hooks.call(`preCreate${type}`, made, each, options, game.user.id)) {
      items.push(made.toObject());
    }
  }
  return write("create", type, parent, items, options);
}

async function update(type, parent, updates, options) {
  const items = updates
    .map((changes) => mergeObject({}, changes))
    .filter((changes) => {
      const found = existing(type, parent, changes._id);
      return Hooks.call(`preUpdate${type}`, found, changes, options, game.user.id);
    });
  return write("update", type, parent, items, options);
}

async function remove(type, parent, ids, options) {
  const items = ids
    .filter((id) =>
      Hooks.call(`preDelete${type}`, existing(type, parent, id), options, game.user.id),
    )
    .map((_id) => ({ _id }));
  return write("delete", type, parent, items, options);
}

async function write(action, type, parent, items, options) {
  if (!items.length) return [];
  const done = await request({ kind: "write", action, type, parent: parent?.uuid, items, options });
  if (done.error) throw new Error(done.error);
  return done.documents;
}

/** Every browser gets the same writes in the same order, and so refuses the same ones. */
export function applyWrite({ action, type, parent: uuid, items, options, user }, quietly = false) {
  const parent = uuid ? fromUuidSync(uuid) : null;
  if (uuid && !parent) return { error: `${uuid} does not exist!` };
  const collection = collectionOf(type, parent);
  const wrong = items.find(({ _id }) => collection.has(_id) === (action === "create"));
  if (wrong) return { error: `Cannot ${action} ${type} "${wrong._id}"` };
  const documents = items.map((item) => {
    const found = collection.get(item._id) ?? build(type, item, parent);
    if (action === "create") collection.set(item._id, found);
    if (action === "update") found.updateSource(item);
    if (action === "delete") collection.delete(item._id);
    return found;
  });
  if (quietly) return { documents };
  documents.forEach((each, index) => {
    if (action === "update") each._onUpdate();
    const changes = action === "update" ? [items[index]] : [];
    Hooks.callAll(action + type, each, ...changes, options, user);
  });
  return { documents };
}
