// Moves on their way to the server. Each is sent again until it is answered, and names the round
// that the page showed, so that it cannot land in another.
import { backup } from "./backup.js";
import { send } from "./connection.js";
import { showNotice, withdrawRefusal } from "./notice.js";

const OPINIONS = ["vote", "challenge", "give_up"];
const OUTLAST_RELOAD = [...OPINIONS, "done"];
// Any other move changes nothing the second time.
const SENT_ONCE = ["add_bot"];
// These come of a move crossing a change, which the player can see for themselves.
const OVERTAKEN = ["stale", "out_of_phase"];
const HARMLESS = [...OVERTAKEN, "sheet_locked", "settled"];
const PATIENCE_MS = 2000;

const stored = backup("moves");
const unanswered = new Map();
let lastId = 0;
let turn;

export function follow(pulse) {
  turn = pulse.turn;
}

/** Resolves to the server's answer, which has a `reason` if the move was refused. */
export function play(move) {
  withdrawRefusal();
  return new Promise((resolve) => {
    const entry = { move: { turn, ...move, id: ++lastId }, resolve, madeAt: performance.now() };
    unanswered.set(lastId, entry);
    if (OUTLAST_RELOAD.includes(move.type)) store();
    transmit(entry);
  });
}

/** Takes up the moves that were unanswered before a reload. */
export function restore() {
  stored.read()?.forEach(play);
}

export function resend(olderThan = 0) {
  for (const entry of unanswered.values()) {
    if (performance.now() - entry.madeAt >= olderThan) transmit(entry);
  }
}

export const resendOverdue = () => resend(PATIENCE_MS);

export function settle(answer) {
  const entry = unanswered.get(answer.id);
  // A move that went twice is answered twice.
  if (answer.id && !entry) return;
  unanswered.delete(answer.id);
  if (OUTLAST_RELOAD.includes(entry?.move.type)) store();
  if (answer.reason) explain(answer, entry);
  entry?.resolve(answer);
}

function explain({ reason, text }, entry) {
  const isMissed = OVERTAKEN.includes(reason) && OPINIONS.includes(entry?.move.type);
  if (isMissed) showNotice(document.getElementById("notice").dataset.tooLate);
  else if (!HARMLESS.includes(reason)) showNotice(text, { isRefusal: true });
}

function transmit(entry) {
  if (entry.wasSent && SENT_ONCE.includes(entry.move.type)) return;
  if (send(entry.move)) entry.wasSent = true;
}

function store() {
  const moves = [...unanswered.values()].map(({ move }) => move).filter(({ type }) => OUTLAST_RELOAD.includes(type));
  if (moves.length) stored.write(moves);
  else stored.clear();
}
