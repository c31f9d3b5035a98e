// Switches whose state the server owns. A tap shows at once, so a second tap undoes it even with no
// connection. The server's state is shown again once it has answered the latest tap.
import { play } from "./moves.js";

// How long to wait after an acknowledgement, since the pulse with the new state can come later.
const NEWS_MS = 500;

const toggles = new WeakMap();

/** `draw(state)` paints the switch. */
export function show(element, state, draw) {
  const toggle = Object.assign(toggles.get(element) ?? {}, { state, draw });
  toggles.set(element, toggle);
  draw((toggle.wish ?? toggle).state);
}

/** For a button that has the labels `data-on` and `data-off`. */
export function showLabel(button, isOn) {
  show(button, isOn, (shown) => {
    button.classList.toggle("is-on", shown);
    const label = shown ? button.dataset.on : button.dataset.off;
    if (button.textContent !== label) button.textContent = label;
  });
}

/** Plays the move with `on` set to the opposite of what is shown. */
export function flip(element, move) {
  const toggle = toggles.get(element);
  const on = !(toggle.wish ?? toggle).state;
  return set(element, on, { ...move, on });
}

export async function set(element, state, move) {
  const toggle = toggles.get(element);
  const wish = (toggle.wish = { state });
  toggle.draw(state);
  const answer = await play(move);
  setTimeout(() => toggle.wish === wish && forget(element), answer.reason ? 0 : NEWS_MS);
  return answer;
}

export function forget(element) {
  const toggle = toggles.get(element);
  if (!toggle) return;
  toggle.wish = null;
  toggle.draw(toggle.state);
}
