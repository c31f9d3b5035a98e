// The sheet's copy in this browser. It outlives a refresh, and keeps two tabs in step.
const room = document.getElementById("room");
const key = () => `pensdown.${room.dataset.code}.${room.dataset.player}`;

// Storage may be full or forbidden. The server's drafts still stand.
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export const read = () => attempt(() => JSON.parse(localStorage.getItem(key())));
export const write = (copy) => attempt(() => localStorage.setItem(key(), JSON.stringify(copy)));
export const clear = () => attempt(() => localStorage.removeItem(key()));

export function onChangeElsewhere(listener) {
  window.addEventListener("storage", (event) => event.key === key() && listener());
}
