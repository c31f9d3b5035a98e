// Registers the service worker. Browsers offer one only over HTTPS or on localhost, and may refuse
// it in a private window. The site then merely lacks its offline page.
window.addEventListener("load", () => navigator.serviceWorker?.register("/service-worker.js").catch(() => {}));
