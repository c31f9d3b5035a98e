// Switches whose state the server owns. A tap shows at once, so a second tap undoes it even on a
// slow link, and the server's word is believed again once it has had time to hear of both.
const HEARING_MS = 1500;

const toggles = new WeakMap();

/** `draw(isOn)` paints the switch. */
export function show(element, isOn, draw) {
  const toggle = Object.assign(toggles.get(element) ?? {}, { isOn, draw });
  toggles.set(element, toggle);
  draw(toggle.wish ?? isOn);
}

/** Returns the state to ask the server for. */
export function flip(element) {
  const toggle = toggles.get(element);
  toggle.wish = !(toggle.wish ?? toggle.isOn);
  toggle.draw(toggle.wish);
  clearTimeout(toggle.timer);
  toggle.timer = setTimeout(() => forget(element), HEARING_MS);
  return toggle.wish;
}

export function forget(element) {
  const toggle = toggles.get(element);
  if (!toggle) return;
  toggle.wish = null;
  toggle.draw(toggle.isOn);
}
