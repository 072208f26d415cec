import { css, html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import { portrait } from "../widgets/character-parts";
import { NbElement } from "../widgets/element";

/** The portrait and public description of whoever a player has tapped. The next click puts it
 * away, and one made on it reaches nothing that it hides. */
@customElement("nb-glance")
export class NbGlance extends NbElement {
  static override styles = css`
    [popover] {
      --size: 96px; inset: var(--top) 0 auto; width: min(400px, 100vw - 16px); padding: 10px;
      border: 1px solid var(--nb-edge); border-radius: var(--nb-radius); box-shadow: var(--nb-shadow);
      color: inherit; overflow-wrap: anywhere; pointer-events: auto;
    }
    .portrait { float: left; margin-right: 12px; }
    h2 { margin-bottom: 4px; color: var(--nb-accent); }
    p { white-space: pre-line; }
  `;

  protected override render() {
    const { glance } = this.play;
    const { character } = glance;
    if (!character) return nothing;
    return html`<aside class="paper" popover role="status" @click=${() => glance.at(null)}
      @beforetoggle=${({ newState }: ToggleEvent) => newState === "closed" && glance.at(null)}>
      ${portrait(this.client, character)}<h2>${character.name}</h2><p>${character.public_description}</p>
    </aside>`;
  }

  protected override updated(): void {
    if (this.isConnected) this.renderRoot.querySelector<HTMLElement>("[popover]")?.showPopover();
  }
}
