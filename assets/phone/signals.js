// What reaches someone who is not looking: a chime, a buzz, and words for a screen reader.

import { redraw } from "./dom.js";
import { keep, recall } from "./memory.js";

/** Notes in hertz, and the buzz in milliseconds. */
const SIGNALS = {
  turn: { notes: [659, 988], buzz: [90, 60, 140] },
  right: { notes: [988], buzz: [12] },
  refused: { notes: [], buzz: [35] },
  won: { notes: [523, 659, 784, 1047], buzz: [60, 40, 60, 40, 200] },
};
const NOTE_SECONDS = 0.11;
const RING_SECONDS = 0.5;

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<string, unknown>} */
const latest = new Map();

// A browser allows sound and buzzing only after a touch, and takes sound away again when the screen locks.
addEventListener("click", () => void (audio ??= new AudioContext()).resume(), true);

export const isMuted = () => recall("muted") === "yes";

export function toggleSound() {
  keep("muted", isMuted() ? "" : "yes");
  signal("turn");
  redraw();
}

/** @param {keyof typeof SIGNALS} name */
export function signal(name) {
  if (!audio) return;
  const { notes, buzz } = SIGNALS[name];
  if ("vibrate" in navigator) navigator.vibrate(buzz);
  if (isMuted() || audio.state !== "running") return;
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio, { gain: 0 });
    fade.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  }
}

/** Whether a value differs from the last that was given under this name. @param {string} name @param {unknown} value */
export function changed(name, value) {
  const differs = latest.get(name) !== value;
  latest.set(name, value);
  return differs;
}

/** Says it once, until the topic has other words. @param {string} topic @param {string} words */
export function announce(topic, words) {
  const region = document.getElementById("spoken");
  if (!changed(`said ${topic}`, words) || !words || !region) return;
  region.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (region.children.length > 6) region.firstElementChild?.remove();
}
