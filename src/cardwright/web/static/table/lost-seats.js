// Asking for a seat that one has lost, and being asked.

import { api, reasonOf } from "../lib/api.js";
import { Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { asPlayer, ignored, nameIfNameless, refresh } from "../lib/player.js";
import { listed } from "../lib/words.js";
import { say } from "./notices.js";
import { player } from "./standings.js";

/** @import { Link } from "./link.js" */
/** @import { Session } from "./session.js" */
/** @import { Payload, SeatRequest, Sitter } from "./types.js" */

/** @param {Sitter} sitter */
export const canBeAskedFor = ({ name, bot, resigned }) => name !== null && !bot && !resigned;

/** @param {Session} session */
const latest = (session) => /** @type {Payload} */ (session.links.find((link) => link.payload)?.payload);

/** Ask which seat is meant, and then ask for it. @param {Session} session */
export async function chooseLostSeat(session) {
  const row = (/** @type {Sitter} */ sitter, /** @type {number} */ seat) =>
    canBeAskedFor(sitter) &&
    h(
      "li",
      null,
      player(seat, sitter, [sitter.connected ? "here now" : "away"]),
      h("button.button", { onclick: () => dialog.close(String(seat)) }, `I am ${sitter.name}`),
    );
  const dialog = new Dialog("Get your seat back", () => [
    h("p", null, "Did you sit down in another browser or app? Say who you are, and the table can let you in here."),
    h("ul.standings", null, latest(session).table.seats.map(row)),
  ]);
  const seat = await dialog.closed;
  if (seat) await askForSeat(session, Number(seat));
}

/** @param {Session} session @param {number} seat */
export async function askForSeat(session, seat) {
  const base = `/api/tables/${session.id}`;
  const name = String(latest(session).table.seats[seat].name);
  const asked = await asPlayer(`${base}/seats/${seat}/requests`, { method: "POST" }).catch((error) =>
    say(reasonOf(error)),
  );
  if (!asked) return;
  const mine = (/** @type {Payload | undefined} */ payload) => payload?.requests?.find(({ id }) => id === asked.id);
  let refused = false;
  const dialog = new Dialog(`Asking for ${name}'s seat`, () =>
    h(
      "div.spaced",
      null,
      h("p", { role: "status" }, refused ? NOT_ALLOWED : whoDecides(latest(session), mine(latest(session)), seat)),
      h("button.button", { onclick: () => dialog.close() }, refused ? "Keep watching" : "Watch while I wait"),
    ),
  );
  const check = async () => {
    // An update may be older than the request, so the server is asked whether it has really gone.
    if (mine(latest(session))) return dialog.redraw();
    const now = await api(`${base}?since=999999999`).catch((error) => void ignored(error));
    if (!now || mine(now)) return;
    session.removeEventListener("update", check);
    await refresh();
    refused = !session.held.length;
    if (refused) return dialog.element.open ? dialog.redraw() : say(NOT_ALLOWED);
    dialog.close();
    await nameIfNameless(name).catch(ignored);
  };
  session.addEventListener("update", check);
  await check();
}

const NOT_ALLOWED = "That wasn't allowed, or nobody answered in time. You can ask again.";

/** @param {Payload | undefined} payload @param {SeatRequest | undefined} request @param {number} seat */
function whoDecides(payload, request, seat) {
  if (!payload || !request) return "Asking…";
  const names = request.deciders.filter((each) => each !== seat).map((each) => String(payload.table.seats[each].name));
  if (names.length) return `${listed(names)} can allow it on their screen. Waiting for an answer…`;
  if (!request.deciders.length)
    return "Nobody else plays here. Open this table where you sat down, and allow it there.";
  return "That seat is still open in another browser or app. Allow it there, or close that one so that the others can.";
}

/** Put each request for a seat to this device's players, if it is theirs to answer. @param {Session} session */
export function answerRequests(session) {
  const dismissed = new Set();
  /** @type {{id: string, dialog: Dialog} | undefined} */
  let open;
  const check = () => {
    const mine = session.links.flatMap((link) =>
      (link.payload?.requests ?? [])
        .filter(({ id, deciders }) => deciders.includes(link.seat ?? -1) && !dismissed.has(id))
        .map((request) => ({ link, request })),
    );
    if (open && !mine.some(({ request }) => request.id === open?.id)) open.dialog.close("moot");
    if (open || !mine.length) return;
    const [{ link, request }] = mine;
    open = { id: request.id, dialog: question(link, request) };
    open.dialog.closed.then((answer) => {
      open = undefined;
      if (answer !== "moot") dismissed.add(request.id);
      if (answer === "yes" || answer === "no") {
        link.call("PUT", `requests/${request.id}`, { allow: answer === "yes" }).catch((error) => say(reasonOf(error)));
      }
      check();
    });
  };
  session.addEventListener("update", check);
}

/** @param {Link} link @param {SeatRequest} request */
function question(link, { seat }) {
  const name = link.payload?.table.seats[seat].name;
  const text =
    seat === link.seat
      ? `Someone in another browser says that they are ${name}. If that is you, allow it, and the seat moves there.`
      : `Someone with this table's link says that they are ${name}, and wants the seat back. They will see ${name}'s cards, so check that it is really them.`;
  const draw = (/** @type {Dialog} */ dialog) => [
    h("p", null, text),
    h(
      "div.row",
      null,
      h("button.button", { onclick: () => dialog.close("yes") }, "Allow"),
      h("button.button", { onclick: () => dialog.close("no") }, "Don't allow"),
    ),
  ];
  return new Dialog(`Is this ${name}?`, draw, { class: "question" });
}
