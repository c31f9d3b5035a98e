// The host's say in who plays with whom: sitting out, the number of teams, and moving a player.
import { play } from "./moves.js";
import * as toggles from "./toggles.js";

const room = document.getElementById("room");

export function follow({ phase, host, teams, sitsOut }) {
  const [sitOut, count] = ["sit-out", "teams"].map((id) => document.getElementById(id));
  if (phase !== "lobby" || !host || !sitOut) return;
  toggles.show(sitOut, sitsOut, (isOn) => (sitOut.checked = isOn));
  if (!count) return;
  toggles.show(count, teams, (shown) => (count.value = shown));
  document.getElementById("shuffle").disabled = !teams;
  room.querySelectorAll(".team .card:not(:has(select))").forEach(addChoice);
}

function addChoice(card) {
  const choice = document.getElementById("team-choice").content.firstElementChild.cloneNode(true);
  choice.value = card.closest("[data-team]").dataset.team;
  choice.setAttribute("aria-label", `${choice.dataset.label}, ${card.querySelector(".card-name").textContent}`);
  card.append(choice);
}

room.addEventListener("change", ({ target }) => {
  const number = Number(target.value);
  if (target.id === "sit-out") toggles.flip(target, { type: "sit_out" });
  if (target.id === "teams") toggles.set(target, number, { type: "teams", count: number });
  if (target.matches(".team-choice")) play({ type: "team", team: number, seat: Number(target.closest("[data-seat]").dataset.seat) });
});
