// The host's last word: a pencil on each answer of the score table, and the dialog that it opens.
import { play } from "./moves.js";

const room = document.getElementById("room");
const dialog = document.getElementById("amending");
const others = document.getElementById("merge-with");

let amended;

export function follow({ phase, host, hasLastWord, isLastRound }) {
  if (!dialog) return;
  const mayAmend = phase === "scores" && host && Boolean(hasLastWord);
  room.classList.toggle("can-amend", mayAmend);
  document.getElementById("next-round").hidden = isLastRound;
  if (mayAmend) room.querySelectorAll("#stage [data-box]:not(:has(.amend))").forEach(addPencil);
  // A late sheet has the round judged again, which takes a moment and need not interrupt the host.
  else if (phase !== "judging") dialog.close();
}

const wordIn = (box) => box.querySelector(".ink").textContent;

function addPencil(box) {
  const pencil = Object.assign(document.createElement("button"), { className: "amend", textContent: "✎" });
  pencil.setAttribute("aria-label", `${dialog.dataset.opener}, ${wordIn(box)}`);
  pencil.setAttribute("aria-haspopup", "dialog");
  box.append(pencil);
}

function open(box) {
  const category = box.closest("[data-column]");
  const { fate, joined } = box.dataset;
  amended = { column: Number(category.dataset.column), seat: Number(box.dataset.box) };
  document.getElementById("amended-category").textContent = category.querySelector("bdi").textContent;
  document.getElementById("amended-word").textContent = wordIn(box);
  listOthers(category, wordIn(box));
  const offered = { accept: fate === "out", reject: ["unique", "shared"].includes(fate), split: joined !== undefined };
  for (const [action, isOffered] of Object.entries(offered)) dialog.querySelector(`[value="${action}"]`).hidden = !isOffered;
  // Or the next round would begin while the host is making up their mind.
  play({ type: "hold" });
  dialog.showModal();
}

function listOthers(category, word) {
  const boxes = new Map([...category.querySelectorAll("[data-box]")].map((box) => [wordIn(box).toLowerCase(), box]));
  boxes.delete(word.toLowerCase());
  others.replaceChildren(new Option(""), ...[...boxes.values()].map((box) => new Option(wordIn(box), box.dataset.box)));
  others.parentElement.hidden = !boxes.size;
}

room.addEventListener("click", ({ target }) => target.matches(".amend") && open(target.parentElement));
dialog?.addEventListener("submit", async (event) => {
  const action = event.submitter.value;
  if (!action) return;
  if (action === "merge" && !others.reportValidity()) return event.preventDefault();
  const { column, seat } = amended;
  await play({ type: "amend", action, column, seat, other_seat: action === "merge" ? Number(others.value) : null });
  // The table has been drawn again, and the pencil that had the focus is gone.
  if (document.activeElement === document.body) room.querySelector(`[data-column="${column}"] [data-box="${seat}"] .amend`)?.focus();
});
