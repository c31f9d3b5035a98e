// Fits the sheet's headings to its columns without breaking a word.
// The table itself widens a column for a long word, so only the type's size and direction are set here.
const MILLIMETRES = [4.2, 3.8, 3.4, 3.1, 2.8, 2.5];
// Letter and Points have the rest of the table's width.
const CATEGORIES_PERCENT = 88;

const sheet = document.querySelector(".printed");
const names = [...sheet.querySelectorAll("th bdi")];

function shareWidth() {
  sheet.style.setProperty("--columns", names.length);
  for (const name of names) name.parentElement.style.width = `${CATEGORIES_PERCENT / names.length}%`;
}

const overflows = (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;

function fitsAt(size) {
  sheet.style.setProperty("--heading", size);
  return ![sheet, ...names].some(overflows);
}

function fitsAs(look) {
  sheet.dataset.headings = look;
  return MILLIMETRES.some(fitsAt);
}

function fit() {
  sheet.classList.add("is-measured");
  ["level", "turned", "broken"].some(fitsAs);
  sheet.classList.remove("is-measured");
}

shareWidth();
fit();
// The first fit starts the fonts loading, and may have measured the fallback fonts.
document.fonts.ready.then(fit);
