// The categories and the letters that the host switches on and off.
import { play } from "./connection.js";

const room = document.getElementById("room");
// A typed category stays on offer once it is off the sheet, so a slip of the finger loses nothing.
const offered = new Set(JSON.parse(document.getElementById("curated-categories").textContent));

let held = [];
let adding = null;

export function paintCategories(categories) {
  const names = categories.map((category) => category.name ?? category);
  const own = new Set([...offered, ...categories.flatMap((c) => c.name ?? [])]);
  const chips = document.getElementById("category-chips");
  for (const chip of chips.querySelectorAll(".is-own")) {
    if (!own.delete(chip.dataset.categoryChip)) chip.remove();
  }
  chips.append(...[...own].map((name) => newChip(name, "categoryChip", "chip is-own")));
  for (const chip of chips.children) chip.setAttribute("aria-pressed", names.includes(chip.dataset.categoryChip));
  document.getElementById("category-count").textContent = names.length;
  document.getElementById("typed-warning").hidden = !categories.some(({ slug }) => slug === "");
  if (adding && names.length > held.length) finishAdding(categories.at(-1));
  held = names;
}

export function paintLetters({ alphabet, letters, options }) {
  const board = document.getElementById("letter-board");
  if (board.lang !== options.language) {
    board.lang = options.language;
    board.replaceChildren(...[...alphabet].map((letter) => newChip(letter, "letterChip", "chip")));
  }
  for (const chip of board.children) chip.setAttribute("aria-pressed", letters.includes(chip.dataset.letterChip));
  document.getElementById("letter-count").textContent = letters.length;
}

function newChip(text, kind, className) {
  const chip = Object.assign(document.createElement("button"), { textContent: text, className, dir: "auto" });
  chip.dataset[kind] = text;
  return chip;
}

/** The text stays in its box until the server has taken it, and the host may be typing the next. */
function finishAdding({ name }) {
  const box = document.getElementById("own-category");
  if (box.value === adding) box.value = "";
  if (name) offered.add(name);
  adding = null;
}

room.addEventListener("click", ({ target }) => {
  const { categoryChip, letterChip } = target.dataset;
  const on = target.getAttribute("aria-pressed") !== "true";
  if (letterChip) play({ type: "letters", letters: letterChip, on });
  if (!categoryChip) return;
  if (target.matches(".is-own")) offered.add(categoryChip);
  play({ type: "category", name: categoryChip, on });
});

room.addEventListener("submit", (event) => {
  if (!event.target.matches(".own-category")) return;
  event.preventDefault();
  adding = document.getElementById("own-category").value;
  play({ type: "category", name: adding });
});
