// Registers the service worker.
