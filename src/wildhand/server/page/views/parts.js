// The pieces that several answers are made of.

import { state, update } from "../state.js";
import { inWords, percent, words } from "../words.js";
import { faces } from "./cards.js";
import { html } from "./html.js";

/** @type {(text: string, extra?: View) => View} */
export function heading(text, extra) {
  return html`<div class="head"><h2>${text}</h2>${extra}</div>`;
}

/**
 * For the heading of a list of `count`, which shows only its best few unless this is pressed.
 * @param {number} count
 */
export function showAllButton(count) {
  const onClick = () => update({ showsAll: !state.showsAll });
  return html`<button id="show-all" class="quiet" aria-pressed=${state.showsAll} onClick=${onClick}>
    ${state.showsAll ? words().showBest : words().showAll(count)}
  </button>`;
}

/** @param {string} side the server's name for one half of a split pot */
export function sideInWords(side) {
  return side === "high" || side === "low" ? words()[side] : (words().sides[side] ?? inWords(side));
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
  const text = meaning.folded
    ? say.folded
    : meaning.range
      ? meaning.player
      : !meaning.cards.length && (meaning.player === "dealt" ? say.dealt : say.anyCards);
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

/**
 * With only the digits that its standard error leaves some meaning to.
 * @type {(amount: number, error: number) => string}
 */
export function sampledChips(amount, error) {
  const digits = Math.max(0, Math.min(2, -Math.ceil(Math.log10(2 * error))));
  return `≈ ${amount.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits })}`;
}

/**
 * Whether anything of it was called.
 * @param {Schemas["OpenPotAnswer"]} pot
 */
export function isContested({ amount, returned }) {
  return amount > returned;
}

/**
 * A bet that nobody called has a row of its own.
 * @type {(pots: Schemas["OpenPotAnswer"][], paid?: {payouts: number[]}[]) => View}
 */
export function potsTable(pots, paid) {
  const say = words();
  /** @type {(name: string, amount: number, whose: string) => View} */
  const row = (name, amount, whose) => html`<tr><th>${name}</th><td>${chips(amount)}</td><td>${whose}</td></tr>`;
  const rows = pots.map((pot, number) => {
    const { amount, seats, returned } = pot;
    const shares = paid?.[number]?.payouts.flatMap((won, seat) =>
      won ? say.paidTo(chips(won - returned), say.seat(seat)) : [],
    );
    return [
      isContested(pot) && row(say.pot(number), amount - returned, shares?.join("; ") ?? say.seats(seats)),
      returned > 0 && row(say.returned, returned, say.seats(seats)),
    ];
  });
  return html`<table id="pots"><tbody>${rows}</tbody></table>`;
}
