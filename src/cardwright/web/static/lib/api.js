/** The server said no, or couldn't be reached (status 0). The message is fit to show. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

const PATIENCE_MS = 15_000;

/**
 * Call the server and return its JSON. Throws a Refusal.
 * @param {string} path
 * @param {{method?: string, body?: unknown, token?: string}} [request] With a body, the method is POST unless given.
 * @returns {Promise<any>}
 */
export async function api(path, { method, body, token } = {}) {
  const response = await fetch(path, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: {
      ...(body !== undefined && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => {
    throw new Refusal("The server can't be reached. Check your connection and try again.", 0);
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  const plain = typeof answer?.detail === "string";
  throw new Refusal(plain ? answer.detail : `The server refused that (${response.status}).`, response.status);
}

/** What to tell the user about a refusal. Any other error is a fault of ours, and is thrown on. @param {unknown} error */
export function reasonOf(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}
