// The sheet's copy in this browser. It outlives a refresh, and keeps two tabs in step.
const key = document.getElementById("room").dataset.storage;

// Storage may be full or forbidden. The server's drafts still stand.
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export const read = () => attempt(() => JSON.parse(localStorage.getItem(key)));
export const write = (copy) => attempt(() => localStorage.setItem(key, JSON.stringify(copy)));
export const clear = () => attempt(() => localStorage.removeItem(key));

export function onChangeElsewhere(listener) {
  window.addEventListener("storage", (event) => event.key === key && listener());
}
