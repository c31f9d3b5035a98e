// The wait for a random room.
const offer = document.getElementById("offer");

let timer;

export function follow({ code, phase, offerIn }) {
  if (!offer) return;
  // From here on, a refresh must come back to this match rather than search for another.
  if (phase !== "lobby" && location.pathname !== `/r/${code}/`) history.replaceState(null, "", `/r/${code}/`);
  clearTimeout(timer);
  const isAlone = typeof offerIn === "number";
  if (!isAlone || offerIn > 0) offer.hidden = true;
  if (isAlone) timer = setTimeout(() => (offer.hidden = false), offerIn * 1000);
}

document.getElementById("keep-waiting")?.addEventListener("click", ({ target }) => {
  // The bots stay on offer, for whoever tires of waiting later.
  target.hidden = true;
  offer.querySelector(".primary").classList.remove("primary");
  offer.nextElementSibling.focus();
});
