// When STOP can be pressed. The server decides; this only spares the player a refusal.
export class StopSign {
  opensAt = 0;

  constructor(form, boxes, onPress) {
    Object.assign(this, { form, boxes });
    this.button = form.querySelector("#stop");
    this.button.addEventListener("click", onPress);
  }

  opensIn(seconds) {
    this.opensAt = performance.now() + seconds * 1000;
  }

  lock(isLocked) {
    this.isLocked = isLocked;
    this.draw();
  }

  draw() {
    const { openers, instant } = this.form.dataset;
    const words = this.boxes.map((box) => spelling(box.value));
    const starts = words.map((word) => opensWith(word, openers));
    this.boxes.forEach((box, n) => flag(box, Boolean(words[n]) && !starts[n]));
    const isReady =
      instant === undefined
        ? this.boxes.some((box) => box.value.trim())
        : words.every((word, n) => starts[n] && isWordLike(word));
    const wait = Math.max(0, this.opensAt - performance.now());
    this.form.dataset.stop = this.isLocked ? "locked" : !isReady ? "unready" : wait ? "shut" : "open";
    this.button.disabled = this.form.dataset.stop !== "open";
    this.form.querySelector("#stop-wait").textContent = wait && !this.isLocked ? Math.ceil(wait / 1000) : "";
    clearTimeout(this.tick);
    if (wait && this.form.isConnected) this.tick = setTimeout(() => this.draw(), wait % 1000);
  }
}

function spelling(text) {
  return text.normalize("NFKC").replace(/[^\p{L}\p{N}]|\p{Lm}/gu, "");
}

/** A Korean syllable opens with its first consonant. Any other character is taken whole. */
function opensWith(word, openers) {
  return Boolean(word) && openers.includes(word.replace(/^[가-힣]/, (s) => s.normalize("NFD"))[0]);
}

/** Two letters, or one whole syllable. Bare Korean consonants count for nothing. */
function isWordLike(word) {
  return /[가-힣æœß]/i.test(word) || word.replace(/[\p{N}\u1100-\u11ff]/gu, "").length >= 2;
}

function flag(box, isWrong) {
  box.setAttribute("aria-invalid", isWrong);
  box.setAttribute("aria-describedby", box.id.replace("box", isWrong ? "wrong" : "about"));
}
