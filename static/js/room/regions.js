// Has htmx swap in the regions that the server sends. A new socket sends them all again, and those
// that the page already has are left alone: swapping the sheet would lose its focus and any
// half-composed syllable.
import { settle } from "./taps.js";

export function swap(html) {
  const sent = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const region of sent.content.children) {
    const shown = document.getElementById(region.id);
    if (region.dataset.key && region.dataset.key === shown.dataset.key) continue;
    keepOpen(shown, region);
    htmx.swap(shown, region.outerHTML, { swapStyle: "outerHTML", settleDelay: 0 });
    if (region.querySelector("#reveal")) settle();
    if (region.id === "desk" && !region.querySelector("#sheet")) settle(shown.querySelector("#sheet") !== null);
  }
}

/** The host's change to one word must not fold up the category that someone is reading. */
function keepOpen(shown, region) {
  for (const { dataset } of shown.querySelectorAll("details[data-column][open]")) {
    region.querySelector(`details[data-column="${dataset.column}"]`)?.setAttribute("open", "");
  }
}
