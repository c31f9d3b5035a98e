// The wait for a random room.
import { secondsTo } from "./pulse.js";

const offer = document.getElementById("offer");

let timer;

export function follow({ code, phase, offerAt }) {
  if (!offer) return;
  // From here on, a refresh must come back to this match rather than search for another.
  if (phase !== "lobby" && location.pathname !== `/r/${code}/`) history.replaceState(null, "", `/r/${code}/`);
  clearTimeout(timer);
  if (!offerAt || secondsTo(offerAt) > 0) offer.hidden = true;
  if (offerAt) timer = setTimeout(() => (offer.hidden = false), secondsTo(offerAt) * 1000);
}

document.getElementById("keep-waiting")?.addEventListener("click", ({ target }) => {
  // The bots stay on offer, for whoever tires of waiting later.
  target.hidden = true;
  offer.querySelector(".primary").classList.remove("primary");
  offer.nextElementSibling.focus();
});
