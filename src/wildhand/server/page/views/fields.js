// The text fields of a spot, each with its cards and its note, and the buttons that add fields.

import { addSeat, choose, clear, clearAll, confirm, removeSeat, toggleBets } from "../actions.js";
import { sizesOf } from "../games.js";
import { ANY_NUMBER, fieldsOf, isBet, MOST_SEATS } from "../spot.js";
import { faultOf, gapsOf, roomOf, shownMeaningOf, state, withoutName } from "../state.js";
import { percent, words } from "../words.js";
import { face } from "./cards.js";
import { menu, textInput } from "./controls.js";
import { adviceOf } from "./holds.js";
import { html } from "./html.js";

export function fieldsPanel() {
  const [say, { spot, refusal }, fields] = [words(), state, fieldsOf(state.spot)];
  const rows = fields.map((field, at) => isBet(field.key) || row(field, fields[at + 1]));
  const isFull = spot.seats.length >= Math.min(MOST_SEATS, state.read?.seats ?? 2);
  const extras = html`
    <button id="add-seat" class="quiet" disabled=${isFull} onClick=${addSeat}>+ ${say.addSeat}</button>
    <button id="bets" class="quiet" aria-pressed=${spot.bets.length > 0} onClick=${toggleBets}>
      ${spot.bets.length ? "−" : "+"} ${say.bets}
    </button>
    ${sizesOf(spot).board > 0 && menu("boards", { class: "quiet", "aria-label": say.boards })}`;
  return html`
    <section id="fields" class="panel ${state.stale.includes("answer") ? "stale" : ""}">
      ${rows}
      <p id="fields-error" class="error" role="alert">${refusal?.field === "players" && withoutName(refusal.message, ["players"])}</p>
      <div class="actions">
        ${spot.tab === "odds" && extras}
        <button id="clear-all" class="quiet" onClick=${clearAll}>${say.clearAll}</button>
      </div>
    </section>`;
}

/**
 * A seat's bet, which is the field after it, shares its row.
 * @type {(field: Field, next: Field | undefined) => View}
 */
function row(field, next) {
  const [say, { key, label, room }] = [words(), field];
  const bet = next && isBet(next.key) ? next : null;
  const named = (/** @type {string} */ text) => ({ class: "quiet icon", "aria-label": text, title: text });
  const isRemovable = typeof key === "number" && state.spot.seats.length > 2;
  const looks = [
    key === state.cursor.key && "active",
    room > 3 && room < ANY_NUMBER && "long",
    room > 7 && room < ANY_NUMBER && "longest",
    bet && "with-bet",
  ];
  // On a touch screen the cards choose the field without calling up the keyboard.
  const slots = html`
    <button id="slots-${key}" class="slots" tabindex="-1" aria-label=${say.pickFor(label)} onClick=${() => choose(key)}>
      ${cardsIn(field)}
    </button>`;
  return html`
    <div key=${key} id="row-${key}" class="field ${looks.filter(Boolean).join(" ")}">
      <label for="field-${key}">${label}<small id="share-${key}">${shareOf(key)}</small></label>
      ${room ? slots : html`<span />`}
      <span class="inputs">${input(field)}${bet && input(bet)}</span>
      <span class="tools">
        <button id="clear-${key}" ...${named(say.clear(label))} onClick=${once(() => clear(key))}>×</button>
        ${isRemovable && html`<button ...${named(say.remove(label))} onClick=${once(() => removeSeat(key))}>−</button>`}
      </span>
      ${noteOf(field)}${bet && noteOf(bet)}${key === "hand" && bestAdvice()}
    </div>`;
}

/**
 * The second click of a double click lands on whatever has moved under the pointer.
 * @type {(act: () => void) => (event: MouseEvent) => void}
 */
function once(act) {
  return (event) => event.detail > 1 || act();
}

/**
 * A click or typing chooses a field for the deck. The focus alone does not, since Tab passes through every field.
 * @param {Field} field
 */
function input(field) {
  const { key, room } = field;
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    if (event.isComposing) return;
    if (event.key === "Enter") confirm(key);
    if (event.key !== "ArrowDown" || !room) return;
    event.preventDefault();
    choose(key);
    /** @type {HTMLElement | null} */ (document.querySelector("#picker .button-grid [tabindex='0']"))?.focus();
  };
  const own = room
    ? { onClick: () => choose(key) }
    : { inputmode: "decimal", class: "amount", "aria-label": field.label };
  const marks = { "aria-describedby": `note-${key}`, "aria-invalid": Boolean(faultOf(field)) };
  return textInput(key, { id: `field-${key}`, placeholder: field.hint, onKeyDown, ...own, ...marks });
}

/** @param {Field} field */
function cardsIn(field) {
  const meaning = shownMeaningOf(field.key);
  if (meaning?.range) return html`<span class="count">${words().combinations(meaning.range.combinations)}</span>`;
  if (meaning?.folded) return html`<span class="count">${words().folded}</span>`;
  const blank = html`<span class="card blank" />`;
  const shown = meaning?.cards.map((card) => face(card)) ?? [];
  const size = field.room < ANY_NUMBER ? roomOf(field) : 1;
  for (const gap of meaning?.error ? [] : gapsOf(field.key)) shown.splice(gap, 0, blank);
  return [...shown, ...Array(Math.max(0, size - shown.length)).fill(blank)];
}

/** @param {Field} field */
function noteOf(field) {
  return html`<p id="note-${field.key}" role="status" class="error">${faultOf(field) || null}</p>`;
}

/**
 * Beside the fields, a narrow screen still has the heart of the answer in sight.
 * @param {Key} seat
 */
function shareOf(seat) {
  const { answer } = state.panels;
  if (typeof seat !== "number" || !answer || !("read" in answer) || seat >= answer.read.players.length) return null;
  if ("equity" in answer) return percent(answer.equity.players[seat].equity, 1, answer.equity.exact);
  return "showdown" in answer && percent(answer.showdown.shares[seat], 1);
}

function bestAdvice() {
  const { answer } = state.panels;
  return answer && "holds" in answer && html`<p id="advice">${adviceOf(answer.holds[0])}</p>`;
}
