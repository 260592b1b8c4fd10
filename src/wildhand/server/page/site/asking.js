// On the static site this takes the place of server.js. A worker answers, with the operations that the server has.

import { Refusal, requestText } from "../requests.js";
import { replyTo } from "./questions_queue.js";
import { GAMES } from "./release.js";

/** A worker has no time limit to allow for. */
export function allowFor() {}

/** @type {typeof import("../server.js").ask} */
export async function ask(route, body, signal = new AbortController().signal) {
  // This answer was written down with the site, so that the page takes picks while Python is still on its way.
  if (route === "/games") return GAMES;
  const { status, text } = await replyTo(route, requestText(body), signal);
  if (status !== 200) throw new Refusal(JSON.parse(text));
  return JSON.parse(text);
}
