// Nobody scrolls a television, so whatever is on the paper shrinks until it fits.
const centre = document.querySelector(".centre");
const isWide = matchMedia("(min-width: 52rem)");

const SMALLEST = 0.4;
const STEP = 0.05;

function fit() {
  let zoom = 1;
  centre.style.zoom = zoom;
  while (isWide.matches && zoom > SMALLEST && centre.getBoundingClientRect().bottom + scrollY > innerHeight) {
    centre.style.zoom = zoom -= STEP;
  }
}

new MutationObserver(fit).observe(centre, { childList: true, subtree: true });
new MutationObserver(fit).observe(document.getElementById("room"), { attributeFilter: ["data-phase"] });
window.addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);
fit();
