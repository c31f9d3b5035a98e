// Reporting a wrongly listed word from the score table.
import { play } from "./moves.js";

const room = document.getElementById("room");
const dialog = document.getElementById("reporting");

let latest;
let report;

export function follow(pulse) {
  latest = pulse;
  // An open dialog would keep the player from the next sheet.
  if (pulse.phase === "writing") dialog.close();
  if (pulse.seat !== null) room.querySelectorAll('.by-word .is-listed:is([data-fate="unique"], [data-fate="shared"]) > .ink:not([role])').forEach(offer);
}

/** A crowd's table has too many words to be sent with these attributes on each. */
function offer(word) {
  const category = word.closest("details");
  Object.assign(word.dataset, { report: category.dataset.slug, category: category.querySelector("summary bdi").textContent });
  Object.entries({ role: "button", tabindex: 0, "aria-haspopup": "dialog" }).forEach((attribute) => word.setAttribute(...attribute));
}

function ask(event) {
  const word = event.target.closest("[data-report]");
  if (!word || latest.seat === null) return;
  event.preventDefault();
  report = { type: "report", category: word.dataset.report, text: word.textContent };
  document.getElementById("reported-category").textContent = word.dataset.category;
  Object.assign(document.getElementById("reported-word"), { textContent: report.text, lang: word.lang });
  dialog.showModal();
}

room.addEventListener("click", ask);
room.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && ask(event));
document.getElementById("report").addEventListener("click", () => play(report));
