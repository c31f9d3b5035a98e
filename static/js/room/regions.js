// A new socket sends every region again. Those that the page already has must be left alone:
// swapping the sheet would lose its text, its focus and any half-composed syllable.
const room = document.getElementById("room");

let focused;

room.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const key = detail.fragment.firstElementChild.dataset.key;
  if (key && key === detail.target.dataset.key) detail.shouldSwap = false;
});

room.addEventListener("htmx:wsBeforeMessage", () => {
  focused = document.activeElement;
});

room.addEventListener("htmx:wsAfterMessage", () => {
  if (focused?.id && !focused.isConnected) document.getElementById(focused.id)?.focus();
});
