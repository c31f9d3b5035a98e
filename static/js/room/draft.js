// The words of one round's sheet. A box is unsaved until the server has echoed its text back, and
// until then each change to it is noted with its time, so that it can be undone.
export class Draft {
  /** Takes back whatever `JSON.stringify` made of one. */
  constructor({ turn, letter = "", words, seq = 0, unsaved = [], changes = [] }) {
    Object.assign(this, { turn, letter, words, seq, unsaved, changes });
  }

  get isSaved() {
    return !this.unsaved.length;
  }

  isFor({ turn }) {
    return String(turn) === String(this.turn);
  }

  edit(column, word, at) {
    this.changes.push({ at, column, before: this.words[column] });
    this.words[column] = word;
    if (!this.unsaved.includes(column)) this.unsaved.push(column);
  }

  /** Takes in what the server holds, which another device may have written. */
  reconcile({ seq, words }) {
    if (seq < this.seq) return;
    this.seq = seq;
    this.unsaved = this.unsaved.filter((column) => this.words[column] !== words[column]);
    this.changes = this.changes.filter(({ column }) => this.unsaved.includes(column));
    this.words = words.map((word, column) => (this.unsaved.includes(column) ? this.words[column] : word));
  }

  /** The sheet as it stood at time `at`. With nothing unsaved it keeps its `seq`, and so overwrites nothing. */
  message(type, at = Infinity) {
    if (!this.isSaved) this.seq += 1;
    const words = [...this.words];
    for (const change of [...this.changes].reverse()) {
      if (change.at > at) words[change.column] = change.before;
    }
    return { type, turn: this.turn, seq: this.seq, words };
  }
}
