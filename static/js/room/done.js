// The Done button of a challenge, a step of the reveal, or a sheet with no STOP. `data-says` is its move.
import * as toggles from "./toggles.js";

let step;

export function follow(pulse) {
  const button = document.getElementById("done");
  if (button && pulse.step !== step) toggles.forget(button);
  step = pulse.step;
  if (!button) return;
  button.disabled = !pulse.done || document.querySelector("#reveal:not([data-open])") !== null;
  toggles.showLabel(button, Boolean(pulse.done?.includes(pulse.seat)));
}

document.getElementById("room").addEventListener("click", ({ target }) => {
  if (target.id === "done") toggles.flip(target, { type: target.dataset.says, step });
});
