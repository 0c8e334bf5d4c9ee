/** The server said no, or couldn't be reached (status 0). The message is fit to show. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** With a body, the method is POST unless given. `token` is a seat's, and `player` the id of one on this device.
 * @typedef {{method?: string, body?: unknown, token?: string, player?: string | null}} Request */

const PATIENCE_MS = 15_000;
const PASSWORD = "/api/password";

/**
 * Call the server and return its JSON. Throws a Refusal. Asks the user for the host's password if that is needed.
 * @param {string} path
 * @param {Request} [request]
 * @returns {Promise<any>}
 */
export async function api(path, request = {}) {
  const { method, body, token, player } = request;
  const response = await fetch(path, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: {
      ...(body !== undefined && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(player && { "Cardwright-Player": player }),
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(unanswered);
  if (response.ok) return response.status === 204 ? null : response.json().catch(unanswered);
  const answer = await response.json().catch(() => null);
  if (path !== PASSWORD && response.headers.get("WWW-Authenticate")?.includes("password")) {
    if (await givePassword()) return api(path, request);
    throw new Refusal("That needs the host's password. To join someone's table, ask for its link.", 401);
  }
  const plain = typeof answer?.detail === "string";
  throw new Refusal(plain ? answer.detail : `The server refused that (${response.status}).`, response.status);
}

/** An answer can also fail half-way through. @param {Error} error @returns {never} */
function unanswered({ name }) {
  const isSlow = name === "TimeoutError" || name === "AbortError";
  const why = isSlow ? "The server is slow to answer." : "The server can't be reached.";
  throw new Refusal(`${why} ${isSlow ? "Wait a moment" : "Check your connection"} and try again.`, 0);
}

/** Resolves to whether the user gave the right one. */
export async function givePassword() {
  const { askForPassword } = await import("./password.js");
  return askForPassword((password) => api(PASSWORD, { body: { password } }).then(() => "", reasonOf));
}

/** What to tell the user about a refusal. Any other error is a fault of ours, and is thrown on. @param {unknown} error */
export function reasonOf(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}
