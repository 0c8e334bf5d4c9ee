// The page at /t/ID: a lobby until the seats fill, and then the game.

import { reasonOf } from "../lib/api.js";
import { Dialog } from "../lib/dialog.js";
import { find, h } from "../lib/dom.js";
import { met } from "../lib/player.js";
import { Live } from "../table/live.js";
import { Lobby } from "../table/lobby.js";
import { answerRequests } from "../table/lost-seats.js";
import { showLog } from "../table/menu.js";
import { Session } from "../table/session.js";

/** @import { Link } from "../table/link.js" */

const slow = setTimeout(() => warn("Trying to reach the server…"), 3000);
await met;
clearTimeout(slow);

const session = new Session(String(document.body.dataset.table));

answerRequests(session);

/** @type {Lobby | undefined} */
let lobby;
let begun = false;

session.addEventListener("status", () => {
  const refusal = session.links.find((link) => link.refusal)?.refusal;
  // Going back can bring up a table that has since been deleted. The server's page for that leads somewhere.
  if (refusal?.status === 404 && !begun && !lobby) return location.reload();
  // A link that is still making its first connection hasn't been lost.
  const lost = session.links.some((link) => link.lost);
  warn(refusal?.message ?? (lost ? "Disconnected. Trying to reconnect…" : ""));
});

session.addEventListener("update", async (event) => {
  const info = /** @type {CustomEvent<Link>} */ (event).detail.payload?.table;
  if (!info || begun) return;
  if (info.status === "lobby") {
    const mustBuild = info.building && session.held.some(({ seat }) => !info.seats[seat].built);
    if (mustBuild) return location.replace(`/t/${info.id}/packs`);
    lobby ??= new Lobby(find("#lobby"), session, info);
    document.body.classList.add("waiting");
    return lobby.draw(info);
  }
  if (!(/** @type {CustomEvent<Link>} */ (event).detail.payload?.view)) return warn(info.why);
  begun = true;
  await lobby?.settled;
  document.body.classList.remove("waiting");
  if (lobby?.letDown) showLetDown(lobby.letDown);
  const live = new Live(session);
  find("#ticker").onclick = () => showLog(live);
  await live.start(info).catch((error) => warn(`${reasonOf(error)} Then reload this page.`));
});

/** @param {string} text */
function showLetDown(text) {
  const dialog = new Dialog("The game has started", () => [
    h("p", null, text),
    h("button.button.primary", { onclick: () => dialog.close(), autofocus: true }, "OK"),
  ]);
  // The seat may have gone to another tab of this browser, which says so a moment later.
  const held = session.held.length;
  session.addEventListener("update", () => session.held.length > held && dialog.close());
}

/** @param {string} text */
function warn(text) {
  find("#banner").textContent = text;
  document.body.classList.toggle("offline", text !== "");
}
