// The room page. The server draws it; these modules keep it connected and paint what moves.
import { connect } from "./connection.js";
import { showNotice } from "./notice.js";
import { paint } from "./paint.js";
import * as report from "./report.js";
import * as sheet from "./sheet.js";
import "./buttons.js";
import "./regions.js";

// These come of a command crossing a change of phase, which the player can see for themselves.
const HARMLESS = ["stale", "out_of_phase", "sheet_locked"];

let turn;

const handlers = {
  pulse(pulse) {
    turn = pulse.turn;
    paint(pulse);
    report.follow(pulse);
    sheet.follow(pulse);
  },
  welcome: sheet.resend,
  saved: sheet.reconcile,
  reported: report.thank,
  refused({ reason, text }) {
    if (HARMLESS.includes(reason)) return;
    sheet.cancelStop();
    showNotice(text);
  },
};

function handle(message) {
  handlers[message.type]?.(message);
}

JSON.parse(document.getElementById("first-messages").textContent).forEach(handle);
connect({ onMessage: handle, turn: () => turn });
