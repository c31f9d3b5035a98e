// The letter reel and its timer, for a game on paper.
import { keepAwake } from "../awake.js";
import { chime } from "../sound.js";
import * as letters from "./letters.js";
import * as memory from "./memory.js";

const TICKS_FROM = 5;
const STRIP = 14;
const REST_MS = 500;

const [reel, strip, clock, status, go, alphabet, seconds, settings, board] = [
  "reel", "strip", "timer", "reel-status", "go", "alphabet", "seconds", "reel-settings", "letters",
].map((id) => document.getElementById(id));
let timer;
let resting;

const pick = (among) => among[Math.floor(Math.random() * among.length)];

function enter(state, news = "") {
  reel.dataset.state = state;
  settings.disabled = state !== "ready";
  go.textContent = state === "writing" ? go.dataset.stop : go.dataset.draw;
  const isSpent = state === "ready" && !letters.left().length;
  go.classList.toggle("is-unavailable", isSpent || state === "spinning");
  guardButton();
  status.textContent = isSpent ? `${news} ${status.dataset.spent}`.trim() : news;
  keepAwake(state !== "ready");
}

// Not `disabled`, which would drop the keyboard's focus.
function guardButton() {
  go.setAttribute("aria-disabled", Boolean(resting) || go.classList.contains("is-unavailable"));
}

// The button has just changed its meaning, so a press that comes now was meant for the old one.
function restButton() {
  clearTimeout(resting);
  resting = setTimeout(() => {
    resting = null;
    guardButton();
  }, REST_MS);
  guardButton();
}

async function draw() {
  const letter = pick(letters.left());
  enter("spinning");
  showTime(Number(seconds.value));
  await spinTo(letter);
  letters.crossOut(letter);
  const deadline = Number(seconds.value) ? Date.now() + seconds.value * 1000 : null;
  memory.keepRound(letter, deadline);
  write(letter, deadline);
}

function write(letter, deadline) {
  enter("writing", status.dataset.drawn.replace("{letter}", letter));
  restButton();
  if (deadline) countDown(deadline);
}

function fillStrip(texts) {
  strip.lang = alphabet.value;
  strip.replaceChildren(...texts.map((text) => Object.assign(document.createElement("span"), { textContent: text })));
}

async function spinTo(letter) {
  const passing = Array.from({ length: STRIP }, () => pick(letters.all()));
  fillStrip([...passing, letter]);
  // Under reduced motion the style sheet starts no animation, so there is nothing to wait for.
  await Promise.allSettled(strip.getAnimations().map((spin) => spin.finished));
}

// By the clock rather than by counting, since a hidden page's timers run late.
function countDown(deadline) {
  const left = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  showTime(left);
  if (!left) return stop();
  if (left <= TICKS_FROM) chime("tick");
  timer = setTimeout(countDown, deadline - (left - 1) * 1000 - Date.now(), deadline);
}

function showTime(left) {
  clock.textContent = Number(seconds.value) ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "–:––";
  clock.classList.toggle("is-late", Number(seconds.value) > 0 && left <= TICKS_FROM);
}

function stop() {
  clearTimeout(timer);
  memory.forgetRound();
  chime("stop");
  enter("ready", status.dataset.over);
  restButton();
}

function startOver() {
  letters.show();
  fillStrip(["?"]);
  showTime(Number(seconds.value));
  enter("ready");
}

function resume() {
  const round = memory.restore();
  startOver();
  if (!round) return;
  fillStrip([round.letter]);
  write(round.letter, round.deadline);
}

go.addEventListener("click", () => {
  if (go.getAttribute("aria-disabled") === "true") return;
  if (reel.dataset.state === "writing") stop();
  else draw();
});
// A held Enter key clicks again and again, and would run through the alphabet.
go.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
board.addEventListener("click", ({ target }) => {
  if (target === board) return;
  letters.toggle(target);
  enter("ready");
});
document.getElementById("put-back").addEventListener("click", () => {
  letters.putBack();
  startOver();
});
settings.addEventListener("change", ({ target }) => memory.keepChoice(target));
alphabet.addEventListener("change", startOver);
seconds.addEventListener("change", () => showTime(Number(seconds.value)));
// After the browser has put back what the fields held before a reload.
window.addEventListener("pageshow", ({ persisted }) => persisted || resume());
