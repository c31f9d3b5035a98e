// The sheet's copy in this browser. It outlives a refresh, and keeps two tabs in step.
import * as storage from "../storage.js";

const room = document.getElementById("room");
const key = () => `pensdown.${room.dataset.code}.${room.dataset.player}`;

export const read = () => storage.read(key());
export const write = (copy) => storage.write(key(), copy);
export const clear = () => storage.clear(key());

export function onChangeElsewhere(listener) {
  window.addEventListener("storage", (event) => event.key === key() && listener());
}
