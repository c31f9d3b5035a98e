// Paints a pulse onto the page, so that dots and buttons change without a swap.
import { setClock } from "./clock.js";

const room = document.getElementById("room");

let latest;

export function paint(pulse) {
  if (latest && latest.phase !== pulse.phase) window.scrollTo(0, 0);
  latest = pulse;
  room.dataset.code = pulse.code;
  room.dataset.phase = pulse.phase;
  room.dataset.letter = pulse.letter;
  room.classList.toggle("is-host", pulse.host);
  room.classList.toggle("is-seated", pulse.seat !== null);
  room.classList.toggle("is-solo", pulse.solo);
  room.classList.toggle("is-big", pulse.big);
  setClock(pulse.clock);
  for (const card of all("[data-seat]")) paintCard(card, pulse);
  for (const button of all("[data-can]")) button.disabled = !pulse.can[button.dataset.can];
  for (const hint of all("[data-obstacle]")) hint.textContent = pulse.obstacle;
}

function paintCard(card, pulse) {
  card.classList.toggle("is-you", card.dataset.seat === String(pulse.seat));
  card.classList.toggle("is-done", Boolean(pulse.done?.includes(Number(card.dataset.seat))));
  const dots = card.querySelector(".dots");
  if (!dots || pulse.phase !== "writing") return;
  const filled = pulse.dots[card.dataset.seat] ?? 0;
  dots.setAttribute("aria-label", `${dots.dataset.label} ${filled}`);
  [...dots.children].forEach((dot, index) => dot.classList.toggle("is-filled", index < filled));
}

function all(selector) {
  return room.querySelectorAll(selector);
}
