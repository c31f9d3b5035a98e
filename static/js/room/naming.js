// The player's name. A typed name is saved when its box loses the focus, or a new phase hides the box.
import { play } from "./moves.js";

const form = document.getElementById("naming");
const box = document.getElementById("name");
const place = new Comment();

// The player may have typed before this script ran.
let isTyped = Boolean(box) && box.value !== box.defaultValue;
let isAnswered = false;
let phase;
let name;

export function follow(pulse) {
  if (!form) return;
  const isInUse = document.activeElement === box && box.offsetParent;
  if (phase && pulse.phase !== phase && !isInUse) {
    save();
    if (isAnswered) stopAsking();
  }
  phase = pulse.phase;
  if (!isTyped && pulse.name && pulse.name !== name) offer(pulse.name);
  name = pulse.name;
  makeWayForSheet();
}

/** The name may arrive just as the player goes to type their own, which must still replace it. */
function offer(name) {
  box.value = name;
  if (document.activeElement === box) selectIfMadeUp();
}

function selectIfMadeUp() {
  if (form.matches(".is-asking") && !isAnswered && !isTyped) box.select();
}

/** Removes the form while a sheet is shown, so that autofill sees only one box called "Name". */
function makeWayForSheet() {
  if (document.getElementById("sheet")) form.replaceWith(place);
  else place.replaceWith(form);
}

function stopAsking() {
  form.classList.remove("is-asking", "paper");
  form.querySelector("p")?.remove();
  form.querySelector("label").classList.remove("unseen");
}

async function save() {
  if (!isTyped) return;
  isTyped = false;
  isAnswered = true;
  const { reason } = await play({ type: "rename", name: box.value });
  if (!reason) return;
  isAnswered = false;
  if (!isTyped) box.value = name;
}

box?.addEventListener("input", () => (isTyped = true));
box?.addEventListener("change", save);
box?.addEventListener("focus", selectIfMadeUp);
form?.addEventListener("submit", (event) => {
  event.preventDefault();
  isAnswered = true;
  save();
});
