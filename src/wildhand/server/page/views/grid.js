// The grid of hold'em hands. A stroke over it, a tap or a key paints classes, and the server turns that into text.
//
// A finger that moves up or down scrolls the page: the browser then cancels the pointer, and the stroke is dropped.

import { faultOf, fieldAt, meaningOf, weightsOf } from "../meanings.js";
import { state, update } from "../state.js";
import { paint } from "../strokes.js";
import { percent, words } from "../words.js";
import { buttonGrid } from "./cards.js";
import { html } from "./html.js";
import { note } from "./parts.js";

const STEP_PIXELS = 12;

/** @type {(classes: string[][], seat: Field) => View} */
export function grid(classes, seat) {
  const [weights, isLocked] = [shownWeights(), Boolean(meaningOf(seat)?.error)];
  const handlers = { onPointerDown, onPointerMove, onPointerUp, onPointerCancel, onClick };
  const cells = buttonGrid(
    classes,
    { id: "grid", "aria-label": words().range, ...(!isLocked && handlers) },
    (name, tabIndex) => {
      const weight = weights[name] ?? 0;
      return html`
      <button class=${name[0] === name[1] ? "pair" : ""} value=${name} tabindex=${tabIndex} style=${{ "--share": weight }}
        aria-pressed=${weight === 1 || (weight > 0 && "mixed")} aria-disabled=${isLocked || undefined}
        title=${weight > 0 && weight < 1 ? percent(weight, 0) : ""}>${name}</button>`;
    },
  );
  return [cells, isLocked && faultOf(seat) && note(words().mendToPaint)];
}

/**
 * The seat's range, with the strokes that wait for the server and the one being made.
 * @returns {Weights}
 */
function shownWeights() {
  const seat = fieldAt(state.cursor.key);
  const waiting = state.strokes.map(({ key, weights }) => key === seat?.key && weights);
  return Object.assign({}, weightsOf(seat && meaningOf(seat)), ...waiting, state.stroke?.weights);
}

/** @param {EventTarget | null} target */
function classOf(target) {
  return target instanceof HTMLButtonElement && target.closest("#grid") ? target.value : null;
}

/**
 * A stroke that starts on a class which already has the brush's weight erases.
 * @param {string} name
 */
function weightFrom(name) {
  return shownWeights()[name] === state.brush ? 0 : state.brush;
}

/** @param {PointerEvent} event */
function onPointerDown({ target, button, isPrimary, pointerId, clientX: x, clientY: y }) {
  const name = classOf(target);
  if (button || !name || !isPrimary) return onPointerCancel();
  /** @type {Element} */ (target).setPointerCapture(pointerId);
  update({ stroke: { weight: weightFrom(name), weights: { [name]: weightFrom(name) }, x, y } });
}

/** @param {PointerEvent} event */
function onPointerMove({ clientX: x, clientY: y }) {
  const { stroke } = state;
  if (!stroke) return;
  // A quick pointer skips cells, so the way from where it was is walked.
  const [right, down, weights] = [x - stroke.x, y - stroke.y, { ...stroke.weights }];
  const steps = Math.ceil(Math.hypot(right, down) / STEP_PIXELS);
  for (let step = 1; step <= steps; step++) {
    const name = classOf(
      document.elementFromPoint(stroke.x + (right * step) / steps, stroke.y + (down * step) / steps),
    );
    if (name) weights[name] = stroke.weight;
  }
  update({ stroke: { ...stroke, weights, x, y } });
}

function onPointerUp() {
  if (state.stroke) paint(state.stroke.weights);
}

function onPointerCancel() {
  update({ stroke: null });
}

/**
 * That of a key. A pointer's click has been painted already.
 * @param {MouseEvent} event
 */
function onClick({ target, detail }) {
  const name = classOf(target);
  if (name && !detail) paint({ [name]: weightFrom(name) });
}
