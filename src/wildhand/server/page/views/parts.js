// The pieces that several answers are made of.

import { percent, words } from "../words.js";
import { faces } from "./cards.js";
import { html } from "./html.js";

/** @type {(text: string, extra?: View) => View} */
export function heading(text, extra) {
  return html`<div class="head"><h2>${text}</h2>${extra}</div>`;
}

/** @param {string} text */
export function note(text) {
  return html`<p class="note">${text}</p>`;
}

/** @type {(label: View, shares: number[], figure: string, look?: string) => View} */
export function bar(label, shares, figure, look = "") {
  return html`
    <div class="bar ${look}">
      <span>${label}</span>
      <span class="track">${shares.map((share) => html`<span style=${{ "--share": share }} />`)}</span>
      <span class="figure">${figure}</span>
    </div>`;
}

/** @type {(seats: number[], meaning: FieldAnswer, extra?: View) => View} */
export function seatTitle(seats, meaning, extra) {
  const say = words();
  const text = meaning.folded ? say.folded : meaning.range ? meaning.player : !meaning.cards.length && say.anyCards;
  const held = text ? html`<span class="text">${text}</span>` : faces(meaning.cards);
  return html`<div class="title"><h3>${say.seats(seats)}</h3>${held}${extra}</div>`;
}

/** @param {{stderr: number}[]} figures */
export function greatestError(figures) {
  return percent(Math.max(...figures.map((each) => each.stderr)), 3, false);
}

/** @param {number} amount */
export function chips(amount) {
  const digits = Number.isInteger(amount) ? 0 : 2;
  return amount.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** @type {(pots: {amount: number, seats: number[], payouts?: number[]}[]) => View} */
export function potsTable(pots) {
  const say = words();
  const rows = pots.map(({ amount, seats, payouts }, number) => {
    const paid = payouts?.flatMap((won, seat) => (won ? say.paidTo(chips(won), say.seat(seat)) : []));
    return html`<tr><th>${say.pot(number)}</th><td>${chips(amount)}</td><td>${paid?.join("; ") ?? say.seats(seats)}</td></tr>`;
  });
  return html`<table id="pots"><tbody>${rows}</tbody></table>`;
}
