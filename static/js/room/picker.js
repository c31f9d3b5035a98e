// The host's choice of categories: the chips of those on the sheet, and the dialog that offers more.
import { newChip, paintChip } from "./chips.js";
import { play } from "./moves.js";
import * as toggles from "./toggles.js";

const dialog = document.getElementById("picker");
const box = document.getElementById("own-category");
const problem = document.getElementById("picker-problem");

let latest;

export function follow(pulse) {
  latest = pulse;
  if (!document.getElementById("categories") || pulse.phase !== "lobby") return dialog?.close();
  const { sheet, options, ai } = pulse;
  for (const chips of document.querySelectorAll("[data-sheet]")) listSheet(chips, sheet);
  const ids = sheet.map(({ id }) => id);
  for (const chip of document.querySelectorAll("[data-category-chip]")) {
    paintChip(chip, ids.includes(chip.dataset.categoryChip));
    chip.disabled = options.rule_set === "classic";
  }
  for (const count of document.querySelectorAll("[data-category-count]")) {
    count.textContent = options.fresh ? options.fresh_count : sheet.length;
  }
  document.getElementById("typed-warning").hidden = ai || !sheet.some(({ isTyped }) => isTyped);
}

/** A chip that was tapped off stays where it is, so a slip of the finger loses nothing. */
function listSheet(chips, sheet) {
  const missing = new Map(sheet.map((category) => [category.id, category]));
  for (const chip of [...chips.children]) {
    const isKept = "tapped" in chip.dataset && latest.options.rule_set !== "classic";
    if (!missing.delete(chip.dataset.categoryChip) && !isKept) chip.remove();
  }
  for (const { id, name, isTyped } of missing.values()) {
    const chip = newChip(name, isTyped ? "chip is-own" : "chip");
    chip.dataset.categoryChip = id;
    chips.append(chip);
    chips.scrollTop = chips.scrollHeight;
  }
  // A pack may keep some of the old categories, in other places.
  const inOrder = sheet.map(({ id }) => [...chips.children].find((chip) => chip.dataset.categoryChip === id));
  const isMisplaced = inOrder.some((chip, column) => chip !== chips.children[column]);
  if (isMisplaced && !chips.querySelector("[data-tapped]")) chips.append(...inOrder);
}

const refresh = () => htmx.trigger(box, "refresh");

/** Shows a refusal inside the dialog, which hides the page's own notice. True if there was none. */
function tell({ reason, text }) {
  if (problem) problem.textContent = reason ? text : "";
  return !reason;
}

async function fill(move) {
  document.querySelectorAll("[data-category-chip]").forEach(toggles.forget);
  for (const chip of document.querySelectorAll("[data-tapped]:not(.is-own)")) delete chip.dataset.tapped;
  return tell(await play(move));
}

async function flip(chip) {
  if (chip.parentElement.matches("[data-sheet]")) chip.dataset.tapped = "";
  const typed = chip.closest("#picker-list") && box.value;
  const isDone = tell(await toggles.flip(chip, { type: "category", name: chip.dataset.categoryChip }));
  // Selected, so that typing on begins the next search.
  if (isDone && typed && box.value === typed && document.activeElement === box) box.select();
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { categoryChip, fills, swap, insteadOf } = button.dataset;
  if (categoryChip) flip(button);
  if (fills) fill(JSON.parse(fills));
  if (swap && tell(await play({ type: "category", name: swap, instead_of: insteadOf }))) refresh();
  if (button.id !== "choose-categories") return;
  box.value = problem.textContent = "";
  refresh();
  dialog.showModal();
});

dialog?.addEventListener("htmx:afterSwap", () => follow(latest));
// A tap on a result leaves the keyboard up and the search as it was.
dialog?.addEventListener("mousedown", (event) => {
  if (document.activeElement === box && event.target.closest("#picker-list button")) event.preventDefault();
});

box?.addEventListener("input", () => problem.replaceChildren());
box?.form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const name = box.value;
  box.value = "";
  if (!tell(await play({ type: "category", name })) && !box.value) box.value = name;
  refresh();
});
