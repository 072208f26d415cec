import type { ReactiveController, ReactiveControllerHost } from "lit";
import { focusedElement } from "../../ui/widgets/element";

/** A browser's own bars take less than this from the page. */
const SMALLEST_KEYBOARD = 120;

/** Follows a phone's keyboard, which browsers lay over the page. While it is up, `--nb-visible-top`
 * and `--nb-visible-height` give the part of the window that it leaves. */
export class OnScreenKeyboard implements ReactiveController {
  up = false;
  #listening = new AbortController();

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#listening = new AbortController();
    const options = { signal: this.#listening.signal };
    for (const type of ["resize", "scroll"]) {
      visualViewport?.addEventListener(type, () => this.#follow(type), options);
    }
  }

  hostDisconnected(): void {
    this.#listening.abort();
    this.#expose(null);
  }

  async #follow(type: string): Promise<void> {
    const view = visualViewport as VisualViewport;
    const covered = document.documentElement.clientHeight - view.height;
    // Whoever has zoomed in moves about the page by hand.
    this.up = view.scale < 1.01 && covered > SMALLEST_KEYBOARD;
    this.#expose(this.up ? view : null);
    this.host.requestUpdate();
    await this.host.updateComplete;
    if (this.up && type === "resize") focusedElement()?.scrollIntoView({ block: "nearest" });
  }

  #expose(view: VisualViewport | null): void {
    const { style } = document.documentElement;
    style.setProperty("--nb-visible-top", view && `${view.offsetTop}px`);
    style.setProperty("--nb-visible-height", view && `${view.height}px`);
  }
}
