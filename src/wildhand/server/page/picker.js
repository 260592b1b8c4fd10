// What stands below the fields: the deck, or for a hold'em seat the grid.

import { Deck } from "./cards.js";
import { button, byId, make, refill } from "./dom.js";
import { Grid } from "./grid.js";
import { percent, words } from "./words.js";

export class Picker {
  /**
   * @param {ReadAnswer} read
   * @param {(card: string, isUsed: boolean) => void} pick
   * @param {(weights: Record<string, number>) => void} paint
   * @param {(onGrid: boolean) => void} choose
   */
  constructor(read, pick, paint, choose) {
    const say = words();
    const weights = [1, 0.75, 0.5, 0.25].map((weight) => make("option", { value: `${weight}` }, percent(weight, 0)));
    this.brush = make("select", { id: "brush", "aria-label": say.weight }, ...weights);
    this.deck = new Deck(read.deck, pick);
    this.grid = read.grid && new Grid(read.grid, () => Number(this.brush.value), paint);
    this.heading = make("h2");
    this.modes = [say.cards, say.range].map((name, at) => button({ id: `mode-${at}` }, () => choose(at === 1), name));
    this.switch = make("span", { class: "switch" }, ...this.modes);
    const head = make("div", { class: "head" }, this.heading, this.brush, this.switch);
    refill(byId("picker"), head, this.deck.element, this.grid?.element);
  }

  /** @type {(field: Field, wantsGrid: boolean) => void} */
  showFor(field, wantsGrid) {
    const hasGrid = this.grid !== null && typeof field.key === "number";
    const onGrid = hasGrid && wantsGrid;
    this.heading.textContent = words().pickFor(field.label);
    this.switch.hidden = !hasGrid;
    this.brush.hidden = !onGrid;
    this.deck.element.hidden = onGrid;
    if (this.grid) this.grid.element.hidden = !onGrid;
    for (const [at, mode] of this.modes.entries()) mode.setAttribute("aria-pressed", String(at === Number(onGrid)));
  }
}
