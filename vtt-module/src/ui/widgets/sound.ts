import { html, type TemplateResult } from "lit";
import { browserStorage } from "../../core/storage";
import type { Play } from "../state/play";
import { drawing } from "./icons";

const MUTED = "nocturne.muted";
const SPEAKER = "M4 9h4l5-4v14l-5-4H4z";
const NOTES_HERTZ = [660, 880];
const VOLUME = 0.06;

let audio: AudioContext | undefined;

/** Plays two quiet notes, unless this user has turned them off. */
export function chime(): void {
  // A browser holds back any sound until its page has been clicked, and would play it late.
  if (browserStorage.read(MUTED) || !navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  for (const [index, frequency] of NOTES_HERTZ.entries()) {
    const start = audio.currentTime + index * 0.14;
    const [note, level] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    level.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.0001, start + 0.5);
    note.connect(level).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.5);
  }
}

export function soundButton({ client, changed }: Play): TemplateResult {
  const muted = browserStorage.read(MUTED) !== null;
  const label = client.translator.t(muted ? "ui-sound-on" : "ui-sound-off");
  const toggle = () => {
    browserStorage.write(MUTED, muted ? null : "yes");
    chime();
    changed.emit();
  };
  return html`<button class="quiet square" title=${label} aria-label=${label} @click=${toggle}>
    ${drawing(SPEAKER + (muted ? "M17 9l5 6M22 9l-5 6" : "M17 9q2 3 0 6M19.5 6q4 6 0 12"))}
  </button>`;
}
