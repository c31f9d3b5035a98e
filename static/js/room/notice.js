const notice = document.getElementById("notice");

let timer;

export function showNotice(text) {
  notice.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(), 4000);
}

showNotice(notice.textContent);
