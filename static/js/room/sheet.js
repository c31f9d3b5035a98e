// The player's own sheet: its boxes, and getting what is in them to the server.
import { backup } from "./backup.js";
import { isReady, send } from "./connection.js";
import { Draft } from "./draft.js";
import { play } from "./moves.js";
import { secondsTo } from "./pulse.js";
import { serverTime } from "./server_time.js";
import { StopSign } from "./stop.js";
import { nameLateWords } from "./too_late.js";
import { onResize } from "./viewport.js";

const DEBOUNCE_MS = 400;
const LONGEST_WAIT_MS = 2000;
// Typing counts for this long after writing ends, since connected players also type until they hear of it.
const NEWS_SECONDS = 0.3;

const stored = backup();
let sheet = null;

class Sheet {
  isStopping = false;
  isHandedIn = false;
  isTimeUp = false;

  constructor(form, { turn, letter }) {
    this.form = form;
    this.boxes = [...form.querySelectorAll("input")];
    this.draft = new Draft({ turn, letter, words: this.boxes.map(() => "") });
    this.stopSign = new StopSign(form, this.boxes, () => this.stop());
    this.boxes.forEach((box, column) => {
      box.addEventListener("input", () => this.edit(column, storable(box)));
      box.addEventListener("focus", revealFocusedBox);
      box.addEventListener("keydown", (event) => this.moveOnEnter(event, column));
    });
    const typedWhileLoading = this.boxes.map(storable);
    this.restore();
    typedWhileLoading.forEach((word, column) => word && word !== this.draft.words[column] && this.edit(column, word));
    if (!form.contains(document.activeElement)) this.boxes[0].focus({ preventScroll: true });
  }

  get isLocked() {
    return Boolean(this.isStopping || this.isTimeUp || this.pulse?.stopped || this.pulse?.pensDown);
  }

  follow(pulse) {
    this.pulse = pulse;
    this.stopSign.opensIn(secondsTo(pulse.stopOpensAt));
    if (pulse.endsAt) this.lockIn(secondsTo(pulse.endsAt) + NEWS_SECONDS);
    this.handIn();
    this.draw();
  }

  /** Alone, nothing can move the deadline, so the sheet locks on time even with no connection. */
  lockIn(seconds) {
    clearTimeout(this.lockTimer);
    this.lockTimer = setTimeout(() => {
      this.isTimeUp = true;
      this.draw();
    }, seconds * 1000);
  }

  edit(column, word) {
    this.draft.edit(column, word, serverTime());
    this.saveSoon();
    this.backUp();
  }

  async stop() {
    this.isStopping = true;
    const { reason } = await this.submit("stop");
    if (reason && reason !== "sheet_locked") this.isStopping = false;
    this.save();
    this.draw();
  }

  /** Once at pens down, and once more if the server goes on without this sheet. */
  handIn() {
    const { pensDown, stopped, isLate, endedAt } = this.pulse;
    if (!pensDown || stopped || !isReady() || this.handedInLate === isLate) return;
    // The server has had all that this page knows, so it is waiting for another of the player's devices.
    if (this.isHandedIn && this.draft.isSaved) return;
    this.handedInLate = isLate;
    this.submit("hand_in", endedAt + NEWS_SECONDS);
  }

  async submit(type, at) {
    this.cancelTimers();
    this.submission = play(this.draft.message(type, at));
    this.backUp();
    const answer = await this.submission;
    if (answer.reply || answer.reason === "sheet_locked") this.isHandedIn = true;
    if (answer.reply) this.draft.reconcile(answer.reply);
    this.backUp();
    return answer;
  }

  reconcile(saved) {
    this.draft.reconcile(saved);
    this.stopSign.learn(saved);
    if (!this.draft.isSaved && !this.debounce) this.saveSoon();
    this.backUp();
  }

  saveSoon() {
    clearTimeout(this.debounce);
    this.debounce = setTimeout(() => this.save(), DEBOUNCE_MS);
    this.longestWait ??= setTimeout(() => this.save(), LONGEST_WAIT_MS);
  }

  save() {
    this.cancelTimers();
    if (this.draft.isSaved || this.isLocked || !isReady() || this !== sheet) return;
    send(this.draft.message("draft"));
    this.backUp();
  }

  cancelTimers() {
    clearTimeout(this.debounce);
    clearTimeout(this.longestWait);
    this.debounce = this.longestWait = null;
  }

  backUp() {
    if (this.form.isConnected) stored.write(this.draft);
    this.draw();
  }

  restore() {
    const copy = stored.read();
    if (!copy || !this.draft.isFor(copy)) return;
    this.draft = new Draft({ ...copy, seq: Math.max(this.draft.seq, copy.seq) });
    this.draw();
  }

  moveOnEnter(event, column) {
    // Enter also confirms a composed syllable; Safari then reports only the key code.
    if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    (this.boxes[column + 1] ?? this.boxes.find((box) => !box.value.trim()))?.focus();
  }

  draw() {
    this.boxes.forEach((box, column) => {
      // Assigning even the same text would end a composition.
      if (storable(box) !== this.draft.words[column]) box.value = this.draft.words[column];
      box.readOnly = this.isLocked;
    });
    this.stopSign.lock(this.isLocked);
    this.form.dataset.state = this.state;
  }

  get state() {
    if (this.isHandedIn || this.pulse?.stopped) return "handed-in";
    if (this.isLocked) return "handing-in";
    if (this.draft.words.every((word) => !word.trim())) return "blank";
    return this.draft.isSaved ? "saved" : "unsaved";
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
  const last = sheet?.draft ?? leftOver();
  if (last && !(form && last.isFor(pulse))) putAway(last, sheet?.submission);
  if (form !== (sheet?.form ?? null)) sheet = form && new Sheet(form, pulse);
  sheet?.follow(pulse);
}

function leftOver() {
  const copy = stored.read();
  return copy && new Draft(copy);
}

/** Clears a finished round's draft, and asks whether any unconfirmed words came too late. */
async function putAway(draft, submission) {
  stored.clear();
  await submission;
  if (!draft.isSaved) nameLateWords(draft);
}

export function reconcile(saved) {
  if (sheet?.draft.isFor(saved)) sheet.reconcile(saved);
}

export function resend() {
  sheet?.handIn();
  sheet?.save();
}

onResize(revealFocusedBox);
stored.onChangeElsewhere(() => sheet?.restore());
// A phone may freeze a hidden page before the debounce runs.
document.addEventListener("visibilitychange", () => document.hidden && sheet?.save());
