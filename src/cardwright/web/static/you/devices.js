// The devices that a player is signed in on.

import { confirmed, Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { asPlayer, changeMe, ignored, me } from "../lib/player.js";
import { counted } from "../lib/words.js";
import { linkToCopy } from "../table/invite.js";

/** @import { Attempt } from "../pages/you.js" */
/** @typedef {{id: string, label: string, seen: number, here: boolean}} Device */

const LOOK_MS = 2000;

/** @returns {Promise<Device[]>} */
const devicesNow = async () => (await asPlayer("/api/me/devices")).devices;

/** @param {Device[]} devices @param {Attempt} attempt */
export function devicesPanel(devices, attempt) {
  const row = (/** @type {Device} */ device) => {
    const day = new Date(device.seen * 1000).toLocaleDateString(undefined, { dateStyle: "medium" });
    const which = device.here ? "this device" : device.label;
    const out = { onclick: () => attempt(() => signOut(device, which)), "aria-label": `Sign out ${which}` };
    return h(
      "li",
      { key: device.id },
      h("span", null, h("b", null, device.label), h("small", null, device.here ? "This device" : `Last used ${day}`)),
      devices.length > 1 && h("button.button", out, "Sign out"),
    );
  };
  return [
    h("p.muted", null, "Carry on as yourself on another phone or computer, or in another browser."),
    devices.length > 0 && h("ul.listing", null, devices.map(row)),
    h(
      "div.row",
      null,
      h("button.button.primary", { onclick: () => attempt(useAnotherDevice) }, "Use another device"),
      h("a.button", { href: "/link" }, "I have a code"),
    ),
  ];
}

/** @param {Device} device @param {string} which */
async function signOut(device, which) {
  const [next] = device.here ? me.players.filter(({ id }) => id !== me.id) : [];
  const after = next ? ` This page will then be ${next.name || "another player"}'s.` : "";
  const text = `It will lose its way to your seats, decks and results. Your other devices keep them all.${after}`;
  if (!(await confirmed(`Sign ${me.name ? `${me.name} ` : ""}out of ${which}?`, text, "Sign out"))) return;
  await asPlayer(`/api/me/devices/${device.id}`, { method: "DELETE" });
  if (!device.here) return;
  changeMe({ id: null });
  location.reload();
}

/** Show a link until it is used or the dialog is closed. Throws a Refusal. */
export async function useAnotherDevice() {
  const known = (await devicesNow()).map(({ id }) => id);
  const { url, code, qr, seconds, loopback_only } = await asPlayer("/api/me/link", { method: "POST" });
  const expires = Date.now() + seconds * 1000;
  let ending = "";
  const offer = () => [
    loopback_only
      ? h(
          "p.note",
          null,
          "Only browsers on this computer can open this. For a phone, start Cardwright with ",
          h("code", null, "cardwright serve --lan"),
          ".",
        )
      : [
          h("img.qr", { src: qr, alt: "QR code of the link" }),
          h("p", null, "Scan this with the other device, or open the link there."),
        ],
    linkToCopy(url, "Link for your other device"),
    h("p", null, `Or go to ${new URL(url).host}/link and enter `, h("strong.code", null, code)),
    h(
      "p.muted",
      null,
      `It works once, for ${counted(Math.round(seconds / 60), "minute")}. Whoever uses it becomes ${me.name || "you"}, so don't send it to friends.`,
    ),
  ];
  const done = () => [
    h("p", { role: "status" }, ending),
    h("button.button.primary", { onclick: () => dialog.close() }, "Done"),
  ];
  const dialog = new Dialog("Use another device", () => h("div.invite", null, ending ? done() : offer()));
  const looking = setInterval(async () => {
    const added = (await devicesNow().catch((error) => void ignored(error)))?.find(({ id }) => !known.includes(id));
    if (added) ending = `${added.label} is now signed in as ${me.name || "you"}.`;
    else if (Date.now() > expires) ending = "That link is too old now. You can make another.";
    else return;
    clearInterval(looking);
    dialog.redraw();
  }, LOOK_MS);
  await dialog.closed;
  clearInterval(looking);
}
