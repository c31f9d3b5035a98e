// The player's name. One that is typed counts as soon as they, or the game, move on.
import { play } from "./moves.js";

const form = document.getElementById("naming");
const box = document.getElementById("name");

let isTyped = false;
let phase;
let name;

export function follow(pulse) {
  if (!form) return;
  if (phase && pulse.phase !== phase) {
    save();
    if (form.dataset.isAnswered) form.classList.remove("is-asking", "paper");
  }
  phase = pulse.phase;
  if (!isTyped && pulse.name && pulse.name !== name) box.value = pulse.name;
  name = pulse.name;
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
