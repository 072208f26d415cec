import { NbElement } from "../../../ui/widgets/element";
import { current } from "../current";
import type { Session } from "../session";

/** An element that follows whichever session is current, and draws nothing until there is one. */
export class SessionElement extends NbElement {
  #stop: (() => void) | null = null;

  get session(): Session {
    return current.session as Session;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const follow = () => {
      if (current.session) this.play = current.session.play;
    };
    follow();
    this.#stop = current.replaced.listen(follow);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stop?.();
  }
}

/** Puts an element in an application's window. A new render keeps the one that is there, with
 * whatever is being typed in it. */
export function mountOnce(content: HTMLElement, element: HTMLElement): void {
  if (!content.querySelector(element.localName)) content.replaceChildren(element);
}
