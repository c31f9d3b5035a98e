// Controls that make a move with no script of their own: a button names it in `data-sends`, and a
// form gives its type in `data-plays`.
import { play } from "./moves.js";

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-sends]");
  if (button) play(JSON.parse(button.dataset.sends));
});

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.dataset.plays) return;
  event.preventDefault();
  const fields = Object.fromEntries(new FormData(form));
  if (submitter?.name) fields[submitter.name] = submitter.value;
  play({ type: form.dataset.plays, ...fields });
  form.closest("dialog")?.close();
});
