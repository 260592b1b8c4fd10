// Starts the worker and gives it one question at a time. After a failure, the next question starts a new worker.

import { hideNotice, showProgress, showTrouble } from "./notice.js";

/** The smallest module with a SIMD instruction: one function, which returns `i8x16.splat(0)`. */
const SIMD_MODULE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

/** @type {Set<{route: string, text: string, resolve: (reply: SiteReply) => void}>} In the order of asking. */
const waiting = new Set();
/** @type {{question: Parameters<typeof waiting.add>[0], token: string} | null} */
let running = null;
/** @type {Worker | null} */
let worker = null;
let isReady = false;
let usesTokens = true;

/**
 * Once `signal` is aborted it throws, and the worker drops the question.
 * @type {(route: string, text: string, signal: AbortSignal) => Promise<SiteReply>}
 */
export function replyTo(route, text, signal) {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const question = { route, text, resolve };
    signal.addEventListener("abort", () => {
      waiting.delete(question);
      if (running?.question === question) URL.revokeObjectURL(running.token);
      reject(signal.reason);
    });
    waiting.add(question);
    if (worker) sendNext();
    else start();
  });
}

function start() {
  const canRun = globalThis.WebAssembly?.validate(new Uint8Array(SIMD_MODULE)) && "DecompressionStream" in globalThis;
  if (!canRun) return showTrouble("browser");
  showProgress(0);
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = () => fail("download");
  worker.onmessage = (/** @type {MessageEvent<WorkerNews>} */ { data }) => {
    if ("trouble" in data) fail(data.trouble);
    else if ("progress" in data) showProgress(data.progress);
    else finish(data.reply);
  };
}

/**
 * A busy worker reads no messages, and shared memory needs headers that a plain host does not send. So a question
 * comes with the address of an empty blob. The worker keeps reading that, and stops once it is revoked.
 */
function sendNext() {
  const [question] = waiting;
  if (running || !isReady || !question) return;
  running = { question, token: URL.createObjectURL(new Blob()) };
  /** @type {WorkerQuestion} */
  const message = { route: question.route, text: question.text, token: usesTokens ? running.token : null };
  worker?.postMessage(message);
}

/** @param {SiteReply | null} reply is null when the worker has just started, or has dropped a question. */
function finish(reply) {
  hideNotice();
  if (running && reply) {
    waiting.delete(running.question);
    running.question.resolve(reply);
    setTimeout(keepForOffline);
  }
  // A worker that drops a question which is still wanted cannot read blobs in this browser.
  if (running && waiting.has(running.question)) usesTokens = false;
  release();
  isReady = true;
  sendNext();
}

/** @param {SiteTrouble} trouble */
function fail(trouble) {
  worker?.terminate();
  [worker, isReady] = [null, false];
  release();
  showTrouble(trouble);
}

function release() {
  if (running) URL.revokeObjectURL(running.token);
  running = null;
}

/** It waits until no question is open, since its downloads would slow theirs. Without HTTPS there is no such worker. */
function keepForOffline() {
  if (!waiting.size) navigator.serviceWorker?.register("offline.js").catch(() => {});
}

start();
