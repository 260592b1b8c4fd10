// The whole page, as the state has it.

import { isVideoPoker } from "../games.js";
import { faultOf, withoutName } from "../meanings.js";
import { fieldsOf } from "../spot.js";
import { state } from "../state.js";
import { words } from "../words.js";
import { arrangementsView } from "./arrangements.js";
import { fieldsPanel, onEnteringThePicker } from "./fields.js";
import { holdsView, payTableView } from "./holds.js";
import { html } from "./html.js";
import { hasNextCards, nextCardsView } from "./next_cards.js";
import { equityView } from "./odds.js";
import { note } from "./parts.js";
import { pickerPanel } from "./picker.js";
import { gamePanel, header } from "./settings.js";
import { showdownView } from "./showdown.js";
import { breakdownView, outsView } from "./study.js";

/** Below more rows of fields than this, a laptop has no room for the deck, so it heads the other column. */
const MOST_ROWS_ABOVE_THE_DECK = 5;

/** All that can be clicked stands above the answers, or in their first heading, so that none of them moves it. */
export function calculator() {
  const { outs, breakdown } = state.panels;
  const picker = pickerPanel(onEnteringThePicker);
  const isTall = fieldsOf(state.spot).filter((field) => field.part !== "bets").length > MOST_ROWS_ABOVE_THE_DECK;
  return html`
    ${header()}
    <main>
      <div class="column">${gamePanel()}${fieldsPanel()}${!isTall && picker}${hasNextCards() && panel("next-cards", nextCardsView())}</div>
      <div class="column">
        ${isTall && picker}
        ${panel("answer", answerView())}
        ${outs && panel("outs", "refused" in outs ? fault(outs.refused) : outsView(outs.pots, outs.isLast))}
        ${breakdown && panel("breakdown", "refused" in breakdown ? fault(breakdown.refused) : breakdownView(breakdown.ranges, breakdown.read))}
        ${isVideoPoker(state.spot) && html`<section id="pay-table" class="panel">${payTableView(state.spot.play)}</section>`}
      </div>
    </main>`;
}

/** @type {(name: keyof Panels, content: View) => View} */
function panel(name, content) {
  // The answer also stands for the panels that are still to come, and have no place yet.
  const isBusy = state.stale.includes(name) || state.strokes.length > 0;
  const live = name === "answer" ? { "aria-live": "polite", "data-more": state.stale.length > 0 } : {};
  return html`<section key=${name} id=${name} class="panel" aria-busy=${isBusy} ...${live}>${content}</section>`;
}

/** @param {string} message */
function fault(message) {
  return html`<p class="error">${message}</p>`;
}

function answerView() {
  const { answer } = state.panels;
  if (!answer) return note(words().working);
  if ("faults" in answer) return faultsView();
  if ("lacking" in answer) return note(words().pickMore(answer.lacking));
  if ("equity" in answer) return equityView(answer.equity, answer.sides, answer.read);
  if ("showdown" in answer) return showdownView(answer.showdown, answer.sides, answer.read);
  return "holds" in answer ? holdsView(answer) : arrangementsView(answer.arrangements, answer.read);
}

/** It names the fields that are marked. Where none is, it gives the refusal itself. */
function faultsView() {
  const marked = fieldsOf(state.spot).filter(faultOf);
  if (marked.length) return note(words().mend(marked.map((field) => field.label)));
  return state.refusal ? fault(withoutName(state.refusal.message, [state.refusal.field])) : note(words().goOn);
}
