// Every sound is a few gliding tones, so there is nothing to download.

import { stored } from "/static/lib/store.js";

/** A tone is its wave, the pitches that it glides from and to, and its start and length in seconds.
 * @type {Record<string, [OscillatorType, number, number, number, number][]>} */
const SOUNDS = {
  flip: [["triangle", 520, 240, 0, 0.07]],
  squash: [
    ["square", 190, 55, 0, 0.14],
    ["sine", 300, 980, 0.08, 0.16],
  ],
  mash: [
    ["triangle", 523, 523, 0, 0.12],
    ["triangle", 659, 659, 0.09, 0.12],
    ["triangle", 1047, 1047, 0.18, 0.25],
  ],
  mistake: [
    ["sawtooth", 220, 185, 0, 0.22],
    ["sawtooth", 175, 98, 0.24, 0.45],
  ],
  give: [["sine", 260, 780, 0, 0.2]],
  discard: [["sine", 1400, 120, 0, 0.5]],
  over: [
    ["triangle", 392, 392, 0.2, 0.15],
    ["triangle", 523, 523, 0.35, 0.15],
    ["triangle", 659, 659, 0.5, 0.15],
    ["triangle", 784, 784, 0.65, 0.6],
  ],
};
const VOLUME = 0.16;

export const muted = stored("muted", 1, false);

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only after a touch or a key. Starting it is slow, so it is done ahead of the first mash. */
export function allowSound() {
  for (const kind of ["pointerup", "keydown"]) {
    addEventListener(kind, () => {
      if (muted.get()) return;
      audio ??= new AudioContext();
      audio.resume().catch(() => {});
    });
  }
}

/** @param {string} name An event's kind, or "squash". Any other is silent. */
export function sound(name) {
  if (audio?.state !== "running" || muted.get()) return;
  for (const [type, from, to, delay, length] of SOUNDS[name] ?? []) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type });
    const fade = new GainNode(audio);
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.005, start + length);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
