// A line of news that goes by itself.
const notice = document.getElementById("notice");

let timer;
let showsRefusal = false;

export function showNotice(text, { isRefusal = false } = {}) {
  notice.textContent = text;
  showsRefusal = isRefusal;
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(), 4000);
}

/** The player has moved on, and would take it to be about their next move. */
export function withdrawRefusal() {
  if (showsRefusal) notice.replaceChildren();
}

showNotice(notice.textContent);
