// Sounds and vibrations, with one mute for both. The sounds are synthesised, so there are no files.
import * as storage from "./storage.js";

const MUTED = "pensdown.muted";

// Notes are [start in seconds, pitch in hertz, length in seconds].
const CUES = {
  reel: { wave: "triangle", volume: 0.08, notes: Array.from({ length: 12 }, (_, n) => [1.6 * (n / 11) ** 1.8, 620, 0.03]) },
  write: { wave: "triangle", volume: 0.2, notes: [[0, 523, 0.12], [0.11, 784, 0.3]], buzz: [40] },
  tick: { wave: "sine", volume: 0.12, notes: [[0, 980, 0.05]] },
  stop: { wave: "sawtooth", volume: 0.12, notes: [[0, 233, 0.22], [0, 294, 0.22], [0.24, 175, 0.5], [0.24, 220, 0.5]], buzz: [120, 60, 260] },
  points: { wave: "sine", volume: 0.14, notes: [523, 587, 659, 784, 880].map((pitch, n) => [0.2 + n * 0.22, pitch, 0.15]) },
  end: { wave: "triangle", volume: 0.16, notes: [[0, 392, 0.2], [0.2, 523, 0.5]] },
  win: { wave: "triangle", volume: 0.2, notes: [[0, 523, 0.14], [0.14, 659, 0.14], [0.28, 784, 0.14], [0.42, 1047, 0.7]], buzz: [60, 40, 60, 40, 200] },
};

let audio;
let isMuted = storage.read(MUTED) === true;

export function chime(name) {
  // Before the first touch, browsers refuse both, and complain in the console.
  if (isMuted || navigator.userActivation?.hasBeenActive === false) return;
  const cue = CUES[name];
  if (cue.buzz) navigator.vibrate?.(cue.buzz);
  if (wake().state === "running") for (const note of cue.notes) sound(cue, note);
}

function wake() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  return audio;
}

function sound({ wave, volume }, [start, frequency, length]) {
  const at = audio.currentTime + start;
  const tone = new OscillatorNode(audio, { type: wave, frequency });
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, at).linearRampToValueAtTime(volume, at + 0.008).exponentialRampToValueAtTime(0.001, at + length);
  tone.connect(level).connect(audio.destination);
  tone.start(at);
  tone.stop(at + length);
}

const button = document.getElementById("mute");

function setMuted(muted) {
  isMuted = muted;
  button?.setAttribute("aria-pressed", !isMuted);
}

setMuted(isMuted);
button?.addEventListener("click", () => {
  setMuted(!isMuted);
  storage.write(MUTED, isMuted);
  chime("tick");
});
window.addEventListener("storage", ({ key }) => key === MUTED && setMuted(storage.read(MUTED) === true));
// Safari starts audio only within a touch.
document.addEventListener("click", () => isMuted || wake());
