// Keeps the screen on. Browsers offer this only over HTTPS or on localhost.
let isWanted = false;
let lock;

export function keepAwake(wanted) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  renew();
}

function renew() {
  lock?.then((held) => held?.release());
  // It is refused on a low battery, and then the screen merely dims as usual.
  lock = isWanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : null;
}

// Hiding the page takes the lock away.
document.addEventListener("visibilitychange", renew);
