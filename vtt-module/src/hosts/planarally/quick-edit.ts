// PlanarAlly's box for editing a tracker works its text out as arithmetic, and tells the mod only
// the result, in which `-3` has lost its meaning. So the text is read from the box itself.
import { type GaugeEdit, parseGaugeEdit } from "../../core/gauge-edit";

const ANSWER = "#answer-row input";
const SUBMIT = ".modal-footer button";

/** The edit behind a tracker's new `value`. Null if the box holds something that no gauge takes. */
export function typedEdit(value: number): GaugeEdit | null {
  const text = document.querySelector<HTMLInputElement>(ANSWER)?.value.trim() ?? "";
  // A bare figure follows the box's own switch between setting and adding.
  if (/^\d*$/.test(text)) return Number.isInteger(value) ? { value } : null;
  return parseGaugeEdit(text.replace(/^\((.*)\)$/, "=$1"));
}

/** As the box is sent for one of these trackers, rewrites `=-3`, which PlanarAlly would refuse, as
 * `(-3)`; or holds it back, unless `admits`. Returns the function that stops it. */
export function watchQuickEdit(
  trackerNames: () => readonly string[],
  admits: () => boolean,
): () => void {
  const rewrite = (event: Event) => {
    const input = document.querySelector<HTMLInputElement>(ANSWER);
    const sent =
      event instanceof KeyboardEvent
        ? event.key === "Enter" && event.target === input
        : event.target instanceof Element && event.target.closest(SUBMIT);
    const question = document.querySelector("#question")?.textContent ?? "";
    if (!input || !sent || !trackerNames().some((name) => question.includes(name))) return;
    if (!admits()) return event.stopImmediatePropagation();
    const edit = parseGaugeEdit(input.value);
    if (!edit || /^[\d\s]*$/.test(input.value)) return;
    input.value = "by" in edit ? `${edit.by < 0 ? "" : "+"}${edit.by}` : `(${edit.value})`;
    input.dispatchEvent(new Event("input"));
  };
  const types = ["keyup", "click"];
  for (const type of types) addEventListener(type, rewrite, true);
  return () => {
    for (const type of types) removeEventListener(type, rewrite, true);
  };
}
