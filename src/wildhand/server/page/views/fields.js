// The text fields of a spot, each with its cards; the buttons that add fields; and what is wrong with any.
//
// No row changes its size with an answer. Errors and advice have a place of a fixed height, below the rows.

import {
  addSeat,
  choose,
  clear,
  clearAll,
  confirm,
  moveCursor,
  removeSeat,
  set,
  setAll,
  toggleBets,
} from "../actions.js";
import { nextTarget, roomOf } from "../dealing_order.js";
import { drawsOf, ruleOf, sizesOf } from "../games.js";
import { cardsOf, faultOf, gapsOf, holdsNoCards, meaningOf, withoutName } from "../meanings.js";
import { ANY_NUMBER, fieldsOf, isBet, MOST_SEATS, RANKS, ranksAsText, ranksKey, ranksOf, textOf } from "../spot.js";
import { state, update } from "../state.js";
import { percent, words } from "../words.js";
import { face } from "./cards.js";
import { menu, textInput } from "./controls.js";
import { adviceOf } from "./holds.js";
import { html, valueIn } from "./html.js";
import { chips } from "./parts.js";
import { gridSeat } from "./picker.js";
import { gameNotice } from "./settings.js";

/** @type {Partial<Record<Setting, string>>} */
const PAI_GOW = { deck: "full", jokers: "1", wild: "bug", wild_cards: "", wheel: "second" };

/** @type {Cursor | null} Where it was before Tab began to pass through the fields. */
let cursorBeforeTab = null;
addEventListener("pointerdown", () => (cursorBeforeTab = null), true);

/** A field that Tab only passes through, on its way to the deck, is not chosen. */
export function onEnteringThePicker() {
  const cursor = cursorBeforeTab;
  cursorBeforeTab = null;
  if (cursor) moveCursor(cursor);
}

export function fieldsPanel() {
  const [{ refusal }, fields] = [state, fieldsOf(state.spot)];
  const rows = fields.map((field, at) => isBet(field.key) || row(field, fields[at + 1]));
  const notes = fields.map(
    (field) =>
      html`<p key=${field.key} id="note-${field.key}" role="status" class="error" data-label=${field.label + words().colon}>${faultOf(field) || null}</p>`,
  );
  return html`
    <section id="fields" class="panel ${state.stale.includes("answer") ? "stale" : ""}"
      onPointerMove=${onPointerAway} onPointerDown=${onPointerAway}>
      ${actions()}
      ${rows}
      <div id="notices">
        ${gameNotice()}
        <p id="fields-error" class="error" role="alert">${refusal?.field === "players" && withoutName(refusal.message, ["players"])}</p>
        ${notes}${bestAdvice()}
      </div>
    </section>`;
}

/** They stand above the rows, so that a new row does not move them. */
function actions() {
  const [say, { spot }] = [words(), state];
  const isFull = spot.seats.length >= Math.min(MOST_SEATS, state.read?.seats ?? MOST_SEATS);
  const extras = html`
    <button id="add-seat" class="quiet" disabled=${isFull} onClick=${addSeat}>+ ${say.addSeat}</button>
    <button id="bets" class="quiet" aria-pressed=${spot.bets.length > 0} onClick=${toggleBets}>
      ${spot.bets.length ? "−" : "+"} ${say.bets}
    </button>
    ${sizesOf(spot).board > 0 && menu("boards", { class: "quiet", "aria-label": say.boards })}`;
  const isPaiGow = Object.entries(PAI_GOW).every(
    ([name, value]) => ruleOf(spot, /** @type {Setting} */ (name)) === value,
  );
  const paiGow = html`<button id="pai-gow" class="quiet" disabled=${isPaiGow} onClick=${() => setAll(PAI_GOW)}>${say.paiGow}</button>`;
  return html`
    <div class="actions">
      ${spot.tab === "odds" && extras}${spot.tab === "arrange" && paiGow}
      <button id="clear-all" class="quiet" onClick=${clearAll}>${say.clearAll}</button>
    </div>`;
}

/** @param {PointerEvent} event */
function onPointerAway({ target }) {
  const isThere = target instanceof Element && target.closest(`#row-${state.removedAt} .tools`);
  if (state.removedAt !== null && !isThere) update({ removedAt: null });
}

/**
 * A seat's bet, which is the field after it, shares its row.
 * @type {(field: Field, next: Field | undefined) => View}
 */
function row(field, next) {
  const [say, { key, label, room }] = [words(), field];
  const bet = next && isBet(next.key) ? next : null;
  const named = (/** @type {string} */ text) => ({ class: "quiet icon", "aria-label": text, title: text });
  const looks = [
    key === (gridSeat() ?? nextTarget())?.key && "active",
    room > 3 && room < ANY_NUMBER && "long",
    room > 7 && room < ANY_NUMBER && "longest",
    bet && "with-bet",
  ];
  // On a touch screen the cards choose the field without calling up the keyboard.
  const slots = html`
    <button id="slots-${key}" class="slots" tabindex="-1" aria-label=${say.pickFor(label)} onClick=${() => choose(key)}>
      ${cardsIn(field)}
    </button>`;
  // Every row keeps the place of this button, so that no other slides under a second click.
  const remove =
    typeof key === "number" && state.spot.seats.length > 2
      ? html`<button ...${named(say.remove(label))} disabled=${state.removedAt === key} onClick=${() => removeSeat(key)}>−</button>`
      : state.spot.tab === "odds" && html`<span class="icon" />`;
  return html`
    <div key=${key} id="row-${key}" class="field ${looks.filter(Boolean).join(" ")}" style=${{ "--room": room < ANY_NUMBER ? room : 3 }}>
      <label for="field-${key}">${label}<small id="share-${key}">${shareOf(key)}</small></label>
      ${room ? slots : html`<span />`}
      <span class="inputs">${input(field)}${bet && input(bet)}</span>
      <span class="tools">
        <button id="clear-${key}" ...${named(say.clear(label))} onClick=${() => clear(key)}>×</button>
        ${remove}
      </span>
      ${field.part === "players" && habits(field)}
    </div>`;
}

/** @param {Field} field */
function input(field) {
  const { key, room } = field;
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    if (event.isComposing || event.key === "Shift") return;
    cursorBeforeTab = event.key === "Tab" ? (cursorBeforeTab ?? state.cursor) : null;
    if (event.key === "Enter") confirm(key);
    if (event.key !== "ArrowDown" || !room) return;
    event.preventDefault();
    /** @type {HTMLElement | null} */ (document.querySelector("#picker .button-grid [tabindex='0']"))?.focus();
  };
  const own = room
    ? { onClick: () => choose(key), onFocus: () => choose(key) }
    : { inputmode: "decimal", class: "amount", "aria-label": field.label };
  const marks = { "aria-describedby": `note-${key}`, "aria-invalid": Boolean(faultOf(field)) };
  return textInput(key, { id: `field-${key}`, placeholder: field.hint, onKeyDown, ...own, ...marks });
}

/**
 * The menus of a seat that has to choose among cards which it has yet to see.
 * @param {Field} field
 */
function habits({ key, label }) {
  const [say, { spot }] = [words(), state];
  const text = textOf(spot, key).trim().toLowerCase();
  const isDealt = text === "dealt" || (key === "against" && !text);
  if (sizesOf(spot).mostDraws < 2 || !(isDealt || drawsOf(spot) > 1)) return null;
  const seat = typeof key === "number" ? key : Number(key === "against");
  const menus = /** @type {const} */ (["keep", "stand"]).map((name) => {
    const ranks = ranksOf(spot, name);
    const onChange = (/** @type {Event} */ event) =>
      set(ranksKey(spot, name), ranksAsText(ranks.with(seat, valueIn(event))));
    return html`
      <label>${say.habits[name]}
        <select id="${name}-${key}" aria-label=${label + say.colon + say.habits[name]} value=${ranks[seat]} onChange=${onChange}>
          <option value="">${say.usual}</option>${RANKS.map((rank) => html`<option>${rank}</option>`)}
        </select>
      </label>`;
  });
  return html`<span class="habits">${menus}</span>`;
}

/** @param {Field} field */
function cardsIn(field) {
  const [say, meaning] = [words(), meaningOf(field)];
  if (holdsNoCards(field) && meaning && !meaning.error && !meaning.cards.length) {
    const text = meaning.range
      ? say.combinations(meaning.range.combinations)
      : meaning.folded
        ? say.folded
        : meaning.player && say.dealt;
    return html`<span class="count">${text}</span>`;
  }
  const blank = html`<span class="card blank" />`;
  const shown = cardsOf(field)
    .slice(0, field.room)
    .map((card) => face(card));
  const size = field.room < ANY_NUMBER ? roomOf(field) : 1;
  for (const gap of meaning?.error ? [] : gapsOf(field.key)) shown.splice(gap, 0, blank);
  return [...shown, ...Array(Math.max(0, size - shown.length)).fill(blank)];
}

/**
 * Beside the fields, a narrow screen still has the heart of the answer in sight.
 * @param {Key} seat
 */
function shareOf(seat) {
  const { answer } = state.panels;
  if (typeof seat !== "number" || !answer || !("read" in answer) || seat >= answer.read.players.length) return null;
  if ("equity" in answer) return percent(answer.equity.players[seat].equity, 1, answer.equity.exact);
  if (!("showdown" in answer)) return null;
  const { payouts, shares } = answer.showdown;
  return payouts ? chips(payouts[seat]) : percent(shares[seat], 1);
}

function bestAdvice() {
  const { answer } = state.panels;
  return answer && "holds" in answer && html`<p id="advice">${adviceOf(answer.holds[0])}</p>`;
}
