import { type Appearance, MARKER_PREFIX } from "../../../core/appearance";
import type { Client } from "../../../core/client";
import { ActorBars, type Bars, barsOf, sameBars } from "../bars";
import { assetPath, documentId, ours } from "../system";

const STATUS_PREFIX = "nocturne-";

interface Status {
  readonly id: string;
  readonly name: string;
  readonly img: string;
  readonly overlay: boolean;
}

/** The system's package holds an icon for each condition of each game. */
export function conditionIcon(gameId: string, condition: string): string {
  return assetPath(`icons/${gameId}/${condition}.svg`);
}

/** Makes an actor show this look, or nothing of ours. What is already so is not written. */
export async function showAppearance(
  actor: Actor.Implementation,
  appearance: Appearance | null,
  client: Client,
): Promise<void> {
  await setBars(actor, barsOf(appearance?.bars ?? []));
  await setStatuses(actor, appearance ? statusesOf(appearance, client) : []);
}

async function setBars(actor: Actor.Implementation, bars: Bars): Promise<void> {
  const { system } = actor;
  if (system instanceof ActorBars && !sameBars(bars, system._source)) {
    await actor.update({ system: bars }, ours());
  }
}

function statusesOf({ marks, down }: Appearance, { game: rules, translator }: Client): Status[] {
  const statuses = marks.map(({ id, label }) => ({
    id: STATUS_PREFIX + id,
    name: label,
    img: id.startsWith(MARKER_PREFIX)
      ? assetPath("icons/marker.svg")
      : conditionIcon(rules?.id ?? "", id),
    overlay: false,
  }));
  if (!down) return statuses;
  const name = translator.t("foundry-down");
  return [
    ...statuses,
    { id: `${STATUS_PREFIX}is-down`, name, img: assetPath("icons/down.svg"), overlay: true },
  ];
}

async function setStatuses(actor: Actor.Implementation, wanted: readonly Status[]): Promise<void> {
  const isStale = (id: string) =>
    id.startsWith(STATUS_PREFIX) && !wanted.some((each) => each.id === id);
  const stale = actor.effects
    .filter(({ statuses }) => [...statuses].some(isStale))
    .flatMap(({ id }) => id ?? []);
  if (stale.length) await actor.deleteEmbeddedDocuments("ActiveEffect", stale);
  for (const { id, name, img, overlay } of wanted) {
    if (actor.statuses.has(id)) continue;
    // Conditions follow from the rules, so the HUD does not offer to toggle them.
    const showIcon = (CONST as unknown as Generation14.Constants).ACTIVE_EFFECT_SHOW_ICON.ALWAYS;
    (CONFIG.statusEffects as unknown as Generation14.StatusEffects)[id] ??= {
      id,
      _id: documentId(id),
      name,
      img,
      hud: false,
      showIcon,
    };
    await actor.toggleStatusEffect(id, { active: true, overlay });
  }
}
