// The room's dialogs. All are closed when the room ends for this player.
import { backup } from "./backup.js";

const room = document.getElementById("room");
const dialog = document.getElementById("menu");
const body = document.getElementById("menu-body");

let phase;

export function follow(pulse) {
  // An open dialog would keep the player from the new sheet, unless they are busy typing in it.
  const isTyping = dialog.open && document.activeElement.matches("input");
  if (pulse.phase === "writing" && phase !== "writing" && !isTyping) dialog.close();
  phase = pulse.phase;
}

/** `page` is an address, or the name of one of this room's own pages. */
async function open(page) {
  const here = `/r/${room.dataset.code}/`;
  const url = page.startsWith("/") ? `${page}?next=${here}` : `${here}${page}/`;
  await htmx.ajax("GET", url, { source: body, target: body });
  if (!dialog.open) dialog.showModal();
  focusForm();
}

function focusForm() {
  (body.querySelector('.fields [aria-invalid="true"]') ?? body.querySelector('.fields input:not([type="hidden"])'))?.focus();
}

dialog.addEventListener("close", () => dialog.open || body.querySelector(".menu")?.remove());
body.addEventListener("htmx:afterSettle", focusForm);
// Only the account pages fit in the dialog. A link to any other is followed as usual.
body.addEventListener("htmx:beforeRequest", (event) => {
  const link = event.detail.elt.closest("a");
  if (!link || link.pathname.startsWith("/accounts/")) return;
  event.preventDefault();
  location.assign(link.href);
});

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-opens]");
  if (opener && room.dataset.code) open(opener.dataset.opens);
});

document.getElementById("leave")?.addEventListener("click", () => {
  document.getElementById("leaving").showModal();
});

document.querySelector(".brand").addEventListener("click", (event) => {
  const isPlaying = room.matches(".is-seated") && !["lobby", "finished"].includes(phase);
  if (!isPlaying || room.querySelector("[data-ended]")) return;
  event.preventDefault();
  document.getElementById("stepping-out").showModal();
});

export function closeIfEnded() {
  const ending = room.querySelector("[data-ended]");
  if (!ending) return;
  for (const each of document.querySelectorAll("dialog")) each.close();
  ending.querySelector("h1").focus();
  // The old address leads to the new room.
  if (ending.dataset.ended === "moved") location.reload();
  // A room for one closes when its match ends, and its address then has the result.
  if (room.dataset.solo && ending.dataset.ended === "closed") {
    backup().clear();
    location.reload();
  }
}
