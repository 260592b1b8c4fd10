// The deck to click, or for a hold'em seat the grid.

import { moveCursor } from "../actions.js";
import { pick } from "../edits.js";
import { fieldsOf } from "../spot.js";
import { piecesOf, shownMeaningOf, state, targetFrom, update } from "../state.js";
import { percent, words } from "../words.js";
import { buttonGrid, bySuits, cardInWords, faceParts } from "./cards.js";
import { grid } from "./grid.js";
import { html, valueIn } from "./html.js";

const BRUSHES = [1, 0.75, 0.5, 0.25];

export function pickerPanel() {
  const [say, { read, cursor }] = [words(), state];
  if (!read) return null;
  const classes = typeof cursor.key === "number" ? read.grid : null;
  const meaning = shownMeaningOf(cursor.key);
  // Text that is at fault and has no card in it is most likely a range.
  const looksLikeRange =
    meaning?.range || (meaning?.error && !piecesOf(cursor.key).some((piece) => read.deck.includes(piece)));
  const onGrid = classes !== null && (cursor.wantsGrid ?? Boolean(looksLikeRange));
  const target = onGrid ? fieldsOf(state.spot).find((field) => field.key === cursor.key) : targetFrom(cursor.key);
  const modes = [say.cards, say.range].map((name, at) => {
    const onClick = () => moveCursor({ ...cursor, wantsGrid: at === 1 });
    return html`<button id="mode-${at}" aria-pressed=${at === Number(onGrid)} onClick=${onClick}>${name}</button>`;
  });
  return html`
    <section key="picker" id="picker" class="panel">
      <div class="head">
        <h2>${target ? say.pickFor(target.label) : say.noRoom}</h2>
        ${onGrid && brushMenu()}
        ${classes && html`<span class="switch">${modes}</span>`}
      </div>
      ${onGrid ? grid(classes) : deck(read)}
    </section>`;
}

function brushMenu() {
  const onChange = (/** @type {Event} */ event) => update({ brush: Number(valueIn(event)) });
  return html`
    <select id="brush" aria-label=${words().weight} value=${state.brush} onChange=${onChange}>
      ${BRUSHES.map((weight) => html`<option value=${weight}>${percent(weight, 0)}</option>`)}
    </select>`;
}

/** @param {ReadAnswer} read */
function deck(read) {
  const used = fieldsOf(state.spot).flatMap((field) => piecesOf(field.key));
  return buttonGrid(bySuits(read.deck), { id: "deck", "aria-label": words().deck }, (card, tabIndex) => {
    const isUsed = used.includes(card);
    // One joker in use greys only one of the two.
    if (isUsed) used.splice(used.indexOf(card), 1);
    return html`
      <button class="card suit-${card.at(-1)} ${read.game.wild_cards.includes(card) ? "wild" : ""}" tabindex=${tabIndex}
        aria-label=${cardInWords(card)} aria-pressed=${isUsed} onClick=${() => pick(card, isUsed)}>${faceParts(card)}</button>`;
  });
}
