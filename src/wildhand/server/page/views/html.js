// Templates for Preact. It adds values only as text, so nothing that a user types can become markup.

import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export const html = htm.bind(h);

/** @param {Event} event of an input or a menu */
export function valueIn(event) {
  return /** @type {HTMLInputElement} */ (event.currentTarget).value;
}
