// The map of a seat's equity after each next card. Its buttons follow from the spot, and only its figures from the server.

import { focus } from "../actions.js";
import { deckOf, sizesOf } from "../games.js";
import { cardsOf, fieldAt, meaningOf } from "../meanings.js";
import { dealToBoard } from "../picks.js";
import { fieldsOf } from "../spot.js";
import { state, update } from "../state.js";
import { percent, words } from "../words.js";
import { buttonGrid, bySuits, cardInWords, cardText } from "./cards.js";
import { html, valueIn } from "./html.js";
import { greatestError, heading, note } from "./parts.js";

export function hasNextCards() {
  const board = fieldAt("board");
  const count = board && state.spot.boards === "one" ? cardsOf(board).length : 0;
  return count >= 3 && count < sizesOf(state.spot).board;
}

/** Each card is coloured by how far it moves the seat's equity. */
export function nextCardsView() {
  const [say, panel, fields] = [words(), state.panels["next-cards"], fieldsOf(state.spot)];
  const live = fields.flatMap((field) => (typeof field.key === "number" && !meaningOf(field)?.folded ? field.key : []));
  const seat = live.includes(state.mapSeat) ? state.mapSeat : live[0];
  const onChange = (/** @type {Event} */ event) => update({ mapSeat: Number(valueIn(event)) });
  const menu = html`
    <select id="map-seat" aria-label=${say.nextCard} value=${seat} onChange=${onChange}>
      ${live.map((each) => html`<option value=${each}>${say.seat(each)}</option>`)}
    </select>`;
  const [deck, used] = [deckOf(state.spot).cards, fields.flatMap(cardsOf)];
  const copies = (/** @type {string[]} */ cards, /** @type {string} */ card) =>
    cards.filter((each) => each === card).length;
  const map = buttonGrid(bySuits([...new Set(deck)]), { "aria-label": say.nextCard }, (card, tabindex) => {
    const [name, own] = [html`<b>${cardText(card)}</b>`, { id: `next-${card}`, tabindex }];
    const figure = figureOf(card, seat);
    if (copies(used, card) >= copies(deck, card))
      return html`<button ...${own} aria-label=${cardInWords(card)} aria-disabled="true">${name}·</button>`;
    if (!figure)
      return html`<button ...${own} aria-label=${cardInWords(card)} onClick=${() => deal(card)}>${name}·</button>`;
    return html`
      <button ...${own} aria-label="${cardInWords(card)}: ${percent(figure.equity, 1, figure.exact)}" onClick=${() => deal(card)}
        class=${figure.gain < 0 ? "loss" : "gain"} style=${{ "--share": Math.min(1, 2 * Math.abs(figure.gain)) }}>
        ${name}${percent(figure.equity, 0, figure.exact).slice(0, -1)}
      </button>`;
  });
  return [heading(say.nextCard, menu), map, html`<div class="caption">${panel && captionOf(panel)}</div>`];
}

/**
 * The answer has only the live seats.
 * @type {(card: string, seat: number) => {equity: number, gain: number, exact: boolean} | null}
 */
function figureOf(card, seat) {
  const panel = state.panels["next-cards"];
  if (!panel || "refused" in panel) return null;
  const live = [...panel.read.players.keys()].filter((each) => !panel.read.players[each].folded);
  const own = panel.byCard[card]?.players[live.indexOf(seat)];
  return own
    ? { equity: own.equity, gain: own.equity - panel.now.players[seat].equity, exact: panel.byCard[card].exact }
    : null;
}

/** @param {NonNullable<Panels["next-cards"]>} panel */
function captionOf(panel) {
  if ("refused" in panel) return html`<p class="error">${panel.refused}</p>`;
  const results = Object.values(panel.byCard);
  const error = greatestError(results.flatMap((each) => each.players));
  return note(results.every((each) => each.exact) ? words().exactCards : words().sampledCards(error));
}

/**
 * The last card takes the map away, and the focus then goes to the board.
 * @param {string} card
 */
function deal(card) {
  dealToBoard(card);
  if (!hasNextCards()) focus("slots-board", false);
}
