// Menus and text inputs, each of which shows one part of the spot.

import { finishTyping, set, type } from "../actions.js";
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
    <select id="setting-${name}" value=${textOf(state.spot, name)} onChange=${onChange} ...${attributes}>
      ${groups ?? options(choices)}
    </select>`;
}

/** Whether the text that is about to be typed takes the place of all that its field has. */
let replacesAll = false;

/** @param {InputEvent} event */
function onBeforeInput({ currentTarget, isComposing }) {
  const { value, selectionStart, selectionEnd } = /** @type {HTMLInputElement} */ (currentTarget);
  replacesAll = !isComposing && value !== "" && selectionStart === 0 && selectionEnd === value.length;
}

/** @type {(key: Key, attributes: object) => View} */
export function textInput(key, attributes) {
  const onInput = (/** @type {InputEvent} */ event) => {
    type(key, valueIn(event), { isComposing: Boolean(event.isComposing), replacesAll });
    replacesAll = false;
  };
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && finishTyping();
  // A field that is taken off the page loses the focus in the middle of drawing, when nothing may be drawn.
  const onBlur = () => queueMicrotask(finishTyping);
  const handlers = { onbeforeinput: onBeforeInput, onInput, oncompositionend: onInput, onKeyDown, onBlur };
  return html`<input value=${textOf(state.spot, key)} ...${handlers} ...${AS_TYPED} ...${attributes} />`;
}
