// Review by challenge. The answers are drawn once, and the pulse says how each one stands.
import { play } from "./moves.js";
import * as toggles from "./toggles.js";

const room = document.getElementById("room");

export function follow(pulse) {
  const { disputes } = pulse;
  const claims = document.getElementById("claims");
  if (!claims || !disputes) return;
  for (const claim of claims.querySelectorAll("[data-claim]")) paintClaim(claim, pulse, claims.dataset);
  // On a long page, an author would miss a dispute that is out of sight.
  const pointer = document.getElementById("mine-disputed");
  if (!pointer) return;
  const words = myDisputed().map((claim) => claim.querySelector(".ink").textContent);
  pointer.hidden = !words.length;
  pointer.querySelector("bdi").textContent = words.join(", ");
}

function paintClaim(claim, { disputes, givenUp, names, seat }, wording) {
  const number = Number(claim.dataset.claim);
  const [forTheTable, challengers = []] = disputes[number] ?? [];
  const state = givenUp.includes(number) ? "given_up" : forTheTable;
  if (state) claim.dataset.state = state;
  else delete claim.dataset.state;
  const by = challengers.map((each) => isolated(names[each] || wording.nameless)).join(", ");
  claim.querySelector(".claim-state").textContent = state ? wording[state].replace("$names", () => by) : "";
  const button = claim.querySelector('[data-move="challenge"]');
  if (button) toggles.showLabel(button, challengers.includes(seat));
}

/** As <bdi> would: a right-to-left name must not reorder its neighbours. */
const isolated = (name) => `\u2068${name}\u2069`;
const myDisputed = () => [...room.querySelectorAll('.claim.is-mine[data-state="disputed"]')];

room.addEventListener("click", ({ target }) => {
  const claim = Number(target.closest("[data-claim]")?.dataset.claim);
  if (target.dataset.move === "challenge") toggles.flip(target, { type: "challenge", claim });
  else if (target.dataset.move === "give_up") play({ type: "give_up", claim });
  else if (target.closest("#mine-disputed")) myDisputed()[0]?.querySelector("button").focus();
});
