// The language switch. It does what a popover would, since iOS has those only from version 17.
const button = document.querySelector(".language-switch");
const list = document.getElementById("language-list");

function setOpen(isOpen) {
  if (!isOpen && list.contains(document.activeElement)) button.focus();
  list.hidden = !isOpen;
  button.setAttribute("aria-expanded", isOpen);
}

// The admin's pop-ups have no switch.
if (button) {
  button.addEventListener("click", () => setOpen(list.hidden));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
  // iOS sends no click for a tap on plain text or on the background.
  document.addEventListener("pointerdown", ({ target }) => {
    if (!button.contains(target) && !list.contains(target)) setOpen(false);
  });
}
