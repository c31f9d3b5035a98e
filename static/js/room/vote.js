// Review by vote. The ballots are drawn once, and the pulse says how each one stands.
import * as toggles from "./toggles.js";

const room = document.getElementById("room");

export function follow({ ballots, votes, advice }) {
  for (const ballot of room.querySelectorAll("[data-ballot]")) {
    paint(ballot, ballots[ballot.dataset.ballot], votes[ballot.dataset.ballot] ?? null);
    ballot.dataset.advice = advice[ballot.dataset.ballot] ?? "";
  }
}

function paint(ballot, [ups, downs], mine) {
  for (const thumb of ballot.querySelectorAll(".thumb")) thumb.querySelector("b").textContent = isUp(thumb) ? ups : downs;
  toggles.show(ballot, mine, (up) => {
    for (const thumb of ballot.querySelectorAll("button.thumb")) thumb.setAttribute("aria-pressed", up === isUp(thumb));
  });
}

const isUp = (thumb) => thumb.dataset.up === "true";

room.addEventListener("click", ({ target }) => {
  const thumb = target.closest("button.thumb");
  if (!thumb) return;
  const ballot = thumb.closest("[data-ballot]");
  toggles.set(ballot, isUp(thumb), { type: "vote", ballot: Number(ballot.dataset.ballot), up: isUp(thumb) });
});
