// In either review, an author says whether their word is a misspelling of a rival's.
import { play } from "./moves.js";

const room = document.getElementById("room");

export function follow({ guesses = {} }) {
  for (const [number, guess] of Object.entries(guesses)) {
    const entry = room.querySelector(`[data-entry="${number}"]`);
    entry?.setAttribute("data-guess", guess);
    for (const button of entry?.querySelectorAll("[data-same]") ?? []) {
      button.disabled = guess !== "open";
      button.setAttribute("aria-pressed", guess === (isSame(button) ? "confirmed" : "declined"));
    }
  }
}

const isSame = (button) => button.dataset.same === "true";

room.addEventListener("click", ({ target }) => {
  if (!target.dataset.same) return;
  const entry = Number(target.closest("[data-entry]").dataset.entry);
  play({ type: "guess", entry, same: isSame(target) });
});
