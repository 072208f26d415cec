// After `foundry.documents`: Actor, ActiveEffect, Scene and TokenDocument.
import { Document } from "./document.js";
import { getProperty, mergeObject } from "./utils.js";

export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";
  static initial = { name: "", img: null, statuses: [], showIcon: 1 };

  validate() {
    if (!this.name) throw new Error("name may not be a blank string");
    if (!/^(?!data:).*\.(svg|png|webp|jpe?g)$/.test(this.img)) {
      throw new Error("img does not have a valid file extension");
    }
  }
}

const GROUND = "defaultLevel0000";

const TOKEN = {
  name: "",
  width: 1,
  height: 1,
  actorLink: false,
  disposition: -1,
  displayBars: 0,
  displayName: 0,
  sight: { enabled: false },
};

export class Actor extends Document {
  static documentName = "Actor";
  static embedded = { ActiveEffect: "effects" };
  static initial = { name: "", type: "", system: {}, ownership: {}, prototypeToken: TOKEN };

  #sheet = null;

  get isToken() {
    return this.parent !== null;
  }
  get token() {
    return this.parent;
  }
  get statuses() {
    return new Set(this.effects.contents.flatMap((effect) => effect.statuses));
  }
  get sheet() {
    this.#sheet ??= new CONFIG.Actor.sheetClasses[this.type]({ document: this });
    return this.#sheet;
  }

  prepareData() {
    const Model = CONFIG.Actor.dataModels[this.type];
    if (Model) this.system = new Model(this._source.system, { parent: this });
    this.system.prepareDerivedData?.();
    this.prototypeToken.name ||= this.name;
  }

  validate() {
    if (!this.name) throw new Error("name may not be a blank string");
    if (!(this.type in game.system.documentTypes.Actor)) {
      throw new Error(`"${this.type}" is not a valid type for the Actor Document class`);
    }
  }

  async _preCreate(_data, _options, user) {
    this.updateSource({ ownership: { [user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
  }

  getDependentTokens() {
    if (this.token) return [this.token];
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return tokens.filter(({ actorId }) => actorId === this.id);
  }

  /** A stored change reaches the tokens' bars. A mere `reset` does not. */
  _onUpdate() {
    for (const token of this.getDependentTokens()) token._onUpdate();
  }

  async getTokenDocument(data = {}) {
    return new TokenDocument({ ...this.prototypeToken, actorId: this.id, ...data });
  }

  modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const path = isBar ? `${attribute}.value` : attribute;
    return this.update({
      [`system.${path}`]: value + (isDelta ? getProperty(this.system, path) : 0),
    });
  }

  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const status = CONFIG.statusEffects[statusId];
    if (!status) throw new Error(`Invalid status ID "${statusId}"`);
    const held = this.effects.filter((effect) => effect.statuses.includes(statusId));
    if (held.length) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        held.map(({ id }) => id),
      );
      return false;
    }
    if (active === false) return undefined;
    const data = { ...status, statuses: [statusId], flags: { core: { overlay } } };
    return (await this.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true }))[0];
  }
}

export class TokenDocument extends Document {
  static documentName = "Token";
  static initial = { ...TOKEN, x: 0, y: 0, hidden: false, actorId: null, delta: {}, level: GROUND };

  #synthetic = null;

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }
  /** A synthetic actor has the id of its base, and a uuid of its own. */
  get actor() {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    this.#synthetic ??= new CONFIG.Actor.documentClass(
      mergeObject(this.baseActor.toObject(), this.delta),
      { parent: this },
    );
    return this.#synthetic;
  }

  /** Null off the viewed scene. */
  get object() {
    return this.parent === canvas.scene ? canvas.tokens.get(this.id) : null;
  }

  _prepareBars() {
    for (const name of ["bar1", "bar2"]) this[name] = this.getBarAttribute(name);
  }

  _onUpdate() {
    this._prepareBars();
    this.object?.animate({ bar1: this.bar1, bar2: this.bar2 });
  }

  testUserPermission(user, level) {
    return user.isGM || (this.baseActor?.testUserPermission(user, level) ?? false);
  }

  getBarAttribute(bar) {
    const { primaryTokenAttribute, secondaryTokenAttribute } = game.system;
    const attribute = bar === "bar1" ? primaryTokenAttribute : secondaryTokenAttribute;
    const data = this.actor && getProperty(this.actor.system, attribute);
    return data ? { type: "bar", attribute, value: data.value, max: data.max } : null;
  }

  toObject() {
    const { system, effects } = this.#synthetic?.toObject() ?? this.delta;
    return { ...super.toObject(), delta: { system, effects } };
  }
}

export class Level extends Document {
  static documentName = "Level";
  static initial = { name: "" };
}

export class Scene extends Document {
  static documentName = "Scene";
  static embedded = { Token: "tokens", Level: "levels" };
  static initial = {
    name: "",
    active: false,
    tokenVision: false,
    initialLevel: GROUND,
    grid: { size: 100, distance: 1, units: "" },
  };

  async _preCreate(data) {
    this.updateSource({ grid: { ...game.system.grid, ...data.grid } });
  }

  async activate() {
    if (game.scenes.active) await game.scenes.active.update({ active: false });
    return this.update({ active: true });
  }

  view() {
    canvas.draw(this);
  }
}
