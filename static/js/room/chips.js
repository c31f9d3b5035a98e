// Buttons that the host switches on and off, and the grid of letters that is made of them.
import * as toggles from "./toggles.js";

export function newChip(text, className) {
  return Object.assign(document.createElement("button"), { textContent: text, className, dir: "auto" });
}

export function paintChip(chip, isOn) {
  toggles.show(chip, isOn, (shown) => chip.setAttribute("aria-pressed", shown));
}

export function paintLetters({ alphabet, letters, options }) {
  const board = document.getElementById("letter-board");
  if (board.lang !== options.language || board.textContent !== alphabet) {
    board.lang = options.language;
    board.replaceChildren(...[...alphabet].map(newLetter));
  }
  for (const chip of board.children) paintChip(chip, letters.includes(chip.dataset.letterChip));
  document.getElementById("letter-count").textContent = letters.length;
}

function newLetter(letter) {
  const chip = newChip(letter, "chip");
  chip.dataset.letterChip = letter;
  return chip;
}

document.getElementById("room").addEventListener("click", ({ target }) => {
  const { letterChip } = target.dataset;
  if (target.matches(".packs button")) document.querySelectorAll("[data-letter-chip]").forEach(toggles.forget);
  if (letterChip) toggles.flip(target, { type: "letters", letters: letterChip });
});
