// Logging in changes the CSRF token, and a page that is open in another tab still has the old one.
document.addEventListener("submit", ({ target }) => {
  const token = document.cookie.match(/(?:^|; )pensdown_csrf=(\w+)/)?.[1];
  const field = target.elements.csrfmiddlewaretoken;
  if (token && field) field.value = token;
}, { capture: true });
