import { api, reasonOf } from "../lib/api.js";
import { Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { say } from "./notices.js";

/** @typedef {{url: string, code: string | null, qr: string, loopback_only: boolean}} Invite */

/** @param {string} id @returns {Promise<Invite>} */
export const inviteTo = (id) => api(`/api/tables/${id}/invite`);

/** @param {string} url @param {string} label */
export const linkToCopy = (url, label) =>
  h(
    "div.row.link",
    null,
    h("input", { readonly: true, value: url, "aria-label": label }),
    h("button.button", { type: "button", onclick: copy }, icon("copy"), "Copy"),
  );

/** @param {Invite} invite */
export function invitation({ url, code, qr, loopback_only }) {
  const link = linkToCopy(url, "Link to this table");
  const spelled = code && h("p", null, "Or they open the home page and enter ", h("strong.code", null, code));
  if (!loopback_only) {
    const picture = h("img.qr", { src: qr, alt: "QR code of the link to this table" });
    return h("div.invite", null, picture, h("p", null, "Friends scan this, or open the link."), link, spelled);
  }
  return h(
    "div.invite",
    null,
    h(
      "p.note",
      null,
      h("strong", null, "Only this computer can open this link. "),
      "To let phones on your Wi-Fi join, stop Cardwright and start it again with ",
      h("code", null, "cardwright serve --lan"),
      ". This table will still be here, with a QR code to scan.",
    ),
    link,
    spelled,
  );
}

/** @param {MouseEvent} event */
async function copy({ currentTarget }) {
  const button = /** @type {Element} */ (currentTarget);
  const field = /** @type {HTMLInputElement} */ (button.previousElementSibling);
  field.select();
  // The clipboard interface is missing over plain HTTP, which is how a home network is served.
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  button.textContent = copied || document.execCommand("copy") ? "Copied" : "Copy it by hand";
}

/** @param {string} id */
export async function showInvite(id) {
  try {
    const invite = await inviteTo(id);
    new Dialog("Invite someone to watch", () => invitation(invite));
  } catch (error) {
    say(reasonOf(error));
  }
}
