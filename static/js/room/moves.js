// Moves on their way to the server. Each is sent again until it is answered, and names the round
// that the page showed, so that it cannot land in another.
import { backup } from "./backup.js";
import { send } from "./connection.js";
import { showNotice, withdrawRefusal } from "./notice.js";

const OPINIONS = ["vote", "challenge", "give_up", "guess", "object", "heart", "pair"];
const OUTLAST_RELOAD = [...OPINIONS, "done", "seen", "ready"];
// Never resent, since a repeat would act twice. Any other move changes nothing the second time.
const SENT_ONCE = ["add_bot", "surprise", "shuffle"];
// Refusals of a move that arrived after the game had moved on, which the player can see for themselves.
const OVERTAKEN = ["stale", "out_of_phase"];
const HARMLESS = [...OVERTAKEN, "sheet_locked", "settled"];
// Refusals that a resent move gets if the first got through and only its answer was lost.
const ALREADY_DONE = ["category_twice", "no_such_bot", "no_such_person", "not_claimable", "not_host", "no_change"];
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
    const entry = { move: { turn, ...move, id: ++lastId }, resolve, madeAt: performance.now(), timesSent: 0 };
    if (OUTLAST_RELOAD.includes(move.type)) forgetEarlier(move);
    unanswered.set(lastId, entry);
    if (OUTLAST_RELOAD.includes(move.type)) store();
    transmit(entry);
  });
}

/** A change of mind must not be undone by the resending of what it replaced. */
function forgetEarlier(later) {
  for (const [id, { move }] of unanswered) {
    if (["type", "ballot", "other", "claim", "entry"].every((field) => move[field] === later[field])) unanswered.delete(id);
  }
}

/** Takes up the moves that were unanswered before a reload. */
export function restore() {
  stored.read()?.forEach(play);
}

/** Resends every unanswered move, in order, so that the latest still wins. */
export function resend() {
  unanswered.forEach(transmit);
}

export function resendIfOverdue() {
  const [oldest] = unanswered.values();
  if (oldest && performance.now() - oldest.madeAt >= PATIENCE_MS) resend();
}

export function settle(answer) {
  const entry = unanswered.get(answer.id);
  // A move that went twice is answered twice.
  if (answer.id && !entry) return;
  unanswered.delete(answer.id);
  if (OUTLAST_RELOAD.includes(entry?.move.type)) store();
  const isDone = entry?.timesSent > 1 && ALREADY_DONE.includes(answer.reason);
  if (answer.reason && !isDone) explain(answer, entry);
  entry?.resolve(isDone ? {} : answer);
}

function explain({ reason, text }, entry) {
  const isMissed = OVERTAKEN.includes(reason) && OPINIONS.includes(entry?.move.type);
  const { tooLate, closed } = document.getElementById("notice").dataset;
  if (isMissed) showNotice(document.getElementById("reveal") ? closed : tooLate);
  else if (!HARMLESS.includes(reason)) showNotice(text, { isRefusal: true });
}

function transmit(entry) {
  if (entry.timesSent && SENT_ONCE.includes(entry.move.type)) unanswered.delete(entry.move.id);
  else if (send(entry.move)) entry.timesSent += 1;
}

function store() {
  const moves = [...unanswered.values()].map(({ move }) => move).filter(({ type }) => OUTLAST_RELOAD.includes(type));
  if (moves.length) stored.write(moves);
  else stored.clear();
}
