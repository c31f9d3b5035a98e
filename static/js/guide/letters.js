// The grid of letters. A letter that is crossed out, by a draw or by hand, cannot be drawn.
import * as storage from "../storage.js";

const board = document.getElementById("letters");
const alphabet = document.getElementById("alphabet");
const key = () => `pensdown.paper.${alphabet.value}`;
const isIn = (button) => button.getAttribute("aria-pressed") === "true";

export const all = () => [...alphabet.selectedOptions[0].dataset.letters];
export const left = () => [...board.children].filter(isIn).map((button) => button.textContent);

export function crossOut(letter) {
  board.children[all().indexOf(letter)].setAttribute("aria-pressed", false);
  remember();
}

export function toggle(button) {
  button.setAttribute("aria-pressed", !isIn(button));
  remember();
}

export function putBack() {
  storage.clear(key());
  show();
}

export function show() {
  const out = String(storage.read(key()) ?? "");
  board.lang = alphabet.value;
  board.replaceChildren(...all().map((letter) => buttonFor(letter, !out.includes(letter))));
}

// A phone may reload the page between rounds, and letters must not come back then.
function remember() {
  const kept = left();
  storage.write(key(), all().filter((letter) => !kept.includes(letter)).join(""));
}

function buttonFor(letter, isInPlay) {
  const button = document.createElement("button");
  button.textContent = letter;
  button.setAttribute("aria-pressed", isInPlay);
  return button;
}
