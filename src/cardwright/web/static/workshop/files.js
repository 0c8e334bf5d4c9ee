// Calls that send or fetch a file. Unlike `api`, they wait as long as it takes.

import { Refusal } from "../lib/api.js";

/** Throws a Refusal. @param {string} path @param {RequestInit} [request] */
export async function transfer(path, request) {
  const response = await fetch(path, request).catch(() => {
    throw new Refusal("The server can't be reached. Check your connection and try again.", 0);
  });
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
