// What to keep before a draw, and the pay table by which that is judged.

import { games } from "../games.js";
import { inWords, percent, words } from "../words.js";
import { cardInWords, cardText, face } from "./cards.js";
import { html } from "./html.js";
import { bar, greatestError, heading, note } from "./parts.js";

const HOLDS_SHOWN = 6;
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

/** @type {(holds: Hold[], pays: boolean, read: ReadAnswer) => View} */
export function holdsView(holds, pays, read) {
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
    const figure = (isClose[place] ? "≈ " : "") + (pays ? hold.value.toFixed(4) : percent(hold.value, 1, false));
    return bar(label, [pays ? hold.value / (holds[0].value || 1) : hold.value], figure, place ? "hold" : "hold main");
  });
  const rest = rows.slice(HOLDS_SHOWN);
  return [
    heading(say.holds),
    note(pays ? say.paysNote : say.rivalNote(greatestError(holds))),
    !pays && !read.players[1].cards.length && note(say.rivalUnknown),
    rows.slice(0, HOLDS_SHOWN),
    rest.length > 0 && html`<details><summary>${say.otherHolds(rest.length)}</summary>${rest}</details>`,
    isClose.includes(true) && note(say.closeHolds),
  ];
}

/** @param {string} name */
export function payTableView(name) {
  const rows = Object.entries(games.pay_lines[name]).map(
    ([line, pay]) => html`<tr><th>${inWords(line)}</th><td>${pay}</td></tr>`,
  );
  return [heading(words().payTable), html`<table><tbody>${rows}</tbody></table>`];
}
