// Reactions, and the host's two ways to change the pace: holding the reveal or the scores, and skipping a letter.
import { send } from "./connection.js";
import { secondsTo } from "./pulse.js";
import * as toggles from "./toggles.js";

const room = document.getElementById("room");
const floating = document.getElementById("floating");

const FLOAT_MS = 2400;
const MOST_AFLOAT = 12;

let skipTimer;

export function follow({ host, held, skipUntil }) {
  const skipFor = secondsTo(skipUntil);
  for (const hold of room.querySelectorAll("[data-holds]")) {
    if (held === undefined) toggles.forget(hold);
    toggles.showLabel(hold, Boolean(held));
  }
  room.classList.toggle("can-skip", host && skipFor > 0);
  clearTimeout(skipTimer);
  if (skipFor > 0) skipTimer = setTimeout(() => room.classList.remove("can-skip"), skipFor * 1000);
}

export function float({ emoji, name }) {
  if (floating.children.length >= MOST_AFLOAT) return;
  const bubble = Object.assign(document.createElement("div"), { textContent: emoji });
  bubble.append(Object.assign(document.createElement("bdi"), { textContent: name }));
  bubble.style.setProperty("--across", Math.random());
  floating.append(bubble);
  setTimeout(() => bubble.remove(), FLOAT_MS);
}

room.addEventListener("click", ({ target }) => "holds" in target.dataset && toggles.flip(target, { type: "hold" }));
room.addEventListener("click", ({ target }) => target.dataset.reacts && send({ type: "react", emoji: target.dataset.reacts }));
