// The reveal. Each category's answers come as plain HTML, and get their buttons and tallies here.
import { play } from "./moves.js";
import * as toggles from "./toggles.js";

const room = document.getElementById("room");

let latest;
/** The number of the word on which "=" was tapped, until it is tapped on a second. */
let halfPair = null;

export function follow(pulse) {
  if (pulse.step !== latest?.step) halfPair = null;
  latest = pulse;
  const stage = document.getElementById("reveal");
  room.classList.toggle("is-revealing", stage !== null);
  room.classList.toggle("takes-votes", stage !== null && "open" in stage.dataset);
  if (!stage || !pulse.pairs) return;
  for (const word of stage.querySelectorAll("[data-entry]")) paintWord(word, pulse);
  toggles.show(stage, pulse.hearted[0] ?? null, (number) => press("heart", number));
  paintPairs(pulse);
  paintHalfPair();
  for (const back of room.querySelectorAll('[data-steps="go_back"]')) back.disabled = !("mayGoBack" in stage.dataset);
}

const numberOf = (element) => Number(element.closest("[data-entry]").dataset.entry);
const textOf = (number) => room.querySelector(`[data-entry="${number}"] .ink`)?.textContent;
const copyOf = (template) => document.getElementById(template).content.cloneNode(true);

function setText(element, text) {
  if (element.textContent !== String(text)) element.textContent = text;
}

function paintWord(word, { mine, objected, objections, hearts, advice, guesses, solo }) {
  const number = numberOf(word);
  const isMine = mine.includes(number);
  const [count, needed] = objections[number] ?? [];
  if (!word.querySelector(".says")) addParts(word, isMine, isMine && guesses[number]);
  const [heart, object] = ["heart", "object"].map((name) => word.querySelector(`[data-say="${name}"]`));
  // Nobody strikes a listed word alone.
  if (object.matches("button")) object.disabled = isMine || (solo && word.matches(".is-listed"));
  setText(heart.querySelector("b"), hearts[number] ?? "");
  setText(object.querySelector("b"), count ? `${count}/${needed}` : "");
  if (object.matches("button")) toggles.show(object, objected.includes(number), (isOn) => object.setAttribute("aria-pressed", isOn));
  word.classList.toggle("is-falling", count >= needed);
  const note = word.querySelector(".word-note");
  note.dataset.about = isMine ? "mine" : (advice[number] ?? "");
  setText(note, note.dataset[note.dataset.about] ?? "");
}

function addParts(word, isMine, hasGuess) {
  const text = Object.assign(word.firstElementChild, { id: `entry-${word.dataset.entry}` });
  word.append(copyOf("word-parts"));
  const tick = word.querySelector(".tick");
  if (word.matches(".is-listed")) text.append(tick);
  else tick.remove();
  for (const button of word.querySelectorAll("button")) button.disabled = isMine && button.dataset.say !== "pair";
  if (hasGuess) word.append(copyOf("guess-parts"));
  for (const button of word.querySelectorAll("button")) button.setAttribute("aria-describedby", text.id);
}

/** Shows this button of one word as pressed, and that of every other as not. */
function press(say, number) {
  for (const button of room.querySelectorAll(`button[data-say="${say}"]`)) button.setAttribute("aria-pressed", numberOf(button) === number);
}

function paintHalfPair() {
  press("pair", halfPair);
  const prompt = document.getElementById("pairing");
  if (prompt) setText(prompt, halfPair === null ? "" : prompt.dataset.text);
}

/** A pair that someone has proposed is a chip, so that the others can agree with one tap. */
function paintPairs({ pairs, pairsNeed: needed, paired, seat }) {
  const chips = document.getElementById("pairs");
  const shown = new Map([...chips.children].map((chip) => [chip.dataset.pair, chip]));
  shown.forEach((chip, pair) => pair in pairs || chip.remove());
  for (const [pair, count] of Object.entries(pairs)) {
    const chip = shown.get(pair) ?? chips.appendChild(newChip(pair, seat === null ? "span" : "button"));
    setText(chip.querySelector("b"), `${count}/${needed}`);
    chip.classList.toggle("is-carried", count >= needed);
    if (seat !== null) toggles.show(chip, paired.includes(pair), (isOn) => chip.setAttribute("aria-pressed", isOn));
  }
}

function newChip(pair, tag) {
  const [one, other] = pair.split("-").map((number) => Object.assign(document.createElement("bdi"), { textContent: textOf(number) }));
  const chip = Object.assign(document.createElement(tag), { className: "chip" });
  chip.dataset.pair = pair;
  chip.append(one, " = ", other, " ", document.createElement("b"));
  return chip;
}

function pairWith(ballot) {
  if (halfPair !== null && halfPair !== ballot) play({ type: "pair", ballot: Math.min(ballot, halfPair), other: Math.max(ballot, halfPair) });
  halfPair = halfPair === null ? ballot : null;
  paintHalfPair();
}

function giveHeart(button, ballot) {
  const on = button.getAttribute("aria-pressed") !== "true";
  toggles.set(document.getElementById("reveal"), on ? ballot : null, { type: "heart", ballot, on });
}

room.addEventListener("click", ({ target }) => {
  const button = target.closest("button:enabled");
  const { say, pair, steps } = button?.dataset ?? {};
  if (say === "heart") giveHeart(button, numberOf(button));
  if (say === "object") toggles.flip(button, { type: "object", ballot: numberOf(button) });
  if (say === "pair") pairWith(numberOf(button));
  if (steps) play({ type: steps, step: latest.step });
  if (!pair) return;
  const [ballot, other] = pair.split("-").map(Number);
  toggles.flip(button, { type: "pair", ballot, other });
});
