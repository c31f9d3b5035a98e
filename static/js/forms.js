// What every form that posts needs: a current CSRF token, and to be sent once for a double tap.
// After this long a second press is taken as deliberate, because the first seems to be lost.
const PATIENCE_MS = 3000;

let latest = null;

document.addEventListener("submit", (event) => {
  const field = event.target.elements.csrfmiddlewaretoken;
  if (!field) return;
  if (isRepeat(event)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  // Logging in changes the token, and a page that is open in another tab still has the old one.
  field.value = document.cookie.match(/(?:^|; )pensdown_csrf=(\w+)/)?.[1] ?? field.value;
}, { capture: true });

// The Back button can bring a page back as it was left.
window.addEventListener("pageshow", () => (latest = null));

function isRepeat({ target: form, submitter, timeStamp }) {
  if (latest?.form === form && latest.submitter === submitter && timeStamp < latest.timeStamp + PATIENCE_MS) return true;
  latest = { form, submitter, timeStamp };
  return false;
}
