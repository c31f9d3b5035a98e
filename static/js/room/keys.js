// The row of special letters under the sheet, in a language that has some.
const room = document.getElementById("room");

const keyAt = ({ target }) => target.closest(".keys button");

// The box must keep the focus, or the keyboard would close.
room.addEventListener("mousedown", (event) => event.target.closest(".keys") && event.preventDefault());

room.addEventListener("click", (event) => {
  const key = keyAt(event);
  if (!key) return;
  const box = document.activeElement.closest(".box input") ?? room.querySelector(".box input:placeholder-shown");
  if (!box || box.readOnly || box.value.length - (box.selectionEnd - box.selectionStart) >= box.maxLength) return;
  const letter = box.selectionStart ? key.textContent.toLocaleLowerCase(box.lang) : key.textContent.toLocaleUpperCase(box.lang);
  box.focus();
  box.setRangeText(letter, box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input"));
});
