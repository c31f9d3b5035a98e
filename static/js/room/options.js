// The host's options. The form is drawn once, so nothing is replaced under a finger.
import { paintLetters } from "./chips.js";
import { play } from "./moves.js";

const room = document.getElementById("room");

// How long a changed control ignores pulses, which may still carry its old value.
const CHOICE_MS = 1000;

let latest;
const choosing = new Map();

export function follow(pulse) {
  latest = pulse;
  const form = room.querySelector(".options")?.parentElement;
  if (!form || pulse.phase !== "lobby") return;
  const { options } = pulse;
  for (const part of form.querySelectorAll("[data-only]")) {
    part.hidden = !part.dataset.only.includes(options.rule_set);
  }
  for (const line of form.querySelectorAll("[data-line]")) {
    line.hidden = line.dataset.value !== String(options[line.dataset.line]);
  }
  for (const input of form.querySelectorAll("[data-option]")) {
    if (!choosing.has(input.name)) show(input, options[input.name]);
  }
  for (const part of form.querySelectorAll("[data-if-fresh], [data-unless-fresh]")) {
    part.hidden = "ifFresh" in part.dataset === !options.fresh;
  }
  for (const part of form.querySelectorAll("[data-lists]")) part.hidden = part.dataset.lists !== String(pulse.hasLists);
  const hints = form.querySelector("#judge_hints").parentElement;
  hints.hidden = !pulse.ai || options.review !== "vote";
  form.querySelector("#no_rushing").parentElement.hidden = options.stop_rule === "none";
  paintLetters(pulse);
}

function show(input, value) {
  if (input.type === "range") input.value = input.previousElementSibling.value = value;
  else if (input.matches("select")) input.value = value;
  else input.checked = input.type === "checkbox" ? value : input.value === String(value);
}

function hold(name) {
  clearTimeout(choosing.get(name));
  const release = () => choosing.delete(name) && follow(latest);
  choosing.set(name, setTimeout(release, CHOICE_MS));
}

function releaseAll() {
  // A timer left running would cut short the next hold of its option.
  choosing.forEach((timer) => clearTimeout(timer));
  choosing.clear();
}

room.addEventListener("input", ({ target }) => {
  if (target.type !== "range") return;
  show(target, target.value);
  hold(target.name);
});

room.addEventListener("change", async ({ target }) => {
  if (!target.matches("[data-option]")) return;
  const value = target.type === "checkbox" ? target.checked : target.value;
  // A new rule set changes other options too, so show the server's values for those at once.
  if (target.name === "rule_set") releaseAll();
  hold(target.name);
  const { reason } = await play({ type: "options", [target.name]: value });
  if (!reason) return;
  releaseAll();
  follow(latest);
});

room.addEventListener("submit", async (event) => {
  if (event.target.id !== "more-letters") return;
  event.preventDefault();
  const { reason } = await play({ type: "letters", on: true, letters: event.target.elements.letters.value });
  if (!reason) event.target.reset();
});
