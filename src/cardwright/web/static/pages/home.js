// The home page: the games, a code to join by, and the tables that the player has a seat at.

import { api, reasonOf } from "../lib/api.js";
import { find, h, render } from "../lib/dom.js";
import { me, met, rename, watchMe } from "../lib/player.js";
import { showMyTables } from "./my-tables.js";
import { showShelves } from "./shelves.js";

/** Such a code signs a player in on this device. A table's is shorter. */
const DEVICE_CODE_LENGTH = 12;

/** @param {unknown} error */
function complain(error) {
  const problem = find("#problem");
  problem.textContent = reasonOf(error);
  problem.hidden = false;
  problem.scrollIntoView({ block: "nearest" });
}

const name = /** @type {HTMLInputElement} */ (find("#name"));
name.oninput = () => rename(name.value.trim()).then(showName, complain);

function showName() {
  const text = me.name ? `Not ${me.name}? Switch player` : "Played here on another device? Carry on as yourself";
  render(find("#who"), h("a", { href: me.name ? "/you" : "/link" }, text));
  if (document.activeElement !== name || !name.value) name.value = me.name;
}

find("#join").onsubmit = async (event) => {
  event.preventDefault();
  const code = /** @type {HTMLInputElement} */ (find("#code")).value.replaceAll(/[^\p{L}\p{N}]/gu, "");
  if (code.length === DEVICE_CODE_LENGTH) return location.assign(`/link#${code}`);
  await api(`/api/codes/${encodeURIComponent(code || "-")}`).then(({ id }) => location.assign(`/t/${id}`), complain);
};

showShelves(find("#games"), complain);
met.then(() => {
  showName();
  watchMe(showName);
  showMyTables();
});
