import { type Aim, Aiming } from "../../ui/state/aiming";

/** Aiming on the built-in table, where every click is ours: whoever is selected is ready to attack. */
export class BuiltinAiming extends Aiming {
  protected override get followsTurn(): boolean {
    return true;
  }

  protected override selectByClick(id: string | null): void {
    this.select(id);
    if (this.canAttack(id)) this.start(this.attack, "selection");
  }

  protected override startsAttack(): boolean {
    return true;
  }

  /** A player keeps their crosshairs on show. */
  protected override aimAfterAttack(made: Aim): Aim | null {
    const trigger = made.trigger === "turn" ? "turn" : "selection";
    return this.client.isGm ? null : { ...made, intent: this.attack, trigger };
  }
}
