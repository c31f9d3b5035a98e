// The player's name. One that is typed counts as soon as they, or the game, move on.
import { play } from "./moves.js";

const form = document.getElementById("naming");
const box = document.getElementById("name");
const place = new Comment();

let isTyped = false;
let phase;
let name;

export function follow(pulse) {
  if (!form) return;
  if (phase && pulse.phase !== phase) {
    save();
    if (form.dataset.isAnswered) stopAsking();
  }
  phase = pulse.phase;
  if (!isTyped && pulse.name && pulse.name !== name) box.value = pulse.name;
  name = pulse.name;
  makeWayForSheet();
}

/** Off the page altogether, so that a browser filling in forms sees one box called "Name". */
function makeWayForSheet() {
  if (document.getElementById("sheet")) form.replaceWith(place);
  else place.replaceWith(form);
}

function stopAsking() {
  form.classList.remove("is-asking", "paper");
  form.querySelector("p")?.remove();
  form.querySelector("label").classList.remove("unseen");
}

function save() {
  if (!isTyped || !box.value.trim()) return;
  isTyped = false;
  form.dataset.isAnswered = true;
  play({ type: "rename", name: box.value });
}

box?.addEventListener("input", () => (isTyped = true));
box?.addEventListener("change", save);
// Typing should replace a name that the player never chose.
box?.addEventListener("focus", () => form.matches(".is-asking:not([data-is-answered])") && box.select());
form?.addEventListener("submit", (event) => {
  event.preventDefault();
  form.dataset.isAnswered = true;
  save();
});
