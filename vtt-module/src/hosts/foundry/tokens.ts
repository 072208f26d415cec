import type { Client } from "../../core/client";
import type { ReportedToken } from "../../core/host";
import { actorCharacters } from "./settings";

/** The tokens of every scene, the viewed one first. */
export function worldTokens(): TokenDocument.Implementation[] {
  const viewed = game.scenes.filter((scene) => scene === canvas.scene);
  const others = game.scenes.filter((scene) => scene !== canvas.scene);
  return [...viewed, ...others].flatMap((scene) => scene.tokens.contents);
}

export function findToken(uuid: string): TokenDocument.Implementation | undefined {
  const [, scene = "", , token = ""] = uuid.split(".");
  return game.scenes.get(scene)?.tokens.get(token);
}

/** Whether a token is hidden from players, who know only of the scenes that they are shown. */
export function isHidden({
  hidden,
  disposition,
  parent: scene,
}: TokenDocument.Implementation): boolean {
  if (hidden || disposition === CONST.TOKEN_DISPOSITIONS.SECRET || !scene) return true;
  const watching = (user: User.Stored) =>
    user.active && !user.isGM && user.viewedScene === scene.id;
  return !scene.active && !game.users.some(watching);
}

/** Whether it takes a player's browser to tell if they see a token. */
export function isFogged({ parent: scene }: TokenDocument.Implementation): boolean {
  return !!scene && (scene.tokenVision || hasLevels(scene));
}

/** A scene, or one of its levels: a blast stays on its own. */
export function floorOf(scene: Scene.Implementation | null, level?: string | null): string {
  return scene && hasLevels(scene) ? `${scene.id}.${level}` : (scene?.id ?? "");
}

function hasLevels(scene: Scene.Implementation): boolean {
  return ((scene as Generation14.Scene).levels?.size ?? 0) > 1;
}

/** `model` is the character of the token's actor, if the token can stand for it or copy it. */
export function hostToken(
  token: TokenDocument.Implementation,
  model: string | undefined,
): ReportedToken {
  // While a token glides, its own `x` and `y` follow the animation.
  const { x, y, width, height } = token._source;
  const cell = token.parent?.grid.size ?? 100;
  return {
    id: token.uuid,
    x: x / cell + width / 2,
    y: y / cell + height / 2,
    hidden: isHidden(token),
    fogged: isFogged(token),
    floor: floorOf(token.parent, (token as unknown as Generation14.Token).level),
    ...(model && (token.actorLink ? { character: model } : { copyOf: model })),
  };
}

/** An actor's character. Unlinked tokens share their actor's id, so each goes by its uuid. */
export function characterOf({ table }: Client, actor: Actor.Implementation): string | null {
  const { token, id } = actor;
  return (token ? table?.tokens.get(token.uuid)?.character : actorCharacters()[id ?? ""]) ?? null;
}

/** The actor to which a player tied a token without owning it, by token. */
export const hijacked = new WeakMap<object, string>();

/** Whether a player tied this token to an actor that is not theirs. Its owner can, from the console,
 * and the bridge would then show them that character, or give them a copy of it. */
export function isHijacked(token: TokenDocument.Implementation): boolean {
  return hijacked.get(token) === token.actorId;
}
