// How the room stands. The server sends a whole pulse at each phase, and after that what changed.
let pulse;

/** Gives the pulse as it is after this message: a new object, since callers keep the last one. */
export function take(message) {
  const earlier = message.type === "pulse" ? {} : pulse;
  const fields = Object.entries(message).map(([name, value]) => [name, merged(earlier[name], value)]);
  pulse = { ...earlier, ...Object.fromEntries(fields) };
  return pulse;
}

/** Of an object, a change has only the entries that differ, with null for one that is gone. */
function merged(old, value) {
  if (old?.constructor !== Object || value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries({ ...old, ...value }).filter(([, entry]) => entry !== null));
}

/** Seconds to one of the pulse's times, by the server's clock, since the device's may be wrong. */
export function secondsTo(time) {
  return Math.max(0, (time ?? 0) - pulse.now);
}
