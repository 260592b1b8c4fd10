// Asks the server. Every answer on the page comes from here.

import { byId } from "./dom.js";
import { words } from "./words.js";

const RETRY_MILLISECONDS = 1500;

/** Bad input, in the page's language. The message may start with the name of the field at fault. */
export class Refusal extends Error {
  /** @param {{detail: string, field: string | null}} answer */
  constructor({ detail, field }) {
    super(detail);
    this.field = field ?? "";
  }
}

/**
 * While the server is away or busy, it says so and keeps asking. Once `signal` is aborted it never answers.
 * @template {keyof Answers} Route
 * @param {Route} route
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answers[Route]>}
 */
export async function ask(route, body, signal) {
  const json = JSON.stringify({ ...body, language: document.documentElement.lang });
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: json };
  const notice = byId("away");
  for (;;) {
    const response = await fetch(route, { ...(body && post), signal }).catch(() => null);
    const answer = await response?.json().catch(() => null);
    signal?.throwIfAborted();
    notice.hidden = Boolean(response && answer && response.status < 500);
    if (notice.hidden) {
      if (response?.ok) return answer;
      throw new Refusal(answer);
    }
    const text = answer && response?.status === 503 ? words().busy : words().away;
    if (notice.textContent !== text) notice.textContent = text;
    await new Promise((resume) => setTimeout(resume, RETRY_MILLISECONDS));
  }
}

/**
 * Resolves after a pause, unless something newer has come by then.
 * @type {(milliseconds: number, signal?: AbortSignal) => Promise<void>}
 */
export async function pause(milliseconds, signal) {
  await new Promise((resume) => setTimeout(resume, milliseconds));
  signal?.throwIfAborted();
}
