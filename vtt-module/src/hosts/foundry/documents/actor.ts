import { BAND_BAR } from "../../../core/appearance";
import { ActorBars, BAR_NAMES, barEdits } from "../bars";
import { current } from "../current";
import { isOurs } from "../system";
import { characterOf } from "../tokens";

export class NocturneActor extends Actor {
  protected override async _preCreate(...[data, options, user]: Parameters<Actor["_preCreate"]>) {
    const allowed = await super._preCreate(data, options, user);
    const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
    const pc = this.type === "pc";
    const defaults = {
      actorLink: pc,
      disposition: pc ? FRIENDLY : HOSTILE,
      displayBars: CONST.TOKEN_DISPLAY_MODES.ALWAYS,
      displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
      sight: { enabled: pc },
    };
    const unsaid = Object.entries(defaults).filter(
      ([key]) => !(key in (data.prototypeToken ?? {})),
    );
    this.updateSource({ prototypeToken: Object.fromEntries(unsaid) });
    return allowed;
  }

  /** Sends an edited bar to the bridge. The bar itself moves only when the gauge has. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
  ): Promise<this> {
    const name = BAR_NAMES.find((each) => each === attribute.split(".")[0]);
    const bar = name && this.system instanceof ActorBars ? this.system[name] : null;
    if (bar?.gauge && bar.gauge !== BAND_BAR) {
      const { gauge, value: replaced } = bar;
      barEdits.emit({ actor: this, gauge, edit: isDelta ? { by: value } : { value }, replaced });
    } else {
      current.session?.reportMessage("foundry-bar-is-band");
    }
    return this;
  }
}

export function registerActor(): void {
  const bars = { bar: [...BAR_NAMES], value: [] };
  CONFIG.Actor.documentClass = NocturneActor as unknown as typeof CONFIG.Actor.documentClass;
  Object.assign(CONFIG.Actor.dataModels, { pc: ActorBars, npc: ActorBars });
  CONFIG.Actor.trackableAttributes = { pc: bars, npc: bars };
}

/** Renaming an actor, or an unlinked token, renames its character: its public name, if it has one. */
export function registerRenaming(): void {
  Hooks.on("preUpdateActor", (actor, { name }, options) => {
    if (!isOurs(options) && name !== actor.name) rename(actor, name);
  });
  Hooks.on("preUpdateToken", (token, { name }, options) => {
    if (!isOurs(options) && !token.actorLink && name !== token.name) rename(token.actor, name);
  });
}

function rename(actor: Actor.Implementation | null, name: string | null | undefined): void {
  const play = current.session?.play;
  const character = actor && play?.client.character(characterOf(play.client, actor));
  if (!name || !character || name === (character.public_name || character.name)) return;
  const field = character.public_name ? "public_name" : "name";
  void play?.sender.send({ type: "edit_character", character: character.id, [field]: name });
}
