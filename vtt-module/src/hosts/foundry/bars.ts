import type { Bar } from "../../core/appearance";
import type { GaugeEdit } from "../../core/gauge-edit";
import { Signal } from "../../core/signal";

export const BAR_NAMES = ["primary", "secondary"] as const;

export const barEdits = new Signal<{
  actor: Actor.Implementation;
  gauge: string;
  edit: GaugeEdit;
  replaced: number;
}>();

function barField() {
  const { NumberField, SchemaField, StringField } = foundry.data.fields;
  const figure = () => new NumberField({ required: true, nullable: false, initial: 0 });
  return new SchemaField({
    gauge: new StringField({ required: true }),
    value: figure(),
    max: figure(),
  });
}

function schema() {
  return { primary: barField(), secondary: barField() };
}

export type Bars = Record<
  (typeof BAR_NAMES)[number],
  { gauge: string; value: number; max: number }
>;

/** An actor's two bars. A missing one has a maximum of zero, which Foundry does not draw. */
export function barsOf([first, second]: readonly Bar[]): Bars {
  const held = (bar?: Bar) => ({
    gauge: bar?.id ?? "",
    value: bar?.value ?? 0,
    max: bar?.maximum ?? 0,
  });
  return { primary: held(first), secondary: held(second) };
}

export function sameBars(a: Bars, b: Bars): boolean {
  const keys = ["gauge", "value", "max"] as const;
  return BAR_NAMES.every((name) => keys.every((key) => a[name][key] === b[name][key]));
}

/** The bars that this browser alone shows, by the actor's uuid. */
const ownBars = new Map<string, Bars>();

/** Shows these bars in this browser, in place of the stored ones. */
export function overlayBars(actor: Actor.Implementation, bars: Bars | null): void {
  const shown = ownBars.get(actor.uuid);
  if (bars && shown ? sameBars(bars, shown) : !bars && !shown) return;
  if (bars) ownBars.set(actor.uuid, bars);
  else ownBars.delete(actor.uuid);
  actor.reset();
  // Foundry keeps each token's bars, and redraws them only through an animation.
  for (const token of actor.getDependentTokens() as unknown as Generation14.Token[]) {
    token._prepareBars();
    void token.object?.animate({ bar1: token.bar1, bar2: token.bar2 });
    if (token.object?.hasActiveHUD) void canvas.tokens?.hud?.render();
  }
}

/** All that an actor stores: two bars, as every player may see them. */
export class ActorBars extends foundry.abstract.TypeDataModel<
  ReturnType<typeof schema>,
  Actor.Implementation
> {
  static override defineSchema() {
    return schema();
  }

  /** Applies this browser's own bars. Derived data is never saved, nor sent to anyone. */
  override prepareDerivedData(): void {
    const own = ownBars.get(this.parent.uuid);
    if (own) for (const name of BAR_NAMES) Object.assign(this[name], own[name]);
  }
}
