import { nothing } from "lit";
import { Directive, directive, type ElementPart } from "lit/directive.js";

type Properties = Readonly<Record<string, string>>;

class Styled extends Directive {
  render(_: Properties) {
    return nothing;
  }

  override update({ element }: ElementPart, [properties]: [Properties]) {
    const { style } = element as HTMLElement;
    for (const [name, value] of Object.entries(properties)) style.setProperty(name, value);
    return nothing;
  }
}

/** Sets an element's CSS properties: `<span ${styled({ width: "50%" })}>`. Lit's `styleMap` first
 * writes a `style` attribute, which a content security policy refuses. */
export const styled = directive(Styled);
