// The reel's settings and the round in play, kept because a phone may reload the page at any time.
import * as storage from "../storage.js";

const CHOICES = "pensdown.paper.choices";
const ROUND = "pensdown.paper.round";
// A round without a time limit is taken as abandoned after this many milliseconds.
const LONGEST_ROUND = 60 * 60 * 1000;
const fields = ["alphabet", "seconds"].map((id) => document.getElementById(id));

// Only a field that was changed is kept, so an untouched alphabet follows the page's language.
export function keepChoice({ id, value }) {
  storage.write(CHOICES, { ...storage.read(CHOICES), [id]: value });
}

export function keepRound(letter, deadline) {
  const choices = Object.fromEntries(fields.map(({ id, value }) => [id, value]));
  storage.write(ROUND, { choices, letter, deadline, expires: deadline ?? Date.now() + LONGEST_ROUND });
}

export const forgetRound = () => storage.clear(ROUND);

// Sets the fields, and returns the round in play if there is one.
export function restore() {
  const kept = storage.read(ROUND);
  const round = kept?.expires > Date.now() ? kept : null;
  const choices = round?.choices ?? storage.read(CHOICES);
  for (const field of fields) choose(field, choices?.[field.id]);
  return round;
}

function choose(field, value) {
  if ([...field.options].some((option) => option.value === value)) field.value = value;
}
