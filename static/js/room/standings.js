// Points land box by box, and then the players' cards slide to their new places.
const room = document.getElementById("room");
const isStill = matchMedia("(prefers-reduced-motion: reduce)");

const LANDING_MS = 1400;
const SLIDE = { duration: 600, delay: LANDING_MS, easing: "ease-in-out", fill: "backwards" };

let before;

const cards = () => [...room.querySelectorAll(".cards .card")];
const placeOf = (card) => ({ x: card.offsetLeft - card.parentNode.offsetLeft, y: card.offsetTop - card.parentNode.offsetTop });

/** Call before this HTML is swapped in. */
export function noteOrder(html) {
  before = html.includes('class="scores') && !room.querySelector(".scores") ? cards().map((card) => card.dataset.seat) : null;
}

/** Call once the page has the layout of the new phase. */
export function follow() {
  if (!before) return;
  const marks = room.querySelectorAll(".scores .mark");
  marks.forEach((mark, n) => mark.style.setProperty("--lands", `${(LANDING_MS * (n + 1)) / marks.length}ms`));
  if (!isStill.matches) slide(cards(), before);
  before = null;
}

function slide(now, oldOrder) {
  const places = now.map(placeOf);
  now.forEach((card, place) => {
    const from = places[oldOrder.indexOf(card.dataset.seat)] ?? places[place];
    const offset = `${from.x - places[place].x}px ${from.y - places[place].y}px`;
    if (from !== places[place]) card.animate({ translate: [offset, "0 0"] }, SLIDE);
  });
}
