// The best ways to set 7 or 13 cards in rows.

import { words } from "../words.js";
import { faces } from "./cards.js";
import { html } from "./html.js";
import { heading, note } from "./parts.js";

/** @param {Schemas["ArrangementAnswer"][]} arrangements */
export function arrangementsView(arrangements) {
  const say = words();
  const blocks = arrangements.map(({ rows, descriptions }) => {
    const lines = rows.map(
      (cards, row) => html`<div class="set-row">${faces(cards)}<span>${descriptions[row]}</span></div>`,
    );
    return html`<div class="seat">${lines}</div>`;
  });
  const isPaiGow = arrangements[0]?.rows.length === 2;
  return [heading(say.settings(arrangements.length)), note(say.settingsNote), isPaiGow && note(say.paiGowNote), blocks];
}
