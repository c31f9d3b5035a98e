// Counts down from the time left, on the monotonic clock: the device's time of day may be wrong.
import { chime } from "../sound.js";
import { secondsTo } from "./pulse.js";

const room = document.getElementById("room");

const URGENT_SECONDS = 10;

let countdown;
let tickedAt;

export function setClock(clock) {
  countdown = clock && { endsAt: performance.now() + secondsTo(clock.until) * 1000, length: clock.length };
  draw();
}

function draw() {
  const face = document.getElementById("clock");
  if (!face) return;
  const left = countdown ? Math.max(0, countdown.endsAt - performance.now()) / 1000 : 0;
  const text = countdown ? String(Math.ceil(left)) : "–";
  if (face.textContent !== text) face.textContent = text;
  face.style.setProperty("--left", countdown ? left / countdown.length : 0);
  face.classList.toggle("is-idle", !countdown);
  face.classList.toggle("is-urgent", Boolean(countdown) && left <= URGENT_SECONDS);
  urge(countdown && room.dataset.phase === "writing" ? Math.ceil(left) : 0);
}

function urge(seconds) {
  const isUrgent = seconds > 0 && seconds <= URGENT_SECONDS;
  room.classList.toggle("is-urgent", isUrgent);
  if (isUrgent && seconds !== tickedAt) chime("tick");
  tickedAt = seconds;
}

setInterval(draw, 100);
