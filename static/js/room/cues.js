// What marks each moment of a match: a sound, a sentence for screen readers, and where the focus goes.
import { keepAwake } from "../awake.js";
import { chime } from "../sound.js";

const room = document.getElementById("room");
const announcer = document.getElementById("announcer");
const stopCall = document.getElementById("stop-call");

const STOP_CALL_MS = 1400;
const SOUNDS = { reel: "reel", writing: "write", scores: "points" };

let last;
let stopTimer;

export function follow(pulse) {
  keepAwake("bigScreen" in room.dataset || !["lobby", "finished"].includes(pulse.phase));
  if (pulse.announcement !== last?.announcement) announce(pulse.announcement);
  // No cue on the first pulse: the phase began before this page loaded.
  if (last && last.phase !== pulse.phase) enter(pulse);
  else if (last && last.step !== pulse.step) enterStep();
  if (last?.phase === "writing" && String(last.turn) === String(pulse.turn)) markStop(pulse);
  last = pulse;
}

/** Added rather than replaced, so that a quick second sentence does not cut off the first. */
function announce(text) {
  if (!text) return;
  announcer.append(Object.assign(document.createElement("span"), { textContent: `${text} ` }));
  if (announcer.children.length > 2) announcer.firstElementChild.remove();
}

function enter({ phase, won }) {
  const sound = phase === "finished" ? (won ? "win" : "end") : SOUNDS[phase];
  if (sound) chime(sound);
  // The sheet takes the focus itself. Elsewhere, Tab should lead straight to the new buttons.
  if (document.getElementById("sheet") || document.querySelector("dialog[open]")) return;
  if (document.activeElement.matches("#name") && document.activeElement.offsetParent) return;
  // In a host's lobby the centre may have no box of its own, and so cannot take the focus.
  (room.querySelector(".options :checked") ?? room.querySelector(".centre")).focus({ preventScroll: true });
}

function enterStep() {
  if (!room.querySelector("#reveal[data-open]")) chime("points");
  window.scrollTo(0, 0);
  // A host who sets the pace by keyboard stays on their button.
  if (document.activeElement.matches(".reveal-pace :enabled, dialog *")) return;
  room.querySelector(".centre").focus({ preventScroll: true });
}

function markStop({ stop, pensDown }) {
  if (stop && !last.stop) {
    chime("stop");
    stopCall.querySelector("b").textContent = stop;
    stopCall.hidden = false;
    clearTimeout(stopTimer);
    stopTimer = setTimeout(() => (stopCall.hidden = true), STOP_CALL_MS);
  } else if (pensDown && !last.pensDown && !stop) chime("stop");
}
