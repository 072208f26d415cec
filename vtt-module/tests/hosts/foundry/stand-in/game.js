// A stand-in for a part of Foundry VTT's generation 14 client, written from its public API
// documentation and the community's types. It holds none of Foundry's code.
// It loads a system from its manifest: `/game?user=ID&lang=fr`.
import { ActiveEffect, Actor, Level, Scene, TokenDocument } from "./actors.js";
import { ActorSheetV2, ApplicationV2, DocumentSheetConfig } from "./applications.js";
import { canvas, drawTokens } from "./canvas.js";
import { fields, Roll, TypeDataModel } from "./data.js";
import { applyWrite, fromUuidSync, WORLD } from "./document.js";
import { ClientSettings } from "./settings.js";
import { chat, drawActors, drawCombat, drawControls, drawMessage } from "./sidebar.js";
import { connect, emit } from "./socket.js";
import { ChatMessage, Combat, Combatant, User } from "./table.js";
import { Collection, element, getProperty, Hooks } from "./utils.js";

const address = new URLSearchParams(location.search);
const documents = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Level,
  Scene,
  TokenDocument,
  User,
};
const translations = {};

const CONST = {
  ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 },
  DOCUMENT_OWNERSHIP_LEVELS: { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  USER_ROLES: { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 },
};

const CONFIG = { queries: {}, statusEffects: {}, sounds: { dice: "sounds/dice.wav" } };
for (const documentClass of Object.values(documents)) {
  CONFIG[documentClass.documentName] = { documentClass, dataModels: {}, sheetClasses: {} };
}

const game = {
  ready: false,
  userId: address.get("user"),
  release: { generation: 14 },
  settings: new ClientSettings(),
  i18n: {
    lang: address.get("lang") ?? "en",
    localize: (key) => getProperty(translations, key) ?? key,
  },
  get user() {
    return game.users?.get(game.userId) ?? null;
  },
  get combat() {
    const here = game.combats.filter(({ scene }) => !scene || scene === canvas.scene?.id);
    return here.findLast(({ active }) => active) ?? null;
  },
};

const foundry = {
  abstract: { TypeDataModel },
  applications: { api: { ApplicationV2 }, apps: { DocumentSheetConfig }, sheets: { ActorSheetV2 } },
  data: { fields },
  dice: { Roll },
  documents,
  utils: { fromUuidSync, getProperty },
};

Object.assign(globalThis, documents, {
  CONFIG,
  CONST,
  Hooks,
  Roll,
  canvas,
  foundry,
  fromUuidSync,
  game,
  ui: { chat },
});

async function loadSystem(id) {
  const json = async (path) => (await fetch(`systems/${id}/${path}`)).json();
  game.system = await json("system.json");
  const { styles, languages, esmodules } = game.system;
  for (const path of styles) {
    document.head.append(element("link", { rel: "stylesheet", href: `systems/${id}/${path}` }));
  }
  for (const path of esmodules) await import(`../systems/${id}/${path}`);
  Hooks.callAll("init");
  const language = languages.find(({ lang }) => lang === game.i18n.lang);
  if (language) Object.assign(translations, await json(language.path));
  Hooks.callAll("i18nInit");
}

function redraw() {
  drawTokens();
  drawActors();
  drawCombat();
}

const handlers = {
  join({ history, online }) {
    for (const name of Object.values(WORLD)) game[name] = new Collection();
    Object.defineProperty(game.scenes, "active", {
      get: () => game.scenes.find(({ active }) => active),
    });
    for (const frame of history) {
      if (frame.kind === "write") applyWrite(frame, true);
      else game.settings.receive(frame, true);
    }
    for (const [id, viewedScene] of Object.entries(online)) {
      Object.assign(game.users.get(id), { active: true, viewedScene });
    }
    Hooks.callAll("setup");
    for (const message of game.messages) drawMessage(message);
    drawControls();
    game.scenes.active?.view();
    redraw();
    game.ready = true;
    Hooks.callAll("ready");
  },
  write(frame) {
    const done = applyWrite(frame);
    if (frame.type === "ChatMessage") done.documents?.forEach(drawMessage);
    if (frame.type === "Scene" && frame.items[0].active) done.documents[0].view();
    redraw();
    return done;
  },
  setting: (frame) => game.settings.receive(frame),
  activity({ user, scene }) {
    game.users.get(user).viewedScene = scene;
    Hooks.callAll("renderSceneNavigation");
  },
  presence({ user, active }) {
    Object.assign(game.users.get(user), { active, viewedScene: null });
    Hooks.callAll("userConnected", game.users.get(user), active);
  },
  async query({ user, name, data, timeout, reply }) {
    try {
      const result = await CONFIG.queries[name](data, { timeout, user: game.users.get(user) });
      emit({ kind: "answer", reply, result });
    } catch (error) {
      emit({ kind: "answer", reply, error: error.message });
    }
  },
};

game.settings.register("core", "messageMode", { default: "public" });
game.world = await (await fetch("world.json")).json();
Hooks.on("controlToken", drawTokens);
Hooks.on("targetToken", drawTokens);
await loadSystem(game.world.system);
await connect(game.userId, handlers);
