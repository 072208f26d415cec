// The canvas and the token HUD, drawn as plain elements. A click controls a token, a right click opens
// its HUD, T over it targets it, and Delete removes the controlled tokens.
import { emit } from "./socket.js";
import { element, Hooks } from "./utils.js";

const board = document.querySelector("#board");
const placeables = new WeakMap();

/** Of PIXI's drawing, circles alone, as elements. */
class Graphics {
  element = element("div", { className: "drawing" });
  destroyed = false;

  lineStyle() {
    return this;
  }
  beginFill() {
    return this;
  }
  drawCircle(x, y, radius) {
    const [left, top, size] = [x - radius, y - radius, 2 * radius].map((each) => `${each}px`);
    Object.assign(this.element.style, { left, top, width: size, height: size });
    return this;
  }
  destroy() {
    if (this.destroyed) throw new Error("This drawing is destroyed already");
    this.destroyed = true;
    this.element.remove();
  }
}
window.PIXI = { Graphics };

const SIGHT = 350;

class Token {
  renderFlags = { set: () => requestAnimationFrame(drawTokens) };
  /** The bars as drawn. Only an animation changes them. */
  bars = {};

  constructor(document) {
    this.document = document;
    this.id = document.id;
    document._prepareBars();
    this.bars = { bar1: document.bar1, bar2: document.bar2 };
  }
  get actor() {
    return this.document.actor;
  }

  get hasActiveHUD() {
    return canvas.tokens.hud.object === this;
  }
  /** A player sees their own level; and with token vision, only as far as their tokens do. */
  get isVisible() {
    const { document: token } = this;
    if (game.user.isGM) return true;
    if (token.hidden || token.level !== game.user.viewedLevel) return false;
    const sees = ({ isOwner, sight, x, y }) =>
      isOwner && sight.enabled && Math.hypot(x - token.x, y - token.y) <= SIGHT;
    return !canvas.scene.tokenVision || token.isOwner || canvas.scene.tokens.some(sees);
  }

  async animate(to) {
    Object.assign(this.bars, to);
    requestAnimationFrame(drawTokens);
  }

  control({ releaseOthers = true } = {}) {
    if (releaseOthers) canvas.tokens.releaseAll();
    if (!this.document.isOwner) return;
    canvas.tokens.controlled.push(this);
    Hooks.callAll("controlToken", this, true);
  }

  setTarget(targeted) {
    game.user.targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }
}

function placeable(document) {
  if (!placeables.has(document)) placeables.set(document, new Token(document));
  return placeables.get(document);
}

export const canvas = {
  ready: false,
  scene: null,
  mousePosition: { x: 0, y: 0 },
  interface: { addChild: (drawing) => board.append(drawing.element) },
  tokens: {
    controlled: [],
    hover: null,
    hud: { object: null, render: () => openHud(canvas.tokens.hud.object) },
    get placeables() {
      return canvas.scene?.tokens.map(placeable) ?? [];
    },
    get: (id) => placeable(canvas.scene.tokens.get(id)),
    releaseAll() {
      closeHud();
      for (const token of canvas.tokens.controlled.splice(0)) {
        Hooks.callAll("controlToken", token, false);
      }
    },
  },
  draw(scene) {
    canvas.tokens.releaseAll();
    game.user.targets.clear();
    Object.assign(canvas, { scene, ready: true });
    Object.assign(game.user, { viewedScene: scene.id, viewedLevel: scene.initialLevel });
    emit({ kind: "activity", scene: scene.id });
    drawTokens();
    Hooks.call("canvasReady", canvas);
  },
};

function closeHud() {
  document.querySelector("#token-hud")?.remove();
  canvas.tokens.hud.object = null;
}

const drawn = new Map();

export function drawTokens() {
  const seen = canvas.scene?.tokens.filter((token) => placeable(token).isVisible) ?? [];
  for (const [token, shape] of drawn) {
    if (seen.includes(token)) continue;
    shape.remove();
    drawn.delete(token);
  }
  for (const token of seen) {
    if (!drawn.has(token)) drawn.set(token, board.appendChild(shapeOf(placeable(token))));
    refresh(drawn.get(token), placeable(token));
  }
  Hooks.callAll("sightRefresh");
}

function hover(token, entering) {
  canvas.tokens.hover = entering ? token : null;
  Hooks.callAll("hoverToken", token, entering);
}

function shapeOf(token) {
  return element("div", {
    className: "token",
    id: `token-${token.id}`,
    onclick: ({ shiftKey }) => token.control({ releaseOthers: !shiftKey }),
    onmouseenter: () => hover(token, true),
    onmouseleave: () => hover(token, false),
    oncontextmenu: (event) => {
      event.preventDefault();
      token.control();
      if (token.document.isOwner) openHud(token);
    },
  });
}

function refresh(shape, token) {
  const { x, y, width, name, hidden, actor } = token.document;
  const size = `${width * canvas.scene.grid.size}px`;
  Object.assign(shape.style, { left: `${x}px`, top: `${y}px`, width: size, height: size });
  shape.classList.toggle("hidden", hidden);
  shape.classList.toggle("controlled", canvas.tokens.controlled.includes(token));
  shape.classList.toggle("targeted", game.user.targets.has(token));
  const icons = actor?.effects.filter(({ showIcon }) => showIcon === 2) ?? [];
  shape.replaceChildren(
    element("div", {}, ...icons.map(({ img, name }) => element("img", { src: img, alt: name }))),
    name,
    ...barsOf(token.bars).map(([, { max, value }]) => element("meter", { max, value })),
  );
  for (const child of shape.children) child.style.pointerEvents = "none";
}

const barsOf = ({ bar1, bar2 }) => Object.entries({ bar1, bar2 }).filter(([, bar]) => bar?.max);

function openHud(token) {
  closeHud();
  canvas.tokens.hud.object = token;
  const inputs = barsOf(token.document).map(([name, { attribute, value }]) =>
    element("input", {
      name,
      defaultValue: value,
      onchange: ({ target }) =>
        token.actor.modifyTokenAttribute(
          attribute,
          +target.value.replace(/^=/, ""),
          /^[+-]/.test(target.value),
          true,
        ),
    }),
  );
  const combat = element("button", { className: "control-icon" }, "⚔");
  combat.dataset.action = "combat";
  combat.onclick = () => toggleCombatant(token.document);
  const hud = element(
    "form",
    { id: "token-hud", className: "placeable-hud", onsubmit: () => false },
    element("div", { className: "col left" }),
    element("div", { className: "col middle" }, ...inputs.reverse()),
    element("div", { className: "col right" }, combat),
  );
  Object.assign(hud.style, { left: `${token.document.x}px`, top: `${token.document.y}px` });
  board.append(hud);
  Hooks.callAll("renderTokenHUD", { object: token, document: token.document }, hud, {}, {});
}

async function toggleCombatant({ id: tokenId, parent: scene, actorId, hidden }) {
  const combat = game.combat ?? (await Combat.create({ scene: scene.id, active: true }));
  const ids = combat.combatants.filter((each) => each.tokenId === tokenId).map(({ id }) => id);
  if (ids.length) return combat.deleteEmbeddedDocuments("Combatant", ids);
  const combatant = { tokenId, sceneId: scene.id, actorId, hidden };
  return combat.createEmbeddedDocuments("Combatant", [combatant]);
}

board.addEventListener("click", ({ target }) => target === board && canvas.tokens.releaseAll());

board.addEventListener("pointermove", ({ clientX, clientY }) => {
  const { left, top } = board.getBoundingClientRect();
  canvas.mousePosition = { x: clientX - left, y: clientY - top };
});

// The keyboard manager looks at `document.activeElement`, and so not into shadow roots.
window.addEventListener("keydown", ({ key }) => {
  const typing = 'input, select, textarea, form button:not([data-keyboard-focus="false"])';
  if (document.activeElement.matches(typing)) return;
  const hovered = canvas.tokens.hover;
  if (key === "t") hovered?.setTarget(!game.user.targets.has(hovered));
  if (key !== "Delete" && key !== "Backspace") return;
  for (const token of canvas.tokens.controlled) token.document.delete();
});
