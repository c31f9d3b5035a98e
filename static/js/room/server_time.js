// The server's time of day, as well as a page without a connection can know it.
// A pulse may have been delayed, so the time that it carries is only a lower bound.
let turn;
let leadOverTimer = -Infinity;
let leadOverDate = 0;

export function follow(pulse) {
  const lead = pulse.now - performance.now() / 1000;
  leadOverTimer = String(pulse.turn) === turn ? Math.max(leadOverTimer, lead) : lead;
  leadOverDate = pulse.now - Date.now() / 1000;
  turn = String(pulse.turn);
}

/** In seconds. It uses both clocks: performance.now() stops while a phone sleeps, and Date can be set back. */
export function serverTime() {
  return Math.max(performance.now() / 1000 + leadOverTimer, Date.now() / 1000 + leadOverDate);
}
