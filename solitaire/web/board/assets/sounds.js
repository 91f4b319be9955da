// Quiet sounds, for a player who has asked for them. They are made here, so nothing is downloaded.

import { isOn, onSettings } from "./settings.js";

const VOLUME = 0.06;
const NOTE_GAP = 0.11;
/** Each is its notes in hertz, and the seconds that a note takes to fade. */
const SOUNDS = {
  move: { notes: [240], fade: 0.07 },
  home: { notes: [660], fade: 0.18 },
  refusal: { notes: [196, 165], fade: 0.12 },
  win: { notes: [523, 659, 784, 1047], fade: 0.6 },
};

/** @type {AudioContext | undefined} */
let audio;

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!isOn("sounds") || audio?.state !== "running") return;
  const { notes, fade } = SOUNDS[name];
  for (const [place, frequency] of notes.entries()) {
    const start = audio.currentTime + place * NOTE_GAP;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.0001, start + fade);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + fade);
  }
}

/** A browser lets sound begin only in answer to a tap or a key. */
function wake() {
  if (isOn("sounds")) return (audio ??= new AudioContext()).resume();
}

for (const type of ["pointerup", "keydown"]) addEventListener(type, wake, { capture: true });

let wanted = isOn("sounds");
onSettings(async () => {
  if (wanted === isOn("sounds")) return;
  wanted = !wanted;
  await wake();
  sound("home"); // a sample of what was chosen
});
