// The calls that the mod makes to PlanarAlly, over a board with nothing drawn on it.
const query = new URLSearchParams(location.search);
const name = query.get("user");
const { release } = await (await fetch("/api/version")).json();
/** From 2026.2, edits go through `hooks`, and `preTrackerUpdate` is not called. */
const hasHooks = release >= "2026.2";
/** From 2026.3, a mod is disposed of and unregistered, and the initiative is a system. */
const disposes = release >= "2026.3";
const people = [
  { name: "gm", role: 1, location: 1 },
  { name: "player", role: 0, location: 1 },
];
const floor = { playerVisible: false };
const properties = new Map();
const trackers = new Map();
const access = new Map();
const fullFow = { value: false };
const selected = new Set();
const messages = [];
const menus = [];
const taps = [];
const registrations = new Set();
const game = { isDm: name === "gm", roomCreator: "gm", roomName: "Maquis" };
const socket = new WebSocket(`ws://${location.host}/socket${location.search}`);
/** The `events` of the mod that is loaded, if any. */
let events = null;
let lastId = name === "gm" ? 0 : 100;

window.idMap = new Map();
window.getGlobalId = (id) => idMap.get(id)?.token;
window.getLocalId = (token) => [...idMap.values()].find((shape) => shape.token === token)?.id;

const changes = {
  create(_, token, center, name, inherited) {
    const id = ++lastId;
    const contains = ({ x, y }) => Math.hypot(x - shape.center.x, y - shape.center.y) < 25;
    const getBoundingBox = () => ({ w: 50, h: 50 });
    const shape = { id, token, center, options: {}, preventSync: false, contains, getBoundingBox };
    idMap.set(id, shape);
    properties.set(id, { name, nameVisible: false, isInvisible: false, isDefeated: false });
    access.set(id, {});
    trackers.set(id, inherited);
  },
  move: (id, center) => Object.assign(idMap.get(id), { center }),
  drop: (id) => [idMap, selected].map((each) => each.delete(id)),
  set: (id, values) => Object.assign(properties.get(id), values),
  grant: (id, user, rights) => Object.assign(access.get(id), { [user]: rights }),
  fog: (_, value) => Object.assign(fullFow, { value }),
  add: (id, tracker) => trackers.get(id).push({ ...tracker }),
  update(id, uuid, change) {
    Object.assign(trackers.get(id).find((each) => each.uuid === uuid) ?? {}, change);
  },
  remove(id, uuid) {
    trackers.set(
      id,
      trackers.get(id).filter((each) => each.uuid !== uuid),
    );
  },
  say(_, id, author, parts) {
    messages.push({ id, author, content: parts.join("") });
    const line = Object.assign(document.createElement("p"), { className: "message" });
    line.textContent = parts.join("").replace(/\\(.)/g, "$1");
    document.getElementById("chat").append(line);
  },
  loaded: () => Object.assign(game, { isConnected: true, boardInitialized: true }),
};

window.change = (kind, id, values, { server } = { server: true }) => {
  if (server) socket.send(JSON.stringify([kind, getGlobalId(id) ?? null, ...values]));
  changes[kind](id, ...values);
};

window.systems = {
  access: {
    getDefault: () => ({ edit: false, vision: false }),
    getAccess: (id, user) => access.get(id)?.[user],
    addAccess: (id, user, rights, sync) => change("grant", id, [user, rights], sync),
  },
  locationSettings: { setFullFow: (value) => change("fog", 0, [value]) },
  chat: { addMessage: (id, by, parts, server) => change("say", 0, [id, by, parts], { server }) },
  floors: {
    getLayers: () => [
      {
        name: "tokens",
        canvas: document.querySelector("canvas"),
        getShapes: () => [...idMap.values()],
      },
    ],
  },
  players: { getCurrentPlayer: () => people.find((each) => each.name === name) },
  properties: {
    setIsDefeated: (id, isDefeated, sync) => change("set", id, [{ isDefeated }], sync),
    setName: (id, name, sync) => change("set", id, [{ name }], sync),
    setNameVisible: (id, nameVisible, sync) => change("set", id, [{ nameVisible }], sync),
    setIsInvisible: (id, isInvisible, sync) => change("set", id, [{ isInvisible }], sync),
  },
  trackers: {
    getAll: (id) => [...(trackers.get(id) ?? [])],
    add: (id, tracker, sync) => change("add", id, [tracker], sync),
    remove: (id, uuid, sync) => change("remove", id, [uuid], sync),
    update(id, uuid, edit, sync) {
      const tracker = trackers.get(id).find((each) => each.uuid === uuid);
      if (!tracker) return;
      const filtered = hasHooks
        ? taps.reduce((delta, tap) => tap(delta, { id, tracker, syncTo: sync }), edit)
        : (events?.preTrackerUpdate?.(id, tracker, edit, sync) ?? edit);
      change("update", id, [uuid, filtered], sync);
    },
  },
};

const order = { locationData: [], roundCounter: 1, turnCounter: 0, isActive: false, sort: 0 };
/** Its methods are its prototype's, as in PlanarAlly. */
const initiative = new (class {
  setData({ data, round, turn }) {
    const locationData = data.map(({ shape, ...row }) => ({ ...row, globalId: shape }));
    Object.assign(order, { locationData, roundCounter: round, turnCounter: turn });
  }
  addInitiative(id) {
    order.locationData.push({ globalId: getGlobalId(id), isVisible: false, effects: [] });
  }
  nextTurn() {
    order.turnCounter++;
  }
})();

window.state = {
  chat: { raw: { messages } },
  floors: { raw: { floors: [floor], floorIndex: 0 } },
  game: { raw: game },
  locationSettings: {
    raw: {
      activeLocation: 1,
      fullFow,
      fowLos: { value: false },
      unitSize: { value: 5 },
      unitSizeUnit: { value: "ft" },
    },
  },
  players: { raw: { players: new Map(people.entries()) } },
  position: { readonly: { zoom: 1, panX: 0, panY: 0 } },
  properties: { readonly: { data: properties } },
  selected: { raw: { selected } },
  ui: { mutableReactive: { shapeContextMenuEntries: menus } },
};
if (disposes) {
  systems.initiative = initiative;
  state.initiative = { raw: order };
} else {
  window.initiativeStore = Object.assign(initiative, { state: order });
}

socket.onmessage = ({ data }) => {
  const [kind, token, ...values] = JSON.parse(data);
  const here = { ui: true, server: false };
  if (token && !getLocalId(token)) return;
  if (kind === "update") systems.trackers.update(getLocalId(token), ...values, here);
  else change(kind, getLocalId(token), values, here);
};
if (socket.readyState === WebSocket.OPEN) socket.send('["load", null]');
else socket.onopen = () => socket.send('["load", null]');

const map = document.getElementById("layers");
const menu = document.querySelector(".ContextMenu");
window.oncontextmenu = (event) => event.preventDefault();
window.onmouseup = ({ target, button, pageX: x, pageY: y }) => {
  if (!target.closest("#layers")) return;
  const shape = [...idMap.values()].findLast((each) => each.contains({ x, y }));
  selected.clear();
  if (shape) selected.add(shape.id);
  const entries = shape && button === 2 ? menus.flatMap((entry) => entry(shape.id)) : [];
  menu.replaceChildren(
    ...entries.map(({ title, action }) =>
      Object.assign(document.createElement("li"), {
        textContent: title,
        onclick: () => action() && menu.replaceChildren(),
      }),
    ),
  );
};

/** The box behind a tracker's figure, in absolute mode. It knows sums, signs and brackets. */
window.quickEdit = (token, uuid) => {
  const id = getLocalId(token);
  selected.add(id);
  document.querySelector(".modal-container")?.remove();
  const box = document.body.appendChild(document.createElement("div"));
  box.className = "modal-container";
  box.innerHTML = '<div id="question"></div><div id="answer-row"><input></div>';
  const { name } = trackers.get(id).find((each) => each.uuid === uuid);
  box.firstChild.textContent = `New value for ${name}:`;
  const input = box.querySelector("input");
  let answer = "";
  input.oninput = () => {
    answer = input.value;
  };
  input.onkeyup = ({ key }) => {
    const sum = /^\(?((?:[-+]?[\d.]+)+)\)?$/.exec(answer)?.[1];
    if (key !== "Enter" || !sum) return;
    const value = sum.match(/[-+]?[\d.]+/g).reduce((total, term) => total + Number(term), 0);
    systems.trackers.update(id, uuid, { value }, { ui: true, server: true });
    box.remove();
  };
};

function register(list, entry) {
  list.push(entry);
  const unregister = () => registrations.delete(unregister) && list.splice(list.indexOf(entry), 1);
  registrations.add(unregister);
  return unregister;
}

const api = {
  systems,
  systemsState: state,
  ui: {
    shape: {
      registerContextMenuEntry: (entry) =>
        disposes ? register(menus, entry) : void menus.push(entry),
    },
  },
  getShape: (id) => idMap.get(id),
  getGlobalId,
  ...(hasHooks && {
    hooks: { tap: (hook, tap) => register(hook === "pre:tracker:update" ? taps : [], tap) },
  }),
};

/** Only a page's first campaign, and a mod added in the settings, get `initGame`. */
window.loadMod = async ({ folder = "nocturne", initGame }) => {
  ({ events } = await import(`/static/mods/${folder}/index.js`));
  await events.init();
  if (initGame) await events.initGame(api);
};

window.unloadMod = async () => {
  const unloaded = events;
  events = null;
  if (!disposes) return;
  await unloaded.dispose?.();
  for (const unregister of registrations) unregister();
};

/** To the dashboard and back, without loading the page again. */
window.leaveAndReturn = async () => {
  document.getElementById("layers").remove();
  await unloadMod();
  document.body.prepend(Object.assign(map.cloneNode(), { innerHTML: "<canvas></canvas>" }));
  await loadMod({ initGame: false });
};

await loadMod({ initGame: !query.has("second-campaign") });
