// htmx's WebSocket extension swaps the HTML and sends the `ws-send` controls. This adds what it
// lacks: JSON messages, a heartbeat, quick retries, and noticing a socket that died silently.
const room = document.getElementById("room");

const RETRIED_BY_HTMX = [1006, 1011, 1012, 1013];
const SILENCE_MS = 8000;
const PROBE_MS = 1000;

let socket;
let heardAt = 0;
let probeTimer;
let currentTurn;
let isSolo = false;
const unsent = [];

/** Send now or not at all. The sheet knows better than a queue what is worth sending later. */
export function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** A move made offline waits. It names the round that the page showed, so it cannot land in another. */
export function play(move) {
  unsent.push({ ...move, turn: currentTurn() });
  if (!room.classList.contains("is-offline")) sendMoves();
}

function sendMoves() {
  if (socket?.readyState === WebSocket.OPEN) unsent.splice(0).forEach(send);
}

export function connect({ onMessage, turn }) {
  currentTurn = turn;
  htmx.config.wsReconnectDelay = (tries) => Math.min(100 * 2 ** tries, 1000) * (1 + Math.random());
  htmx.createWebSocket = (url) => {
    noteSignOfLife();
    // A search that has found its match takes that room's address, and must come back to it.
    socket = new WebSocket(Object.assign(new URL(url), { pathname: `/ws${location.pathname}` }));
    return socket;
  };

  room.addEventListener("htmx:wsClose", onClose);
  room.addEventListener("htmx:wsConfigSend", ({ detail }) => {
    detail.messageBody = JSON.stringify({ ...detail.parameters, turn: turn() });
  });
  room.addEventListener("htmx:wsBeforeMessage", (event) => {
    noteSignOfLife();
    if (!event.detail.message.startsWith("{")) return;
    event.preventDefault();
    const message = JSON.parse(event.detail.message);
    if (message.type === "pulse") isSolo = message.solo;
    else if (message.type === "ping") isResting() || send({ type: "pong" });
    else if (message.type === "trouble") room.classList.add("is-offline");
    else if (message.type === "welcome") {
      room.classList.remove("is-offline");
      sendMoves();
    }
    onMessage(message);
  });

  setInterval(() => performance.now() - heardAt > SILENCE_MS && abandon(), 1000);
  document.addEventListener("visibilitychange", () => document.hidden || probe());
  window.addEventListener("online", probe);
  window.addEventListener("offline", probe);
}

function onClose({ detail }) {
  if (room.querySelector("[data-ended]")) return;
  room.classList.add("is-offline");
  if (RETRIED_BY_HTMX.includes(detail.event.code)) return;
  const reconnect = () => detail.socketWrapper.reconnect();
  if (isResting()) document.addEventListener("visibilitychange", reconnect, { once: true });
  else setTimeout(reconnect, 500);
}

/** A lone player who has taken a call falls silent, so that the bots wait for them. */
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
  send({ type: "ping" });
  probeTimer ??= setTimeout(abandon, PROBE_MS);
}

/** Closing a dead socket waits on a reply that never comes, so report the close at once. */
function abandon() {
  if (!socket?.onclose || socket.readyState === WebSocket.CLOSED) return;
  const reportClose = socket.onclose;
  socket.onopen = socket.onclose = socket.onerror = null;
  socket.close();
  reportClose({ code: 1006 });
}
