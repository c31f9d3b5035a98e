// The phone's share sheet, and the QR code.
const share = document.getElementById("share");
const showQr = document.getElementById("show-qr");

if (share && navigator.share) {
  share.hidden = false;
  const invitation = { text: share.dataset.text, url: document.getElementById("invitation").value };
  // Closing the sheet counts as a failure.
  share.addEventListener("click", () => navigator.share(invitation).catch(() => {}));
}

showQr?.addEventListener("click", () => showQr.setAttribute("aria-expanded", showQr.getAttribute("aria-expanded") !== "true"));
