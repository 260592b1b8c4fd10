// Menus and text inputs, each of which shows one part of the spot.

import { set, type } from "../actions.js";
import { CHOICES, choiceInWords, familyOf } from "../games.js";
import { textOf } from "../spot.js";
import { state } from "../state.js";
import { inWords } from "../words.js";
import { html, valueIn } from "./html.js";

const AS_TYPED = { autocomplete: "off", autocapitalize: "off", spellcheck: false };

/** @type {(name: Setting, attributes?: object) => View} */
export function menu(name, attributes) {
  const choices = CHOICES[name] ?? [];
  const options = (/** @type {string[]} */ values) =>
    values.map((value) => html`<option key=${value} value=${value}>${choiceInWords(value)}</option>`);
  const families = name === "variant" || name === "play" ? [...new Set(choices.map(familyOf))] : null;
  const groups = families?.map(
    (family) =>
      html`<optgroup label=${inWords(family)}>${options(choices.filter((each) => familyOf(each) === family))}</optgroup>`,
  );
  const onChange = (/** @type {Event} */ event) => set(name, valueIn(event));
  return html`
    <select id="setting-${name}" value=${state.spot[name]} onChange=${onChange} ...${attributes}>
      ${groups ?? options(choices)}
    </select>`;
}

/** @type {(key: Key, attributes: object) => View} */
export function textInput(key, attributes) {
  const onInput = (/** @type {InputEvent} */ event) => type(key, valueIn(event), Boolean(event.isComposing));
  return html`
    <input value=${textOf(state.spot, key)} onInput=${onInput} oncompositionend=${onInput} ...${AS_TYPED} ...${attributes} />`;
}
