// The actor directory, the combat tracker, the chat log, the settings and the scene controls.
import { element, Hooks } from "./utils.js";

// The log may have been moved to another window.
const log = document.getElementById("chat");
const part = (id) => (id === "chat" ? log : document.getElementById(id));
const button = (label, onclick) => element("button", { onclick }, label);

export function drawActors() {
  const known = game.actors.filter((actor) => actor.testUserPermission(game.user, "LIMITED"));
  const row = (actor) => {
    const open = button(actor.name, () => actor.sheet.render({ force: true }));
    const entry = element("li", {}, Object.assign(open, { className: "entry-name" }));
    entry.dataset.entryId = actor.id;
    return entry;
  };
  part("actors").replaceChildren(...known.map(row));
  Hooks.callAll("renderActorDirectory", {}, part("actors"), {}, {});
}

const CONTROLS = ["rollAll", "previousTurn", "nextTurn", "nextRound", "endCombat"];

/** A new render replaces the parts of an application, and keeps its outer element. */
export function drawCombat() {
  const { combat } = game;
  const turns = combat?.turns.filter(({ hidden }) => !hidden || game.user.isGM) ?? [];
  const row = (each) =>
    element(
      "li",
      { className: `combatant ${each === combat.combatant ? "active" : ""}` },
      each.name,
    );
  const controls = combat?.started ? CONTROLS : ["rollAll", "startCombat"];
  const fresh = element(
    "div",
    { className: "part" },
    element("ol", { className: "combat-tracker" }, ...turns.map(row)),
    ...(combat ? controls : []).map((name) => button(name, () => game.combat[name]())),
  );
  const stale = part("combat").querySelector(".part");
  if (stale) stale.replaceWith(fresh);
  else part("combat").append(fresh);
  Hooks.callAll("renderCombatTracker", { viewed: combat }, part("combat"), {}, {});
}

export function drawMessage(message) {
  const stale = part("chat").querySelector(`[data-message-id="${message.id}"]`);
  if (!message.visible || !game.messages.has(message.id)) stale?.remove();
  else if (stale) stale.replaceWith(message.renderHTML());
  else part("chat").append(message.renderHTML());
}

export const chat = {
  isAtBottom: true,
  /** Draws a message in this browser, whether or not the world holds it. */
  async postOne(message) {
    if (message.visible) part("chat").append(message.renderHTML());
  },
  async deleteMessage(id) {
    part("chat").querySelector(`[data-message-id="${id}"]`)?.remove();
  },
  async scrollBottom() {
    part("chat").scrollTop = part("chat").scrollHeight;
  },
};

export function drawControls() {
  const controls = { tokens: { name: "tokens", tools: {} } };
  Hooks.callAll("getSceneControlButtons", controls);
  const tools = Object.values(controls.tokens.tools).filter(({ visible }) => visible !== false);
  part("scene-controls").replaceChildren(
    ...tools.map((tool) =>
      button(game.i18n.localize(tool.title), (event) => tool.onChange(event, true)),
    ),
  );
  const menus = [...game.settings.menus.values()].filter(
    (menu) => !menu.restricted || game.user.isGM,
  );
  part("settings").replaceChildren(
    ...menus.map(({ label, type }) =>
      button(game.i18n.localize(label), () => new type().render({ force: true })),
    ),
  );
}
