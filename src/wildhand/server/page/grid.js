// The grid of hold'em hands. A stroke over it, or a key, paints classes; the server turns that into text.

import { buttonGrid } from "./cards.js";
import { make, withShare } from "./dom.js";
import { percent, words } from "./words.js";

const STEP_PIXELS = 12;

export class Grid {
  /**
   * @param {string[][]} rows of classes
   * @param {() => number} brush the weight to paint
   * @param {(weights: Record<string, number>) => void} paint
   */
  constructor(rows, brush, paint) {
    /** @type {Map<string, HTMLButtonElement>} */
    this.cells = new Map();
    /** @type {Record<string, number>} */
    this.weights = {};
    /** @type {{weight: number, painted: Record<string, number>} | null} */
    this.stroke = null;
    const cellOf = (/** @type {string} */ name) => {
      const cell = make("button", { type: "button", class: name[0] === name[1] ? "pair" : false, value: name }, name);
      this.cells.set(name, cell);
      return cell;
    };
    this.element = buttonGrid(
      rows.map((row) => row.map(cellOf)),
      words().range,
    );
    this.element.id = "grid";

    // A stroke that starts on a class which already has the brush's weight erases.
    const touch = (/** @type {EventTarget | null} */ target) => {
      if (!(target instanceof HTMLButtonElement && this.element.contains(target))) return;
      this.stroke ??= { weight: this.weights[target.value] === brush() ? 0 : brush(), painted: {} };
      this.stroke.painted[target.value] = this.stroke.weight;
      this.show(this.weights);
    };
    const finish = () => {
      const painted = this.stroke?.painted;
      this.stroke = null;
      if (painted) paint(painted);
    };
    let last = { clientX: 0, clientY: 0 };
    this.element.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      last = event;
      touch(event.target);
      if (event.target instanceof Element) event.target.setPointerCapture(event.pointerId);
    });
    this.element.addEventListener("pointermove", (event) => {
      // A quick pointer skips cells, so the way from where it was is walked.
      const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
      const steps = this.stroke ? Math.ceil(Math.hypot(right, down) / STEP_PIXELS) : 0;
      for (let step = 1; step <= steps; step++) {
        touch(document.elementFromPoint(last.clientX + (right * step) / steps, last.clientY + (down * step) / steps));
      }
      last = event;
    });
    this.element.addEventListener("lostpointercapture", finish);
    this.element.addEventListener("click", (event) => {
      if (event.detail) return; // a pointer's click has been painted already
      touch(event.target);
      finish();
    });
  }

  /** @param {Record<string, number>} weights by class */
  show(weights) {
    this.weights = weights;
    for (const [name, cell] of this.cells) {
      const weight = this.stroke?.painted[name] ?? weights[name] ?? 0;
      withShare(cell, weight).setAttribute("aria-pressed", weight === 1 ? "true" : weight ? "mixed" : "false");
      cell.title = weight && weight < 1 ? percent(weight, 0) : "";
    }
  }
}
