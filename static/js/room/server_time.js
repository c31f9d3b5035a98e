// The server's time of day, as well as a page without a connection can know it.
// A pulse may have been held up on its way, so each one shows only that it is at least that late.
let turn;
let leadOverTimer = -Infinity;
let leadOverDate = 0;

export function follow(pulse) {
  const lead = pulse.now - performance.now() / 1000;
  leadOverTimer = String(pulse.turn) === turn ? Math.max(leadOverTimer, lead) : lead;
  leadOverDate = pulse.now - Date.now() / 1000;
  turn = String(pulse.turn);
}

/** In seconds. The timer stands still while a phone sleeps, and the date can be turned back. */
export function serverTime() {
  return Math.max(performance.now() / 1000 + leadOverTimer, Date.now() / 1000 + leadOverDate);
}
