// What the user can do to the spot. Every change goes through `commit`, which keeps the address and the answer in step.

import { addressOf, readAddress } from "./address.js";
import { firstWithRoom } from "./dealing_order.js";
import { gameOf } from "./games.js";
import { fieldAt, withGaps } from "./meanings.js";
import { askAgain } from "./questions.js";
import { cleared, fieldsOf, withoutSeat, withText } from "./spot.js";
import { cursorAt, state, update } from "./state.js";

const TYPING_MILLISECONDS = 200;

/**
 * @param {Spot} spot
 * @param {Partial<State>} changes to the rest of the state
 * @param {boolean} isSameStep whether it takes the place of the last step of the history
 */
export function commit(spot, changes = {}, isSameStep = false) {
  const isOtherGame = JSON.stringify(gameOf(spot)) !== JSON.stringify(gameOf(state.spot));
  const cursor = validCursor(spot, changes.cursor ?? state.cursor);
  const address = addressOf(spot);
  history[isSameStep || address === addressOf(state.spot) ? "replaceState" : "pushState"](cursor, "", address);
  update({
    spot,
    unknown: [],
    typingIn: null,
    removedAt: null,
    ...(isOtherGame && { meanings: {} }),
    ...changes,
    cursor,
  });
  askAgain(changes.typingIn === undefined ? 0 : TYPING_MILLISECONDS);
}

/** @type {(spot: Spot, cursor: Cursor | null) => Cursor} */
function validCursor(spot, cursor) {
  const fields = fieldsOf(spot);
  return cursor && fields.some((field) => field.key === cursor.key) ? cursor : cursorAt(fields[0].key);
}

/** After Back, Forward or a reload, the next pick goes where it would have gone then. */
export function openAddress() {
  const { spot, unknown } = readAddress();
  const cursor = validCursor(spot, history.state);
  update({ spot, unknown, cursor, typingIn: null, isComposing: false, meanings: {}, strokes: [], stroke: null });
  askAgain(0);
}

/** @param {Cursor} cursor */
export function moveCursor(cursor) {
  history.replaceState(cursor, "");
  update({ cursor, removedAt: null });
}

/** @param {Key} key */
export function choose(key) {
  if (key !== state.cursor.key) moveCursor(cursorAt(key));
}

/**
 * One edit of a field is one step of the history. It lasts until the field is left, or all its text is replaced.
 * @type {(key: Key, text: string, how: {isComposing: boolean, replacesAll: boolean}) => void}
 */
export function type(key, text, { isComposing, replacesAll }) {
  const cursor = fieldAt(key)?.room ? { cursor: cursorAt(key) } : {};
  const changes = { typingIn: key, isComposing, strokes: strokesBut(key), gaps: withGaps(key, text, []), ...cursor };
  commit(withText(state.spot, key, text), changes, state.typingIn === key && !replacesAll);
}

export function finishTyping() {
  if (state.typingIn !== null) update({ typingIn: null });
}

/**
 * Goes on to the next field, which the focus then chooses.
 * @param {Key} key
 */
export function confirm(key) {
  const fields = fieldsOf(state.spot);
  const next = fields[fields.findIndex((field) => field.key === key) + 1];
  finishTyping();
  if (next) focus(`field-${next.key}`);
}

/** @type {(name: Setting, value: string) => void} */
export function set(name, value) {
  commit(withText(state.spot, name, value));
  const first = name === "boards" && firstWithRoom();
  if (first && state.cursor.key === "board") choose(first.key);
}

/**
 * Each tab keeps the place of its next pick.
 * @param {string} tab
 */
export function openTab(tab) {
  const parkedCursors = { ...state.parkedCursors, [state.spot.tab]: state.cursor };
  if (tab === state.spot.tab) return;
  commit({ ...state.spot, tab }, { parkedCursors, cursor: parkedCursors[tab], panels: {}, showsAll: false });
}

/** @param {Partial<Record<Setting, string>>} settings */
export function setAll(settings) {
  const entries = /** @type {[Setting, string][]} */ (Object.entries(settings));
  commit(entries.reduce((spot, [name, value]) => withText(spot, name, value), state.spot));
}

/** @param {Key} key */
export function clear(key) {
  const takesCards = key !== "dead_money";
  commit(withText(state.spot, key, ""), {
    strokes: strokesBut(key),
    gaps: withGaps(key, "", []),
    ...(takesCards && { cursor: cursorAt(key) }),
  });
}

export function clearAll() {
  commit(cleared(state.spot), { strokes: [], gaps: {}, cursor: cursorAt(fieldsOf(state.spot)[0].key) });
}

export function toggleBets() {
  const { seats, bets } = state.spot;
  commit({ ...state.spot, bets: bets.length ? [] : seats.map(() => ""), dead_money: "" });
}

export function addSeat() {
  const { seats, bets } = state.spot;
  commit(
    { ...state.spot, seats: [...seats, ""], bets: bets.length ? [...bets, ""] : [] },
    { cursor: cursorAt(seats.length) },
  );
  // On a touch screen, the focus in a field would call up the keyboard.
  focus(matchMedia("(pointer: coarse)").matches ? `slots-${seats.length}` : `field-${seats.length}`, false);
}

/** @param {number} seat */
export function removeSeat(seat) {
  const spot = withoutSeat(state.spot, seat);
  const neighbour = Math.min(seat, spot.seats.length - 1);
  const moved = (/** @type {Key} */ key) => (typeof key === "number" && key > seat ? key - 1 : key);
  const strokes = strokesBut(seat).map((stroke) => ({ ...stroke, key: moved(stroke.key) }));
  const cursor = cursorAt(state.cursor.key === seat ? neighbour : moved(state.cursor.key));
  commit(spot, { strokes, cursor, meanings: {}, mapSeat: Number(moved(state.mapSeat)), removedAt: seat });
  focus(`slots-${neighbour}`, false);
}

/** @param {Key} key */
export function strokesBut(key) {
  return state.strokes.filter((stroke) => stroke.key !== key);
}

/** @type {(id: string, scrolls?: boolean) => void} */
export function focus(id, scrolls = true) {
  const control = document.getElementById(id);
  control?.focus({ preventScroll: true });
  if (scrolls) control?.scrollIntoView({ block: "nearest" });
}
