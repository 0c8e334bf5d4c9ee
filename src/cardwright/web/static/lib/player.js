// Who is at this device. The server keeps players, and knows the browser by a cookie that no script can read.

import { api, Refusal } from "./api.js";
import { belongings } from "./belongings.js";
import { stored } from "./store.js";

/** @import { Request } from "./api.js" */
/** @typedef {{seat: number, token: string}} Held */
/** @typedef {{id: string, seats: Held[], over?: boolean}} MyTable */
/** @typedef {{name: string, cards: string[]}} Deck */

const RETRY_MS = 2000;
const LONGEST_WAIT_FOR_A_TAB_MS = 5000;

/** This page's player, once `met`. There is none, and `id` is null, until they have something to keep. */
export const me = {
  /** @type {string | null} */
  id: null,
  name: "",
  /** Newest first. @type {MyTable[]} */
  tables: [],
  /** By game. @type {Record<string, Deck[]>} */
  decks: {},
  /** Everyone who is signed in on this device. @type {{id: string, name: string}[]} */
  players: [],
  server: "",
};

const news = new EventTarget();
const lastChange = stored("changed", 1, 0);
const movingSince = stored("moving", 1, 0);
let changes = 0;
/** @type {Promise<unknown> | undefined} */
let joining;

/** Resolves when `me` has been filled in. */
export const met = meet();

async function meet() {
  for (;;) {
    try {
      await tabThatIsMoving();
      Object.assign(me, await api("/api/me"));
      break;
    } catch (error) {
      // Whatever else is wrong, the page's own requests will say.
      if (ignored(error).status !== 0) return;
      await pause(RETRY_MS);
    }
  }
  // Nothing that an earlier release left behind may keep the page from opening.
  await moveOver().catch((error) => error instanceof Refusal || reportError(error));
  lastChange.watch(refresh);
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}

/** Hand over what an earlier release kept in this browser. If that fails, the next page tries again. */
async function moveOver() {
  const kept = belongings(me.server);
  if (!kept) return;
  if (await tabThatIsMoving()) return refresh();
  movingSince.set(Date.now());
  try {
    await join(kept.name);
    const { moved } = await api("/api/me/belongings", { body: kept.body, player: me.id });
    kept.handedOver(moved);
    await refresh();
  } finally {
    movingSince.set(0);
  }
}

/** Tabs that are restored together would each make a player. Resolves to whether there was one to wait for. */
async function tabThatIsMoving() {
  const isMoving = () => Math.abs(Date.now() - movingSince.get()) < LONGEST_WAIT_FOR_A_TAB_MS;
  const was = isMoving();
  while (isMoving()) await pause(50);
  return was;
}

/** Make a player, unless there is one by now. @param {string} name */
async function join(name) {
  if (me.id) return;
  joining ??= api("/api/me")
    .then((found) => (found.id ? found : api("/api/players", { body: { name } })))
    .then((found) => changeMe({ ...found, name: me.name || found.name }))
    .finally(() => (joining = undefined));
  await joining;
}

/** Call the server as this page's player, who is made first if need be. Throws a Refusal.
 * @param {string} path @param {Request} [request] */
export async function asPlayer(path, request = {}) {
  await joined();
  return api(path, { ...request, player: me.id });
}

/** Resolves once this page has a player. Throws a Refusal. */
export async function joined() {
  await met;
  await join(me.name);
}

/** Note a change that the server has made, and tell the other tabs. @param {Partial<typeof me>} change */
export function changeMe(change) {
  changes++;
  Object.assign(me, change);
  lastChange.set(Math.random());
}

/** Ask the server again. @returns {Promise<void>} */
export async function refresh() {
  const before = changes;
  const found = await api("/api/me", { player: me.id }).catch((error) => void ignored(error));
  if (!found) return;
  if (changes !== before) return refresh();
  // The page's player has been signed out, and nothing of theirs may stay on the screen.
  if (me.id && found.id !== me.id) return location.reload();
  const was = JSON.stringify(me);
  if (JSON.stringify(Object.assign(me, found)) !== was) news.dispatchEvent(new Event("change"));
}

/** Hear of changes that were made in another tab, or on another device while this page was hidden.
 * @param {() => void} changed */
export const watchMe = (changed) => news.addEventListener("change", changed);

let renaming = Promise.resolve();
let wanted = "";

/** It may be called for each letter typed: only the latest name is sent. @param {string} name */
export function rename(name) {
  changes++;
  me.name = name;
  const send = async () => {
    await met;
    if (wanted !== name) return;
    await asPlayer("/api/me/name", { method: "PUT", body: { name } });
    if (wanted === name) changeMe({ name });
  };
  wanted = name;
  renaming = renaming.then(send, send);
  return renaming;
}

/** The first name that someone sits down with becomes theirs. A later one is only for that table. @param {string} name */
export async function nameIfNameless(name) {
  if (!me.name && name) await rename(name);
}

/** @param {unknown} error */
export function ignored(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));
