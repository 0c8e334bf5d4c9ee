// The page at /t/ID: a lobby until the seats fill, and then the game.

import { reasonOf } from "../lib/api.js";
import { find } from "../lib/dom.js";
import { Live } from "../table/live.js";
import { Lobby } from "../table/lobby.js";
import { Session } from "../table/session.js";
import { showLog } from "../table/toolbar.js";

/** @import { Link } from "../table/link.js" */

const session = new Session(String(document.body.dataset.table));

/** @type {Lobby | undefined} */
let lobby;
let begun = false;

session.addEventListener("status", () => {
  const refusal = session.links.find((link) => link.refusal)?.refusal;
  // A link that is still making its first connection hasn't been lost.
  const lost = session.links.some((link) => link.lost);
  warn(refusal?.message ?? (lost ? "Disconnected. Trying to reconnect…" : ""));
});

session.addEventListener("update", async (event) => {
  const info = /** @type {CustomEvent<Link>} */ (event).detail.payload?.table;
  if (!info || begun) return;
  if (info.status === "lobby") {
    lobby ??= new Lobby(find("#lobby"), session, info);
    document.body.classList.add("waiting");
    return lobby.draw(info);
  }
  if (!(/** @type {CustomEvent<Link>} */ (event).detail.payload?.view)) return warn(info.why);
  begun = true;
  await lobby?.settled;
  document.body.classList.remove("waiting");
  const live = new Live(session);
  find("#ticker").onclick = () => showLog(live);
  await live.start(info).catch((error) => warn(`${reasonOf(error)} Then reload this page.`));
});

/** @param {string} text */
function warn(text) {
  find("#banner").textContent = text;
  document.body.classList.toggle("offline", text !== "");
}
