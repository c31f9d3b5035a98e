// What a player's page keeps in this browser. It outlives a refresh, and keeps two tabs in step.
import * as storage from "../storage.js";

const room = document.getElementById("room");

export function backup(...name) {
  const key = () => ["pensdown", room.dataset.code, room.dataset.player, ...name].join(".");
  return {
    read: () => storage.read(key()),
    write: (copy) => storage.write(key(), copy),
    clear: () => storage.clear(key()),
    onChangeElsewhere: (listener) => window.addEventListener("storage", (event) => event.key === key() && listener()),
  };
}
