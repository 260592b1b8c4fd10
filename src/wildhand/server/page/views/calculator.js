// The whole page, as the state has it.

import { isVideoPoker } from "../games.js";
import { fieldsOf } from "../spot.js";
import { faultOf, state, withoutName } from "../state.js";
import { words } from "../words.js";
import { arrangementsView } from "./arrangements.js";
import { fieldsPanel } from "./fields.js";
import { holdsView, payTableView } from "./holds.js";
import { html } from "./html.js";
import { equityView } from "./odds.js";
import { note } from "./parts.js";
import { pickerPanel } from "./picker.js";
import { gamePanel, header } from "./settings.js";
import { showdownView } from "./showdown.js";
import { breakdownView, nextCardsView, outsView } from "./study.js";

/** Below more rows of fields than this, a laptop has no room for the deck, so it heads the other column. */
const MOST_ROWS_ABOVE_THE_DECK = 5;

export function calculator() {
  const { outs, breakdown, "next-cards": next } = state.panels;
  const isTall = fieldsOf(state.spot).filter((field) => field.part !== "bets").length > MOST_ROWS_ABOVE_THE_DECK;
  return html`
    ${header()}
    <main>
      <div class="column">${gamePanel()}${fieldsPanel()}${!isTall && pickerPanel()}</div>
      <div class="column">
        ${isTall && pickerPanel()}
        ${panel("answer", answerView())}
        ${outs && panel("outs", "refused" in outs ? fault(outs.refused) : outsView(outs.pots))}
        ${next && panel("next-cards", "refused" in next ? fault(next.refused) : nextCardsView(next.byCard, next.now, next.read))}
        ${breakdown && panel("breakdown", "refused" in breakdown ? fault(breakdown.refused) : breakdownView(breakdown.ranges, breakdown.read))}
        ${isVideoPoker(state.spot) && html`<section id="pay-table" class="panel">${payTableView(state.spot.play)}</section>`}
      </div>
    </main>`;
}

/** @type {(name: keyof Panels, content: View) => View} */
function panel(name, content) {
  // The answer also stands for the panels that are still to come, and have no place yet.
  const isBusy = state.stale.includes(name) || state.edits.length > 0;
  const live = name === "answer" ? { "aria-live": "polite", "data-more": state.stale.length > 0 } : {};
  return html`<section key=${name} id=${name} class="panel" aria-busy=${isBusy} ...${live}>${content}</section>`;
}

/** @param {string} message */
function fault(message) {
  return html`<p class="error">${message}</p>`;
}

function answerView() {
  const { answer } = state.panels;
  if (!answer) return null;
  if ("faults" in answer) return faultsView();
  if ("lacking" in answer) return note(words().pickMore(answer.lacking));
  if ("equity" in answer) return equityView(answer.equity, answer.read);
  if ("showdown" in answer) return showdownView(answer.showdown, answer.read);
  return "holds" in answer ? holdsView(answer.holds, answer.pays, answer.read) : arrangementsView(answer.arrangements);
}

/** It names the fields that are marked. Where none is, it gives the refusal itself. */
function faultsView() {
  const marked = fieldsOf(state.spot).filter(faultOf);
  if (marked.length) return note(words().mend(marked.map((field) => field.label)));
  return state.refusal && fault(withoutName(state.refusal.message, [state.refusal.field]));
}
