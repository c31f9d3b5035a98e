// What is wrong with a box, and so when STOP can be pressed. The server decides; this only spares the
// player a refusal.
export class StopSign {
  opensAt = 0;

  constructor(form, boxes, onPress) {
    Object.assign(this, { form, boxes });
    this.button = form.querySelector("#stop");
    this.button?.addEventListener("click", onPress);
  }

  opensIn(seconds) {
    this.opensAt = performance.now() + seconds * 1000;
  }

  lock(isLocked) {
    this.isLocked = isLocked;
    this.draw();
  }

  /** Keeps the faults that the server found in a saved draft. Each holds until its box is edited. */
  learn({ words, faults }) {
    if (faults) this.read = { words, faults };
  }

  faultOf(box, column) {
    const word = spelling(box.value);
    const { openers } = this.form.dataset;
    if (word && openers && !opensWith(word, openers)) return "wrong_letter";
    if (this.read?.words[column] === box.value) return this.read.faults[column];
    return isWordLike(word) ? "" : "unfinished";
  }

  draw() {
    const isInstant = "instant" in this.form.dataset;
    const faults = this.boxes.map((box, column) => this.faultOf(box, column));
    // A strange word is flagged only where it is what keeps STOP shut.
    const flagged = isInstant ? ["wrong_letter", "repeated", "no_word"] : ["wrong_letter", "repeated"];
    this.boxes.forEach((box, column) => flag(box, flagged.includes(faults[column]) && faults[column]));
    const isReady = isInstant ? !faults.some(Boolean) : "solo" in this.form.dataset || this.boxes.some((box) => box.value.trim());
    const wait = Math.max(0, this.opensAt - performance.now());
    this.form.dataset.stop = this.isLocked ? "locked" : !isReady ? "unready" : wait ? "shut" : "open";
    if (!this.button) return;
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
  return openers.includes(word.replace(/^[가-힣]/, (s) => s.normalize("NFD"))[0]);
}

/** Two letters, or one whole syllable. Bare Korean consonants count for nothing. */
function isWordLike(word) {
  return /[가-힣æœß]/i.test(word) || word.replace(/[\p{N}\u1100-\u11ff]/gu, "").length >= 2;
}

function flag(box, fault) {
  const note = box.parentElement.querySelector(".wrong-letter");
  const text = note.dataset[fault || "wrong_letter"];
  if (note.textContent !== text) note.textContent = text;
  box.setAttribute("aria-invalid", Boolean(fault));
  box.setAttribute("aria-describedby", fault ? note.id : box.id.replace("box", "about"));
}
