// A big room's leaderboard. The server sends the names once, and the pulse has the figures.
const room = document.getElementById("room");
const isStill = matchMedia("(prefers-reduced-motion: reduce)");

const LEADERS = 3;
const SHOWN_TO_A_WATCHER = 6;
const SLIDE = { duration: 600, easing: "ease-in-out" };

let painted;

export function paint(pulse) {
  const list = room.querySelector(".roster ol");
  if (!list || !pulse.totals) return;
  const isNew = !list.querySelector(".card-total");
  if (isNew) [...list.children].forEach(addParts);
  paintProgress(pulse, list.children.length);
  const { totals, gains, teamTotals, away, stops, seat } = pulse;
  const figures = JSON.stringify([totals, gains, teamTotals, away, stops, seat]);
  if (!isNew && figures === painted) return;
  painted = figures;
  for (const card of list.children) paintCard(card, pulse);
  rank(list, seat);
  paintTeams(teamTotals);
}

function addParts(card) {
  card.append(document.getElementById("card-parts").content.cloneNode(true));
  card.prepend(card.querySelector(".card-place"));
  const dots = card.querySelector(".dots");
  dots.append(...Array.from({ length: dots.dataset.boxes }, () => document.createElement("i")));
}

function paintProgress({ done, stops }, everyone) {
  const progress = document.getElementById("progress");
  const count = done?.length || stops.length;
  progress.textContent = count ? progress.dataset.text.replace("$done", count).replace("$everyone", everyone) : "";
}

function paintCard(card, { totals, gains, away, stops }) {
  const seat = Number(card.dataset.seat);
  card.dataset.score = card.querySelector(".card-total").textContent = totals[seat] ?? 0;
  card.querySelector(".gain").textContent = gains[seat] > 0 ? `+${gains[seat]}` : (gains[seat] ?? "");
  card.classList.toggle("is-away", away.includes(seat));
  card.classList.toggle("has-stopped", stops.includes(seat));
}

/** Marks what a phone has room for: the leaders, the player, and whoever is just ahead and behind. */
function rank(list, seat) {
  const cards = reorder(list, (card) => card.dataset.seat);
  const own = cards.findIndex((card) => card.dataset.seat === String(seat));
  const hasPoints = cards.some((card) => scoreOf(card));
  const middle = Math.min(Math.max(own, LEADERS + 1), cards.length - 2);
  cards.forEach((card, at) => {
    card.querySelector(".card-place").textContent = hasPoints ? 1 + cards.findIndex((other) => scoreOf(other) === scoreOf(card)) : "";
    card.classList.toggle("is-far", own < 0 ? at >= SHOWN_TO_A_WATCHER : at >= LEADERS && Math.abs(at - middle) > 1);
  });
}

function paintTeams(totals) {
  const list = room.querySelector(".team-totals");
  if (!list) return;
  for (const team of list.children) team.dataset.total = team.querySelector("b").textContent = totals[team.dataset.team] ?? 0;
  reorder(list, (team) => team.dataset.team);
}

const scoreOf = ({ dataset }) => Number(dataset.score ?? dataset.total);

/** Sorts the list's items, best first, and slides each from where it was. */
function reorder(list, numberOf) {
  const items = [...list.children].sort((a, b) => scoreOf(b) - scoreOf(a) || numberOf(a) - numberOf(b));
  if (items.every((item, at) => item === list.children[at])) return items;
  const placesOf = () => items.map((item) => item.offsetParent && [item.offsetLeft, item.offsetTop]);
  const before = placesOf();
  list.append(...items);
  placesOf().forEach((to, at) => {
    const from = before[at];
    if (from && to && !isStill.matches) items[at].animate({ translate: [`${from[0] - to[0]}px ${from[1] - to[1]}px`, "0 0"] }, SLIDE);
  });
  return items;
}

room.addEventListener("click", ({ target }) => {
  if (target.id === "show-everyone") target.setAttribute("aria-expanded", target.getAttribute("aria-expanded") !== "true");
});
