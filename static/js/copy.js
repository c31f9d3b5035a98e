// The button that copies a link. With `data-shares`, it opens the phone's share sheet if there is one.
const link = document.getElementById("invitation");
const copy = document.getElementById("copy");
const label = copy?.textContent;

copy?.addEventListener("click", async () => {
  // Closing the share sheet counts as a failure.
  if ("shares" in copy.dataset && navigator.share) return navigator.share({ text: link.value }).catch(() => {});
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
