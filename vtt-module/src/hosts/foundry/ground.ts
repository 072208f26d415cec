// Aiming at the bare map: where the user clicks, and the circle that this browser alone draws.
import type { Circle, Spot } from "../../core/host";
import { floorOf } from "./tokens";

const COLOUR = 0xc62828;
let drawn: PIXI.Graphics | null = null;

/** Reports clicks on the map where no token is. Returns the function that stops. */
export function watchGround(picked: (spot: Spot) => void): () => void {
  const clicked = ({ target }: MouseEvent) => {
    const { scene, mousePosition: at } = canvas;
    const bare = target instanceof Element && target.id === "board" && !canvas.tokens?.hover;
    if (!bare || !scene) return;
    const floor = floorOf(scene, (game.user as Generation14.User).viewedLevel);
    picked({ x: at.x / scene.grid.size, y: at.y / scene.grid.size, floor });
  };
  addEventListener("click", clicked);
  return () => removeEventListener("click", clicked);
}

export function drawCircle(circle: Circle | null): void {
  // Foundry destroys it along with the scene.
  if (drawn && !drawn.destroyed) drawn.destroy();
  drawn = null;
  const cell = canvas.scene?.grid.size;
  if (!circle || !cell) return;
  drawn = new PIXI.Graphics()
    .lineStyle(3, COLOUR)
    .beginFill(COLOUR, 0.15)
    .drawCircle(circle.x * cell, circle.y * cell, circle.cells * cell);
  canvas.interface?.addChild(drawn);
}
