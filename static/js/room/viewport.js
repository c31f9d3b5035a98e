// The part of the page that an on-screen keyboard leaves in view. Android shrinks the page to it;
// iOS does not, so the letter, the clock and STOP are moved to where it is.
const root = document.documentElement;
const view = window.visualViewport;

// In pixels at the usual font size, as in the styles' media queries.
const SHORT = 640;
const VERY_SHORT = 448;
const WIDE = 832;

function measure() {
  // Pinching shrinks the view too, and then the page should stay put.
  const isPinched = view.scale > 1.01;
  const height = view.height * view.scale;
  root.classList.toggle("is-cramped", height <= (innerWidth < WIDE ? SHORT : VERY_SHORT));
  root.style.setProperty("--view-top", `${isPinched ? 0 : view.offsetTop}px`);
  root.style.setProperty("--view-bottom", `${isPinched ? 0 : Math.max(0, root.clientHeight - view.offsetTop - height)}px`);
}

export function onResize(listener) {
  view.addEventListener("resize", listener);
}

view.addEventListener("resize", measure);
view.addEventListener("scroll", measure);
measure();
