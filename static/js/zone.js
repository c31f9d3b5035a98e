// Tells the server this browser's time zone, so that the day turns at the player's own midnight.
const offset = -new Date().getTimezoneOffset();
const cookie = `pensdown_zone=${offset}`;
const { today, now } = document.querySelector("[data-today]")?.dataset ?? {};
const loadedAt = Date.now();

const CHECK_MS = 10_000;

/** By the server's clock, since the device's may be wrong. */
function reloadOnAnotherDay() {
  const here = new Date(now * 1000 + Date.now() - loadedAt + offset * 60_000);
  if (here.toISOString().slice(0, 10) !== today && document.cookie.includes(cookie)) location.reload();
}

const secure = location.protocol === "https:" ? "; secure" : "";
document.cookie = `${cookie}; path=/; max-age=${365 * 24 * 60 * 60}; samesite=lax${secure}`;
if (today) {
  reloadOnAnotherDay();
  setInterval(reloadOnAnotherDay, CHECK_MS);
}
