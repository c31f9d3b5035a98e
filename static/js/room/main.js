// The room page. The server draws it; these modules keep it connected and paint what moves.
import * as challenge from "./challenge.js";
import { connect } from "./connection.js";
import * as menu from "./menu.js";
import * as moments from "./moments.js";
import { showNotice } from "./notice.js";
import * as options from "./options.js";
import { paint } from "./paint.js";
import * as report from "./report.js";
import * as search from "./search.js";
import * as sheet from "./sheet.js";
import * as standings from "./standings.js";
import * as tableTalk from "./table_talk.js";
import "../copy.js";
import "./invitation.js";
import "./keys.js";
import "./regions.js";

// These come of a command crossing a change, which the player can see for themselves.
const HARMLESS = ["stale", "out_of_phase", "sheet_locked", "settled"];

let turn;

const handlers = {
  pulse(pulse) {
    turn = pulse.turn;
    paint(pulse);
    for (const part of [search, report, menu, options, sheet, challenge, tableTalk, standings, moments]) part.follow(pulse);
  },
  welcome: sheet.resend,
  saved: sheet.reconcile,
  reaction: tableTalk.float,
  receipt: ({ text }) => showNotice(text),
  refused({ reason, text }) {
    if (HARMLESS.includes(reason)) return;
    sheet.cancelStop();
    options.takeBack();
    showNotice(text);
  },
};

function handle(message) {
  handlers[message.type]?.(message);
}

JSON.parse(document.getElementById("first-messages").textContent).forEach(handle);
connect({ onMessage: handle, turn: () => turn });
