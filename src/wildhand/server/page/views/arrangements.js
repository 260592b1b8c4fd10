// The best ways to set 7 or 13 cards in rows.

import { state } from "../state.js";
import { percent, words } from "../words.js";
import { face, standingFor } from "./cards.js";
import { html } from "./html.js";
import { heading, note, showAllButton } from "./parts.js";

const SETTINGS_SHOWN = 5;

/** @typedef {Schemas["ArrangementAnswer"]} Arrangement */

/** @type {(arrangements: Arrangement[], read: ReadAnswer) => View} */
export function arrangementsView(arrangements, read) {
  const [say, all] = [words(), mostValuableFirst(arrangements)];
  const shown = state.showsAll ? all : all.slice(0, SETTINGS_SHOWN);
  const blocks = shown.map(({ rows, descriptions, chances, value, wild_ranks: wildRanks }) => {
    const lines = rows.map((cards, row) => {
      const meant = [...(wildRanks?.[row] ?? [])];
      const shownCards = cards.map((card) => {
        const rank = (card === "W" || read.game.wild_cards.includes(card)) && meant.shift();
        return rank ? standingFor(card, rank, rank) : face(card);
      });
      return html`
        <div class="set-row">
          <span class="cards">${shownCards}</span><span>${descriptions[row]}</span>
          <span class="figure">${percent(chances[row], 0, false)}</span>
        </div>`;
    });
    const signed = value.toLocaleString("en", {
      signDisplay: "exceptZero",
      minimumFractionDigits: 2,
      maximumFractionDigits: 2,
    });
    return html`<div class="seat">${lines}${note(say.settingValue(signed))}</div>`;
  });
  return [
    heading(say.settings(shown.length), all.length > SETTINGS_SHOWN && showAllButton(all.length)),
    note(say.settingsNote),
    blocks,
  ];
}

/**
 * One setting for each set of descriptions, since the others differ from it only in their kickers.
 * @param {Arrangement[]} arrangements
 */
function mostValuableFirst(arrangements) {
  /** @type {Map<string, Arrangement>} */
  const best = new Map();
  for (const each of arrangements.toSorted((one, other) => other.value - one.value)) {
    if (!best.has(each.descriptions.join("|"))) best.set(each.descriptions.join("|"), each);
  }
  return [...best.values()];
}
