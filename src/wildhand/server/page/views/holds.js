// What to keep before a draw, and the pay table by which that is judged.

import { games } from "../games.js";
import { state } from "../state.js";
import { inWords, percent, words } from "../words.js";
import { cardInWords, cardText, face } from "./cards.js";
import { html } from "./html.js";
import { bar, greatestError, heading, note, showAllButton } from "./parts.js";

const HOLDS_SHOWN = 6;
/** A low is named among those that a hold makes only with at least this chance. */
const FAIR_CHANCE = 0.01;
/** Two samples that differ by fewer standard errors than this may stand in the wrong order. */
const CLOSE_ERRORS = 2;

/** @typedef {Schemas["HoldAnswer"]} Hold */

/** @type {(hold: Hold, inText?: (card: string) => string) => string} */
export function adviceOf({ keep, discard }, inText = cardText) {
  if (!discard.length) return words().standPat;
  return keep.length ? words().keep(keep.map(inText).join(" ")) : words().keepNothing;
}

/** @type {(one: Hold, other: Hold | undefined) => boolean} */
function areClose(one, other) {
  return other !== undefined && Math.abs(one.value - other.value) < CLOSE_ERRORS * Math.hypot(one.stderr, other.stderr);
}

/**
 * The best few. An object puts the keys that are digits first, which is their order anyway.
 * @param {Hold} hold
 */
function lowsOf({ makes }) {
  const likely = Object.entries(makes ?? {}).filter(([, share]) => share >= FAIR_CHANCE);
  const named = likely
    .slice(0, 3)
    .map(
      ([name, share]) => `${name.length > 1 ? inWords(name).toLowerCase() : words().lowTo(name)} ${percent(share, 0)}`,
    );
  return makes && html`<small class="makes">${words().makes(named)}</small>`;
}

/** @type {(answer: {holds: Hold[], pays: boolean, draws: number, read: ReadAnswer}) => View} */
export function holdsView({ holds, pays, draws, read }) {
  const say = words();
  const isClose = holds.map((hold, place) => areClose(hold, holds[place - 1]) || areClose(hold, holds[place + 1]));
  const rows = holds.map((hold, place) => {
    const kept = [...hold.keep];
    const cards = read.players[0].cards.map((card) =>
      face(card, kept.includes(card) && kept.splice(kept.indexOf(card), 1) ? "" : "out"),
    );
    const label = html`
      <span class="cards" role="img" aria-label=${adviceOf(hold, cardInWords)}>${cards}</span>
      <small class="words" aria-hidden="true">${adviceOf(hold)}</small>`;
    const figure = (isClose[place] ? "≈ " : "") + (pays ? hold.value.toFixed(4) : percent(hold.value, 1, !hold.stderr));
    const shares = [pays ? hold.value / (holds[0].value || 1) : hold.value];
    return [bar(label, shares, figure, place ? "hold" : "hold main"), lowsOf(hold)];
  });
  const shown = state.showsAll ? holds : holds.slice(0, HOLDS_SHOWN);
  const method = shown.some((hold) => hold.stderr) ? say.sampledHolds(greatestError(shown)) : say.exactHolds;
  return [
    heading(say.holds, showAllButton(holds.length)),
    note(pays ? say.paysNote : `${say.rivalNote(draws)} ${method}`),
    !pays && !state.spot.against.trim() && note(say.rivalUnknown),
    rows.slice(0, shown.length),
    isClose.slice(0, shown.length).includes(true) && note(say.closeHolds),
  ];
}

/** @param {string} name */
export function payTableView(name) {
  const rows = Object.entries(games.pay_lines[name]).map(
    ([line, pay]) => html`<tr><th>${inWords(line)}</th><td>${pay}</td></tr>`,
  );
  return [heading(words().payTable), html`<table><tbody>${rows}</tbody></table>`];
}
