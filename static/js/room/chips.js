// The categories and the letters that the host switches on and off.
import { play } from "./moves.js";
import * as toggles from "./toggles.js";

const room = document.getElementById("room");
// A typed category stays on offer once it is off the sheet, so a slip of the finger loses nothing.
const offered = new Set(JSON.parse(document.getElementById("curated-categories").textContent));

let lastTyped = "";

export function paintCategories(categories) {
  const names = categories.map((category) => category.name ?? category);
  if (categories.at(-1).name === lastTyped) offered.add(lastTyped);
  const own = new Set([...offered, ...categories.flatMap((category) => category.name ?? [])]);
  const chips = document.getElementById("category-chips");
  for (const chip of chips.querySelectorAll(".is-own")) {
    if (!own.delete(chip.dataset.categoryChip)) chip.remove();
  }
  chips.append(...[...own].map((name) => newChip(name, "categoryChip", "chip is-own")));
  for (const chip of chips.children) paintChip(chip, names.includes(chip.dataset.categoryChip));
  document.getElementById("category-count").textContent = names.length;
  document.getElementById("typed-warning").hidden = !categories.some(({ slug }) => slug === "");
}

export function paintLetters({ alphabet, letters, options }) {
  const board = document.getElementById("letter-board");
  if (board.lang !== options.language) {
    board.lang = options.language;
    board.replaceChildren(...[...alphabet].map((letter) => newChip(letter, "letterChip", "chip")));
  }
  for (const chip of board.children) paintChip(chip, letters.includes(chip.dataset.letterChip));
  document.getElementById("letter-count").textContent = letters.length;
}

function newChip(text, kind, className) {
  const chip = Object.assign(document.createElement("button"), { textContent: text, className, dir: "auto" });
  chip.dataset[kind] = text;
  return chip;
}

function paintChip(chip, isOn) {
  toggles.show(chip, isOn, (shown) => chip.setAttribute("aria-pressed", shown));
}

room.addEventListener("click", ({ target }) => {
  const { categoryChip, letterChip } = target.dataset;
  if (!target.closest(".own-category")) lastTyped = "";
  if (target.matches(".packs button")) room.querySelectorAll(".chip").forEach(toggles.forget);
  if (target.matches(".is-own")) offered.add(categoryChip);
  if (letterChip) toggles.flip(target, { type: "letters", letters: letterChip });
  if (categoryChip) toggles.flip(target, { type: "category", name: categoryChip });
});

room.addEventListener("submit", async (event) => {
  if (!event.target.matches(".own-category")) return;
  event.preventDefault();
  const box = document.getElementById("own-category");
  const name = (lastTyped = box.value.trim());
  box.value = "";
  const { reason } = await play({ type: "category", name });
  if (reason && !box.value) box.value = name;
});
