// The button that copies a link.
const link = document.getElementById("invitation");
const copy = document.getElementById("copy");
const label = copy?.textContent;

copy?.addEventListener("click", async () => {
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
  } catch {
    // Plain HTTP on a local network has no clipboard API. Failing this too, the link is selected.
    if (!document.execCommand("copy")) return;
  }
  copy.textContent = copy.dataset.done;
  setTimeout(() => (copy.textContent = label), 2000);
});
