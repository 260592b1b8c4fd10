// Asks the server. Every figure on the page comes from here.

import { pause, Refusal, requestText } from "./requests.js";
import { words } from "./words.js";

const RETRY_MILLISECONDS = 1500;
const SLOW_MILLISECONDS = 3000;

/** After so long, a request is given up and made again. It grows by the server's own limit, once that is known. */
let patienceMilliseconds = 8000;
/** @type {Map<object, string>} What is wrong with each request that is under way. */
const troubles = new Map();

/** @param {number} seconds */
export function allowFor(seconds) {
  patienceMilliseconds += 1000 * Math.min(seconds, 3600);
}

/**
 * While the server is away, busy, failing or silent, it says so and keeps asking. Once `signal` is aborted it throws.
 * @template {keyof Paths} Route
 * @param {Route} route
 * @param {RequestOf<Route>} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<AnswerOf<Route>>}
 */
export async function ask(route, body, signal = new AbortController().signal) {
  const json = requestText(body);
  const options = body ? { method: "POST", headers: { "Content-Type": "application/json" }, body: json } : {};
  const slow = setTimeout(() => troubles.has(options) || report(options, words().slow), SLOW_MILLISECONDS);
  try {
    for (;;) {
      const { response, answer, isLate } = await send(route, options, signal);
      signal.throwIfAborted();
      if (response?.ok && answer) return answer;
      if (response && [413, 422].includes(response.status) && typeof answer?.detail === "string")
        throw new Refusal(answer);
      report(options, isLate ? words().silent : troubleWith(response));
      await pause(RETRY_MILLISECONDS, signal);
    }
  } finally {
    clearTimeout(slow);
    report(options, null);
  }
}

/**
 * Older browsers cannot join two signals, so this does.
 * @type {(route: string, options: RequestInit, signal: AbortSignal) => Promise<{response: Response | null, answer: any, isLate: boolean}>}
 */
async function send(route, options, signal) {
  signal.throwIfAborted();
  const request = new AbortController();
  const stop = () => request.abort();
  const limit = setTimeout(stop, patienceMilliseconds);
  signal.addEventListener("abort", stop);
  // The address is relative, so that the page also works under a proxy's prefix.
  const response = await fetch(`.${route}`, { ...options, signal: request.signal }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  clearTimeout(limit);
  signal.removeEventListener("abort", stop);
  return { response, answer, isLate: request.signal.aborted };
}

/** @param {Response | null} response */
function troubleWith(response) {
  if (!response) return words().away;
  return [429, 503].includes(response.status) ? words().busy : words().failed(response.status);
}

/**
 * The notice stands outside the calculator, which cannot be drawn until the first request is answered.
 * @type {(request: object, trouble: string | null) => void}
 */
function report(request, trouble) {
  if (trouble) troubles.set(request, trouble);
  else troubles.delete(request);
  const [text = ""] = troubles.values();
  const notice = /** @type {HTMLElement} */ (document.getElementById("away"));
  notice.hidden = !text;
  if (notice.textContent !== text) notice.textContent = text;
}
