// Paints a pulse onto the page, so that dots and votes change without a swap.
import { setClock } from "./clock.js";

const room = document.getElementById("room");

const SETTLE_MS = 450;

let latest;
let settling;

export function paint(pulse) {
  if (latest && latest.phase !== pulse.phase) {
    window.scrollTo(0, 0);
    settle();
  }
  latest = pulse;
  room.dataset.code = pulse.code;
  room.dataset.phase = pulse.phase;
  room.dataset.letter = pulse.letter;
  room.classList.toggle("is-host", pulse.host);
  setClock(pulse.clock);
  for (const card of all("[data-seat]")) paintCard(card, pulse);
  for (const ballot of all("[data-ballot]")) paintBallot(ballot, pulse.ballots[ballot.dataset.ballot]);
  for (const button of all("[data-can]")) button.disabled = !pulse.can[button.dataset.can];
  for (const hint of all("[data-obstacle]")) hint.textContent = pulse.obstacle;
}

room.addEventListener("click", ({ target }) => target.matches(".card-remove") && settle());

/** Keep the second half of a double tap off a button that has just appeared under the finger. */
function settle() {
  room.classList.add("is-settling");
  clearTimeout(settling);
  settling = setTimeout(() => room.classList.remove("is-settling"), SETTLE_MS);
}

function paintCard(card, pulse) {
  card.classList.toggle("is-you", card.dataset.seat === String(pulse.seat));
  card.classList.toggle("is-done", Boolean(pulse.done?.includes(Number(card.dataset.seat))));
  const dots = card.querySelector(".dots");
  if (!dots) return;
  const filled = pulse.dots[card.dataset.seat];
  dots.setAttribute("aria-label", `${dots.dataset.label} ${filled}`);
  [...dots.children].forEach((dot, index) => dot.classList.toggle("is-filled", index < filled));
}

function paintBallot(ballot, { ups, downs, mine }) {
  for (const thumb of ballot.querySelectorAll(".thumb")) {
    const up = thumb.dataset.up === "true";
    thumb.querySelector("b").textContent = up ? ups : downs;
    if (thumb.matches("button")) thumb.setAttribute("aria-pressed", mine === up);
  }
}

function all(selector) {
  return room.querySelectorAll(selector);
}
