// How cards look, and grids of buttons. A card is the server's name for it, such as "Th" or "W".

import { inWords, words } from "../words.js";
import { html } from "./html.js";

/** @type {Record<string, string>} Each is followed by the selector that keeps it from becoming an emoji. */
const SYMBOLS = { s: "♠\ufe0e", h: "♥\ufe0e", d: "♦\ufe0e", c: "♣\ufe0e" };
/** @type {Record<string, [number, number]>} Rows down and columns to the right. */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** @param {string} card */
export function cardInWords(card) {
  return card === "W" ? words().joker : words().card(card[0].replace("T", "10"), inWords(card[1]));
}

/** @param {string} card */
export function cardText(card) {
  return card === "W" ? "★" : card[0] + SYMBOLS[card[1]];
}

/** @param {string} card */
export function faceParts(card) {
  return html`<b>${card[0]}</b><i>${card === "W" ? "★" : SYMBOLS[card[1]]}</i>`;
}

/** @type {(card: string, look?: string) => View} */
export function face(card, look = "") {
  return html`<span class="card suit-${card.at(-1)} ${look}" role="img" aria-label=${cardInWords(card)}>${faceParts(card)}</span>`;
}

/** @type {(card: string, text: string, spoken: string) => View} */
export function standingFor(card, text, spoken) {
  return html`<span class="stands">${face(card, "wild")}<small role="img" aria-label="= ${spoken}">=${text}</small></span>`;
}

/** @param {string[]} cards */
export function faces(cards) {
  return html`<span class="cards">${cards.map((card) => face(card))}</span>`;
}

/**
 * A row for each suit, aces first, and one for any jokers.
 * @param {string[]} deck ascending
 */
export function bySuits(deck) {
  return [..."shdcW"].map((suit) => deck.filter((card) => card.endsWith(suit)).reverse()).filter((row) => row.length);
}

/**
 * Rows of buttons that are one stop for Tab, within which the arrow keys move.
 * @param {string[][]} rows
 * @param {object} attributes of the whole
 * @param {(name: string, tabIndex: number) => View} button
 */
export function buttonGrid(rows, attributes, button) {
  const lines = rows.map(
    (names, row) => html`<div>${names.map((name, column) => button(name, row || column ? -1 : 0))}</div>`,
  );
  // With another shape it is made anew, since its stop for Tab may be gone.
  const shape = rows.map((names) => names.length).join();
  return html`
    <div key=${shape} class="button-grid" role="group" style=${{ "--columns": rows[0].length }}
      onfocusin=${keepTabStop} onKeyDown=${moveByArrows} ...${attributes}>${lines}</div>`;
}

/** @param {FocusEvent} event */
function keepTabStop({ currentTarget, target }) {
  for (const cell of /** @type {Element} */ (currentTarget).querySelectorAll("button"))
    cell.tabIndex = cell === target ? 0 : -1;
}

/** @param {KeyboardEvent} event */
function moveByArrows(event) {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const rows = [.../** @type {Element} */ (event.currentTarget).children].map((line) => [
    ...line.querySelectorAll("button"),
  ]);
  const cell = /** @type {HTMLButtonElement} */ (event.target);
  const row = rows.findIndex((cells) => cells.includes(cell));
  const cells = rows[row + step[0]] ?? rows[row];
  cells[Math.max(0, Math.min(cells.length - 1, rows[row].indexOf(cell) + step[1]))].focus();
}
