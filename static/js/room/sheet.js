// The player's own sheet. A box stays `unsaved` until the server has echoed its text back.
import * as backup from "./backup.js";
import { send } from "./connection.js";
import { StopSign } from "./stop.js";
import { onResize } from "./viewport.js";

const DEBOUNCE_MS = 400;
const LONGEST_WAIT_MS = 2000;

let sheet = null;

class Sheet {
  seq = 0;
  unsaved = new Set();
  isStopping = false;
  isHandedIn = false;

  constructor(form, turn) {
    this.form = form;
    this.turn = turn;
    this.boxes = [...form.querySelectorAll("input")];
    this.stopSign = new StopSign(form, this.boxes, () => this.stop());
    this.boxes.forEach((box, column) => {
      box.addEventListener("input", () => this.edit(column));
      box.addEventListener("focus", revealFocusedBox);
      box.addEventListener("keydown", (event) => this.moveOnEnter(event, column));
    });
    const typedWhileLoading = this.words;
    this.restore();
    typedWhileLoading.forEach((word, column) => {
      if (!word) return;
      this.show(column, word);
      this.edit(column);
    });
    if (!form.contains(document.activeElement)) this.boxes[0].focus({ preventScroll: true });
  }

  get words() {
    return this.boxes.map(storable);
  }

  follow({ stopped, pensDown, stopOpensIn }) {
    this.stopSign.opensIn(stopOpensIn ?? 0);
    this.hasStopped = stopped;
    this.isOver = pensDown;
    if (pensDown && !stopped && !this.isHandedIn) {
      this.isHandedIn = true;
      this.send("hand_in");
    }
    this.draw();
  }

  edit(column) {
    this.unsaved.add(column);
    this.sendSoon();
    this.backUp();
  }

  stop() {
    this.isStopping = true;
    this.send("stop");
  }

  /** Take in what the server holds, which another device may have written. */
  reconcile({ seq, words }) {
    if (seq < this.seq) return;
    this.seq = seq;
    words.forEach((word, column) => {
      if (storable(this.boxes[column]) === word) this.unsaved.delete(column);
      else if (!this.unsaved.has(column)) this.show(column, word);
    });
    if (this.unsaved.size && !this.debounce) this.sendSoon();
    this.backUp();
  }

  resend() {
    this.isHandedIn = false;
    if (this.hasStopped) return;
    if (this.isStopping) this.send("stop");
    else if (this.unsaved.size) this.send("draft");
  }

  sendSoon() {
    clearTimeout(this.debounce);
    this.debounce = setTimeout(() => this.send("draft"), DEBOUNCE_MS);
    this.longestWait ??= setTimeout(() => this.send("draft"), LONGEST_WAIT_MS);
  }

  send(type) {
    this.cancelTimers();
    this.seq += 1;
    send({ type, turn: this.turn, seq: this.seq, words: this.words });
    this.backUp();
  }

  cancelTimers() {
    clearTimeout(this.debounce);
    clearTimeout(this.longestWait);
    this.debounce = this.longestWait = null;
  }

  backUp() {
    backup.write({ turn: this.turn, seq: this.seq, words: this.words, unsaved: [...this.unsaved] });
    this.draw();
  }

  restore() {
    const copy = backup.read();
    if (!copy || !this.isFor(copy)) return;
    this.seq = Math.max(this.seq, copy.seq);
    this.unsaved = new Set(copy.unsaved);
    copy.words.forEach((word, column) => this.show(column, word));
    this.draw();
  }

  isFor({ turn }) {
    return String(turn) === String(this.turn);
  }

  show(column, word) {
    // Assigning even the same text would end a composition.
    if (storable(this.boxes[column]) !== word) this.boxes[column].value = word;
  }

  moveOnEnter(event, column) {
    // Enter also confirms a composed syllable; Safari then reports only the key code.
    if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    (this.boxes[column + 1] ?? this.boxes.find((box) => !box.value.trim()))?.focus();
  }

  draw() {
    const isLocked = Boolean(this.isStopping || this.hasStopped || this.isOver);
    const isBlank = this.words.every((word) => !word.trim());
    for (const box of this.boxes) box.readOnly = isLocked;
    this.stopSign.lock(isLocked);
    const progress = this.unsaved.size ? "unsaved" : "saved";
    this.form.dataset.state = isLocked ? "locked" : isBlank ? "blank" : progress;
  }
}

/** Some keyboards overrun `maxlength`, and the server refuses control characters. */
function storable(box) {
  return box.value.slice(0, box.maxLength).replace(/[\p{Cc}\p{Cs}]/gu, " ");
}

/** Browsers stop scrolling once the caret shows, which can leave the box half under a keyboard. */
function revealFocusedBox() {
  if (sheet?.boxes.includes(document.activeElement)) {
    document.activeElement.scrollIntoView({ block: "nearest" });
  }
}

export function follow(pulse) {
  const form = document.getElementById("sheet");
  if (form !== (sheet?.form ?? null)) {
    sheet?.cancelTimers();
    sheet = form && new Sheet(form, pulse.turn);
  }
  if (sheet) sheet.follow(pulse);
  else backup.clear();
}

export function reconcile(saved) {
  if (sheet?.isFor(saved)) sheet.reconcile(saved);
}

export function resend() {
  sheet?.resend();
}

export function cancelStop() {
  if (!sheet) return;
  sheet.isStopping = false;
  sheet.draw();
}

onResize(revealFocusedBox);
backup.onChangeElsewhere(() => sheet?.restore());
// A phone may freeze a hidden page before the debounce runs.
document.addEventListener("visibilitychange", () => document.hidden && resend());
