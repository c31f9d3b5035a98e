// Nobody scrolls a television. What does not fit gets a denser layout, and then shrinks until it does.
// A crowd's answers are shown one category after another.
const room = document.getElementById("room");
const centre = room.querySelector(".centre");
const isWide = matchMedia("(min-width: 52rem)");

const SMALLEST = 0.25;
const SMALLEST_BEFORE_DENSER = 0.8;
const DENSER_LAYOUTS = ["is-dense", "is-bare"];
const LEAST_STEP = 0.94;
const WIDEST_WORD = 0.8;
const ROWS = 15;
const PAGE_MS = 6000;
const CHECK_MS = 500;
// A word or a name is never broken, so one that is too long sticks out of one of these.
const HOLDERS = ".paper, .word, .entries li, td, th, dd, .podium > div";

const due = new Set();
let page = 0;
let pageTimer;

const players = () => document.getElementById("players");
const isTooWide = (element) => element.scrollWidth > element.clientWidth + 1;

/** By how much to shrink it: 1 if it fits. Halving wrapped text makes it about a quarter as tall. */
function shrinkage(area) {
  const { top, height } = area.getBoundingClientRect();
  const share = (innerHeight - top - scrollY) / height;
  if (share < 1) return Math.min(LEAST_STEP, Math.sqrt(Math.max(0, share)));
  return area === centre && [centre, ...centre.querySelectorAll(HOLDERS)].some(isTooWide) ? LEAST_STEP ** 2 : 1;
}

/** False if it does not fit even at the `smallest` size. Each try lays the area out again. */
function shrink(area, smallest = SMALLEST) {
  for (let zoom = 1; zoom >= smallest; ) {
    area.style.zoom = zoom;
    const factor = isWide.matches ? shrinkage(area) : 1;
    if (factor === 1) return true;
    zoom *= factor;
  }
  return false;
}

/** One long word or name is made smaller by itself, so that all the others can stay large. */
function squeeze(elements, shareThatFits) {
  for (const element of elements) element.style.zoom = "";
  const shares = [...elements].map(shareThatFits);
  shares.forEach((share, at) => isWide.matches && share < 1 && (elements[at].style.zoom = share));
}

function fitCentre() {
  showPage();
  centre.style.zoom = 1;
  room.classList.remove(...DENSER_LAYOUTS);
  squeeze(centre.querySelectorAll(".word .ink"), (word) => (WIDEST_WORD * centre.clientWidth) / word.offsetWidth);
  // Answers by word have no denser layout, or the screen would jump from one category to the next.
  for (const layout of centre.querySelector(".words") ? [] : DENSER_LAYOUTS) {
    if (shrink(centre, SMALLEST_BEFORE_DENSER)) return;
    room.classList.add(layout);
  }
  shrink(centre);
}

function fitPlayers() {
  shrink(players());
  squeeze(players().querySelectorAll(".card-name"), (name) => (isTooWide(name) ? (LEAST_STEP * name.clientWidth) / name.scrollWidth : 1));
}

/** One area a frame, so that the clock keeps turning. */
function fitSoon(...fitters) {
  if (!due.size) requestAnimationFrame(fitNext);
  fitters.forEach((fit) => due.add(fit));
}

function fitNext() {
  const [fit] = due;
  due.delete(fit);
  room.classList.toggle("has-two-columns", players().querySelectorAll(".card").length > ROWS);
  fit();
  if (due.size) requestAnimationFrame(fitNext);
}

const fitAll = () => fitSoon(fitCentre, fitPlayers);

/** Tallies change many times a second, and seldom take more room, so they are only checked on. */
function check() {
  if (!isWide.matches || due.size) return;
  if (centre.style.zoom > SMALLEST / LEAST_STEP ** 2 && shrinkage(centre) < 1) fitAll();
  else if ([...players().querySelectorAll(".card-name")].some(isTooWide)) fitSoon(fitPlayers);
}

function showPage() {
  const pages = room.querySelectorAll(".by-word:not(.was-revealed) details");
  pages.forEach((details, at) => (details.open = at === page % pages.length));
  if (pages.length) pageTimer ??= setInterval(turnPage, PAGE_MS);
  else [page, pageTimer] = [0, clearInterval(pageTimer)];
}

function turnPage() {
  page += 1;
  fitSoon(fitCentre);
}

new MutationObserver(fitAll).observe(centre, { childList: true });
new MutationObserver(fitAll).observe(room.querySelector(".side"), { childList: true });
setInterval(check, CHECK_MS);
window.addEventListener("resize", fitAll);
document.fonts.addEventListener("loadingdone", fitAll);
fitAll();
