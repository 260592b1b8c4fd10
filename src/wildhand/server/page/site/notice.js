// Tells how far the download is, or what has failed. notice.html has the elements.

import { languageInAddress, words } from "../words.js";

const notice = /** @type {HTMLElement} */ (document.getElementById("loading"));
const [text, bar, button] = /** @type {[HTMLElement, HTMLProgressElement, HTMLElement]} */ ([...notice.children]);

// This module may run before the page has chosen its language.
document.documentElement.lang = languageInAddress();

/** @param {number} share of the bytes that have arrived */
export function showProgress(share) {
  show(words().loading, false);
  bar.value = share;
}

/** @param {SiteTrouble} trouble */
export function showTrouble(trouble) {
  show(words().troubles[trouble], true);
}

export function hideNotice() {
  notice.hidden = !isBroken();
}

/** @type {(message: string, isTrouble: boolean) => void} */
function show(message, isTrouble) {
  if (isBroken()) return;
  if (text.textContent !== message) text.textContent = message;
  button.textContent = words().tryAgain;
  [notice.hidden, bar.hidden, button.hidden] = [false, isTrouble, !isTrouble];
}

/** If the page's own files did not load, the message about that must stay. */
function isBroken() {
  return notice.className === "broken";
}
