// Nobody scrolls a television. What does not fit gets a denser layout, and then shrinks until it does.
const room = document.getElementById("room");
const centre = room.querySelector(".centre");
const isWide = matchMedia("(min-width: 52rem)");

const LAYOUTS = [
  { isDense: false, smallest: 0.8 },
  { isDense: true, smallest: 0.4 },
];
const STEP = 0.05;

const fits = () => !isWide.matches || centre.getBoundingClientRect().bottom + scrollY <= innerHeight;

function fit() {
  for (const { isDense, smallest } of LAYOUTS) {
    room.classList.toggle("is-dense", isDense);
    for (let zoom = 1; zoom >= smallest; zoom -= STEP) {
      centre.style.zoom = zoom;
      if (fits()) return;
    }
  }
}

new MutationObserver(fit).observe(centre, { childList: true, subtree: true });
new MutationObserver(fit).observe(room, { attributeFilter: ["data-phase"] });
window.addEventListener("resize", fit);
document.fonts.addEventListener("loadingdone", fit);
fit();
