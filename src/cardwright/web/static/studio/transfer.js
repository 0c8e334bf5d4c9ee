// Calls that send or fetch a file, or may be slow. Unlike `api`, they wait as long as it takes.

import { Refusal } from "../lib/api.js";
import { joined, me } from "../lib/player.js";

/** Post a file, or JSON, as this page's player. Throws a Refusal. @param {string} path @param {Blob | object} body */
export async function transfer(path, body) {
  await joined();
  const isFile = body instanceof Blob;
  const headers = { "Cardwright-Player": String(me.id), ...(!isFile && { "Content-Type": "application/json" }) };
  const response = await fetch(path, { method: "POST", headers, body: isFile ? body : JSON.stringify(body) }).catch(
    () => {
      const advice = isFile
        ? "Check your connection. If that is a folder, make a zip of it."
        : "Check your connection.";
      throw new Refusal(`The server can't be reached. ${advice}`, 0);
    },
  );
  if (response.ok) return response;
  const answer = await response.json().catch(() => null);
  throw new Refusal(answer?.detail ?? `The server refused that (${response.status}).`, response.status);
}

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
