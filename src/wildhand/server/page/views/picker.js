// The deck to click, or for a hold'em seat the grid.

import { moveCursor } from "../actions.js";
import { nextTarget } from "../dealing_order.js";
import { deckOf } from "../games.js";
import { cardsOf, fieldAt, hasRangeLook } from "../meanings.js";
import { pick } from "../picks.js";
import { fieldsOf } from "../spot.js";
import { state, update } from "../state.js";
import { percent, words } from "../words.js";
import { buttonGrid, bySuits, cardInWords, faceParts } from "./cards.js";
import { grid } from "./grid.js";
import { html, valueIn } from "./html.js";

const BRUSHES = [1, 0.75, 0.5, 0.25];

/** The seat whose grid is shown in place of the deck, if one's is. */
export function gridSeat() {
  const [{ key, wantsGrid }, field] = [state.cursor, fieldAt(state.cursor.key)];
  const hasGrid = field && typeof key === "number" && deckOf(state.spot).grid;
  return hasGrid && (wantsGrid ?? hasRangeLook(field)) ? field : undefined;
}

/** @param {() => void} onFocusIn */
export function pickerPanel(onFocusIn) {
  const [say, { cursor }, seat] = [words(), state, gridSeat()];
  const classes = typeof cursor.key === "number" ? deckOf(state.spot).grid : null;
  const target = seat ?? nextTarget();
  const modes = [say.cards, say.range].map((name, at) => {
    const onClick = () => moveCursor({ ...cursor, wantsGrid: at === 1 });
    return html`<button id="mode-${at}" aria-pressed=${at === Number(Boolean(seat))} onClick=${onClick}>${name}</button>`;
  });
  return html`
    <section key="picker" id="picker" class="panel" onfocusin=${onFocusIn}>
      <div class="head">
        <h2>${target ? say.pickFor(target.label) : say.noRoom}</h2>
        ${seat && brushMenu()}
        ${classes && html`<span class="switch">${modes}</span>`}
      </div>
      ${seat && classes ? grid(classes, seat) : deck()}
    </section>`;
}

function brushMenu() {
  const onChange = (/** @type {Event} */ event) => update({ brush: Number(valueIn(event)) });
  return html`
    <select id="brush" aria-label=${words().weight} value=${state.brush} onChange=${onChange}>
      ${BRUSHES.map((weight) => html`<option value=${weight}>${percent(weight, 0)}</option>`)}
    </select>`;
}

function deck() {
  const used = fieldsOf(state.spot).flatMap(cardsOf);
  return buttonGrid(bySuits(deckOf(state.spot).cards), { id: "deck", "aria-label": words().deck }, (card, tabIndex) => {
    const isUsed = used.includes(card);
    // One joker in use greys only one of the two.
    if (isUsed) used.splice(used.indexOf(card), 1);
    return html`
      <button class="card suit-${card.at(-1)} ${state.read?.game.wild_cards.includes(card) ? "wild" : ""}" tabindex=${tabIndex}
        aria-label=${cardInWords(card)} aria-pressed=${isUsed} onClick=${() => pick(card, isUsed)}>${faceParts(card)}</button>`;
  });
}
