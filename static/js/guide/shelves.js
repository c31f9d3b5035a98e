// A closed category cannot be opened on paper, so all are printed unless the reader opened some.
const shelves = [...document.querySelectorAll(".shelves details")];
let opened = [];

window.addEventListener("beforeprint", () => {
  if (shelves.some((shelf) => shelf.open)) return;
  opened = shelves;
  for (const shelf of opened) shelf.open = true;
});
window.addEventListener("afterprint", () => {
  for (const shelf of opened) shelf.open = false;
  opened = [];
});
