// What asking has in common, whether a server answers or a worker.

/** Bad input, in the page's language. The message may start with the name of the field at fault. */
export class Refusal extends Error {
  /** @param {Schemas["Refusal"]} answer */
  constructor({ detail, field }) {
    super(detail);
    this.field = field ?? "";
  }
}

/** @param {unknown} body */
export function requestText(body) {
  return JSON.stringify(Object.assign({ language: document.documentElement.lang }, body));
}

/**
 * Resolves after a pause, and throws if `signal` is aborted by then.
 * @type {(milliseconds: number, signal: AbortSignal) => Promise<void>}
 */
export async function pause(milliseconds, signal) {
  await new Promise((resume) => setTimeout(resume, milliseconds));
  signal.throwIfAborted();
}
