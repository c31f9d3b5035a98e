// Keeps a tap off whatever has just appeared under the finger, and the second half of a double tap
// off a button that must not act twice.
const DOUBLE_TAP_MS = 450;
// Longer after writing, since a player may be about to press STOP just as a rival's STOP ends the round.
const AFTER_WRITING_MS = 800;

let endsAt = 0;
let timer;

export function settle(isAfterWriting = false) {
  endsAt = Math.max(endsAt, performance.now() + (isAfterWriting ? AFTER_WRITING_MS : DOUBLE_TAP_MS));
  document.body.classList.add("is-settling");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.remove("is-settling"), endsAt - performance.now());
}

document.addEventListener("click", ({ target }) => target.closest("[data-once]") && settle());
