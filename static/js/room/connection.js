// The room's socket: opening it, answering its heartbeat, and noticing that it died silently.
const room = document.getElementById("room");

const SILENCE_MS = 8000;
const PROBE_MS = 1000;
const RETRY_MS = 1000;

let socket = null;
let onMessage;
let isWelcome = false;
let isSolo = false;
let heardAt = 0;
let probeTimer;

/** True once the server has said how things stand, and so can be sent moves. */
export const isReady = () => isWelcome;

export function follow({ solo }) {
  isSolo = solo;
}

/** Sends now or not at all, and says which. */
export function send(message) {
  if (isWelcome) write(message);
  return isWelcome;
}

/** `listener` gets each JSON message, and each piece of HTML as one of the type "html". */
export function connect(listener) {
  onMessage = listener;
  open();
  // Spread out, so that the pages of a server that restarts do not all return at once.
  setInterval(check, RETRY_MS * (0.75 + Math.random() / 2));
  document.addEventListener("visibilitychange", () => document.hidden || probe());
  window.addEventListener("online", probe);
  window.addEventListener("offline", probe);
}

function open() {
  // A search that has found its match takes that room's address, and must come back to it.
  const page = room.dataset.solo ? `/r/${room.dataset.code}/` : location.pathname;
  const address = `${location.origin.replace("http", "ws")}/ws${page}`;
  socket = new WebSocket(`${address}?language=${document.documentElement.lang}`);
  socket.onmessage = receive;
  socket.onclose = drop;
  noteSignOfLife();
}

function receive({ data }) {
  noteSignOfLife();
  const message = data.startsWith("{") ? JSON.parse(data) : { type: "html", html: data };
  if (message.type === "ping" && !isResting()) write({ type: "pong" });
  else if (message.type === "trouble") setWelcome(false);
  else if (message.type === "welcome") setWelcome(true);
  onMessage(message);
}

function write(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function setWelcome(welcome) {
  isWelcome = welcome;
  room.classList.toggle("is-offline", !welcome);
}

/** Closing a dead socket waits on a reply that never comes, so the page does not wait for it. */
function drop() {
  if (!socket) return;
  const wasWelcome = isWelcome;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
  setWelcome(false);
  if (wasWelcome) reopen();
}

function check() {
  if (!socket) reopen();
  else if (performance.now() - heardAt > SILENCE_MS) drop();
}

/** Firefox delays a socket more for each that has failed, so none is tried until HTTP gets through. */
async function reopen() {
  if (room.querySelector("[data-ended]") || isResting()) return;
  const patience = new AbortController();
  setTimeout(() => patience.abort(), SILENCE_MS);
  const request = { method: "HEAD", cache: "no-store", signal: patience.signal };
  const response = await fetch(room.dataset.probe, request).catch(() => null);
  if (response?.ok && !socket) open();
}

/** A solo player's hidden page stops answering pings, so that the match pauses until they return. */
function isResting() {
  return isSolo && document.hidden;
}

function noteSignOfLife() {
  heardAt = performance.now();
  clearTimeout(probeTimer);
  probeTimer = undefined;
}

/** A phone that wakes may hold a socket that looks open and is not. */
function probe() {
  if (!socket) return reopen();
  write({ type: "ping" });
  probeTimer ??= setTimeout(drop, PROBE_MS);
}
