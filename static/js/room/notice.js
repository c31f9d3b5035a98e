// A one-line notice that disappears after a few seconds.
const notice = document.getElementById("notice");

let timer;
let showsRefusal = false;

export function showNotice(text, { isRefusal = false } = {}) {
  notice.textContent = text;
  showsRefusal = isRefusal;
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(), 4000);
}

/** Clears a refusal when the player makes another move, or it would seem to be about that one. */
export function withdrawRefusal() {
  if (showsRefusal) notice.replaceChildren();
}

showNotice(notice.textContent);
