import { appearanceOf } from "../../core/appearance";
import type { Client } from "../../core/client";
import type {
  Announcement,
  BoardEvents,
  Circle,
  PointerEvents,
  ReportedToken,
  Scene,
  SharedHost,
  TokenDisplay,
} from "../../core/host";
import { JobQueue } from "../../core/queue";
import { scaleOf } from "../../core/scale";
import { stopAll } from "../../core/signal";
import { barEdits, barsOf, overlayBars } from "./bars";
import { drawCircle, watchGround } from "./ground";
import { actorCharacters, worldChanged, worldTable } from "./settings";
import { onHook, ours, SYSTEM, watch, worldKey } from "./system";
import { characterOf, findToken, hostToken, isHidden, isHijacked, worldTokens } from "./tokens";
import { reportVision, tokensSeen } from "./vision";
import { showAppearance } from "./writer/appearance";
import { writeMessage } from "./writer/chat";

/** Whatever changes the tokens, who can see them, or what we wrote on them. */
export const BOARD_HOOKS = [
  "canvasReady",
  "createScene",
  "updateScene",
  "deleteScene",
  "createToken",
  "updateToken",
  "deleteToken",
  "createActor",
  "updateActor",
  "deleteActor",
  "createActiveEffect",
  "deleteActiveEffect",
  "userConnected",
  "renderSceneNavigation",
] as const;

/** Foundry as a tabletop. The whole world is one scene to the bridge: any GM's browser holds all
 * of it, so one tab can write for every GM, whichever scenes they are viewing. */
export class FoundryHost implements SharedHost {
  readonly name = "foundry";
  readonly embedded = true;

  constructor(
    private readonly client: Client,
    private readonly publicClient: Client | null,
  ) {}

  /** The world, as one scene. Null while this browser is at another table than the world's. */
  scene(): Scene | null {
    if (this.client.table?.table.id !== worldTable()) return null;
    const { distance = 1, units = "m" } = canvas.scene?.grid ?? {};
    return { id: worldKey(), ...scaleOf(distance, units) };
  }

  tokens(): ReportedToken[] {
    const characters = actorCharacters();
    return worldTokens().map((token) => {
      if (isHijacked(token)) return hostToken(token, undefined);
      const model = this.client.table?.characters.get(characters[token.actorId ?? ""] ?? "");
      const inPlay = model && !model.archived && model.kind !== "template";
      return hostToken(token, inPlay || !token.actorLink ? model?.id : undefined);
    });
  }

  playedScenes(): string[] {
    return [worldKey()];
  }

  selection(): string[] {
    return [...game.user.targets].map(({ document }) => document.uuid);
  }

  showArea(circle: Circle | null): void {
    drawCircle(circle);
  }

  async show(uuid: string, display: TokenDisplay | null): Promise<void> {
    const token = findToken(uuid);
    if (!token?.actor || isHijacked(token)) return;
    // Linked tokens share one actor, which a hidden one must not wipe for the others.
    const character = token.actorLink && actorCharacters()[token.actorId ?? ""];
    const known = character && this.publicClient && appearanceOf(this.publicClient, character);
    await showAppearance(token.actor, display?.shared ?? (known || null), this.client);
    // Copies are numbered, and the map must call each what the cards do.
    const name = display?.shared?.name ?? display?.own.publicName;
    if (name && !token.actorLink && token.name !== name) await token.update({ name }, ours());
  }

  overlay(uuid: string, display: TokenDisplay | null): void {
    const actor = findToken(uuid)?.actor;
    if (!actor) return;
    const character = actor.token ? null : characterOf(this.client, actor);
    const online = this.client.status.state === "online";
    const appearance =
      display?.own ?? (character && online ? appearanceOf(this.client, character) : null);
    overlayBars(actor, appearance && barsOf(appearance.bars));
  }

  announce(announcement: Announcement): Promise<void> {
    return writeMessage(this.client, announcement);
  }

  revise(announcement: Announcement): Promise<void> {
    return writeMessage(this.client, announcement);
  }

  watchPointer(events: PointerEvents): () => void {
    const picks = new JobQueue(console.error);
    return stopAll([
      // A passing pointer must not replace the targets that the user has chosen.
      onHook("hoverToken", ({ document }, hovered) =>
        events.pointed(hovered && !game.user.targets.size ? document.uuid : null),
      ),
      // One click releases a token and controls another, and a drag controls many.
      watch(["controlToken"], () => picks.addRefresh(async () => tellControlled(events))),
      watchGround(events.pickedGround),
    ]);
  }

  watchBoard(events: BoardEvents): () => void {
    return stopAll([
      onHook("createChatMessage", (message) => {
        const entry = message.getFlag(SYSTEM, "entry");
        if (entry) events.announced(entry);
      }),
      watch(BOARD_HOOKS, events.boardChanged),
      reportVision(this.client),
      tokensSeen.listen(events.seen),
      worldChanged.listen(events.boardChanged),
      barEdits.listen(({ actor, gauge, edit, replaced }) => {
        const tokens = worldTokens().filter((token) => token.actor?.uuid === actor.uuid);
        const token = tokens.find((each) => !isHidden(each)) ?? tokens[0];
        if (token) events.barEdited(token.uuid, gauge, edit, replaced);
      }),
    ]);
  }
}

function tellControlled(events: PointerEvents): void {
  const tokens = (canvas.tokens?.controlled ?? []).map(({ document }) => document.uuid);
  if (tokens.length > 1) events.selected(tokens);
  else events.picked(tokens[0] ?? null);
}
