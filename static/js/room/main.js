// The room page. The server draws it; these modules keep it connected and paint what moves.
import * as amending from "./amending.js";
import * as challenge from "./challenge.js";
import * as connection from "./connection.js";
import * as cues from "./cues.js";
import * as done from "./done.js";
import { becomePlayer } from "./first_visit.js";
import * as guess from "./guess.js";
import * as menu from "./menu.js";
import * as moves from "./moves.js";
import * as naming from "./naming.js";
import { showNotice } from "./notice.js";
import * as options from "./options.js";
import { paint } from "./paint.js";
import * as picker from "./picker.js";
import { take } from "./pulse.js";
import * as regions from "./regions.js";
import * as report from "./report.js";
import * as reveal from "./reveal.js";
import * as roster from "./roster.js";
import * as search from "./search.js";
import * as seating from "./seating.js";
import * as serverTime from "./server_time.js";
import * as sheet from "./sheet.js";
import * as standings from "./standings.js";
import * as tableTalk from "./table_talk.js";
import * as tooLate from "./too_late.js";
import * as vote from "./vote.js";
import "../copy.js";
import "./controls.js";
import "./invitation.js";
import "./keys.js";

const PARTS = [connection, serverTime, moves, search, report, amending, menu, naming, options, seating, picker, tooLate, sheet, vote, challenge, reveal, guess, done, tableTalk, standings, cues];

const handlers = {
  html({ html }) {
    standings.noteOrder(html);
    regions.swap(html);
    menu.closeIfEnded();
  },
  pulse: follow,
  change: follow,
  welcome() {
    moves.resend();
    sheet.resend();
  },
  ping: moves.resendIfOverdue,
  ack: moves.settle,
  refused: moves.settle,
  saved: sheet.reconcile,
  reaction: tableTalk.float,
  receipt: ({ text }) => showNotice(text),
};

function follow(message) {
  const pulse = take(message);
  roster.paint(pulse);
  paint(pulse);
  for (const part of PARTS) part.follow(pulse);
}

function handle(message) {
  handlers[message.type]?.(message);
}

JSON.parse(document.getElementById("first-messages").textContent).forEach(handle);
becomePlayer().then(() => {
  moves.restore();
  connection.connect(handle);
});
