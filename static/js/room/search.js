// The wait for a random room.
const offer = document.getElementById("offer");

let timer;
let isDeclined = false;

export function follow({ code, phase, offerIn }) {
  if (!offer) return;
  // From here on, a refresh must come back to this match rather than search for another.
  if (phase !== "lobby" && location.pathname !== `/r/${code}/`) history.replaceState(null, "", `/r/${code}/`);
  clearTimeout(timer);
  const isAlone = typeof offerIn === "number";
  if (!isAlone) isDeclined = false;
  if (!isAlone || offerIn > 0) offer.hidden = true;
  if (isAlone && !isDeclined) timer = setTimeout(() => (offer.hidden = false), offerIn * 1000);
}

document.getElementById("keep-waiting")?.addEventListener("click", () => {
  isDeclined = offer.hidden = true;
  offer.nextElementSibling.focus();
});
