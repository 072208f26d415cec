import type { HostToken } from "../../../core/host";
import type { CharacterView } from "../../../core/protocol/received";
import type { Play } from "../../../ui/state/play";
import type { BuiltinHost } from "../host";

/** Whose each token is, and what this seat can do with it. */
export class BoardTokens {
  constructor(
    private readonly play: Play,
    private readonly host: BuiltinHost,
  ) {}

  find(token: string | null): HostToken | undefined {
    return this.host.tokens().find(({ id }) => id === token);
  }

  characterOf(token: string): CharacterView | undefined {
    return this.play.client.character(this.play.board.characterOf(token));
  }

  /** The characters that could be put on the board. */
  waiting(): CharacterView[] {
    const placed = new Set(this.host.tokens().map(({ id }) => this.characterOf(id)?.id));
    return [...(this.play.client.table?.characters.values() ?? [])].filter(
      ({ id, kind, archived }) => kind !== "template" && !archived && !placed.has(id),
    );
  }

  mayMove(token: string): boolean {
    return this.play.client.isGm || (this.characterOf(token)?.mine ?? false);
  }

  /** The tokens that an action on this one applies to: the whole selection, if it is in it. */
  groupOf(token: string): readonly string[] {
    const selection = this.host.selection();
    return selection.includes(token) ? selection : [token];
  }

  toggleSelected(token: string): void {
    const [selection, character] = [this.host.selection(), this.characterOf(token)];
    if (character && this.play.aiming.aim?.many) this.play.aiming.toggle([character.id]);
    else if (selection.includes(token)) this.host.pickAll(selection.filter((id) => id !== token));
    else this.host.pickAll([...selection, token]);
  }

  toggleHidden(token: string): void {
    const hidden = !this.find(token)?.hidden;
    for (const id of this.groupOf(token))
      void this.play.sender.send({ type: "hide_token", token: id, hidden });
  }

  remove(token: string): void {
    for (const id of this.groupOf(token))
      void this.play.sender.send({ type: "remove_token", token: id });
  }
}
