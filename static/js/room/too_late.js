// Names the words that reached the server too late to count. It stays up for the rest of the round.
import { play } from "./moves.js";

const slip = document.getElementById("too-late");

let shownTurn;

export function follow(pulse) {
  if (String(pulse.turn) !== shownTurn) slip.hidden = true;
  shownTurn = String(pulse.turn);
}

export async function nameLateWords({ turn, letter, words, unsaved }) {
  const inDoubt = words.map((word, column) => (unsaved.includes(column) ? word : ""));
  const { reply } = await play({ type: "check_sheet", turn, letter, words: inDoubt });
  if (!reply?.tooLate.length) return;
  slip.querySelector(".ink").textContent = reply.tooLate.join(", ");
  slip.hidden = false;
}

slip.querySelector("button").addEventListener("click", () => (slip.hidden = true));
