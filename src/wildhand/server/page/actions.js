// What the user can do to the spot. Every change goes through `commit`, which keeps the address and the answer in step.

import { addressOf, readAddress } from "./address.js";
import { gameOf } from "./games.js";
import { askAgain } from "./questions.js";
import { ANY_NUMBER, cleared, fieldsOf, textOf, withText } from "./spot.js";
import { cursorAt, state, update, withGaps } from "./state.js";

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
  update({ spot, unknown: [], typingIn: null, ...(isOtherGame && { meanings: {} }), ...changes, cursor });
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
  update({ spot, unknown, cursor, typingIn: null, isComposing: false, meanings: {}, edits: [], stroke: null });
  askAgain(0);
}

/** @param {Cursor} cursor */
export function moveCursor(cursor) {
  history.replaceState(cursor, "");
  update({ cursor, typingIn: null });
}

/** @param {Key} key */
export function choose(key) {
  if (key !== state.cursor.key) moveCursor(cursorAt(key));
}

/**
 * Typing is one step of the history until its text is replaced, or a field of cards reads well.
 * @type {(key: Key, text: string, isComposing: boolean) => void}
 */
export function type(key, text, isComposing) {
  const before = textOf(state.spot, key);
  const goesOn = state.typingIn === key && (state.isComposing || text.startsWith(before) || before.startsWith(text));
  const takesCards = fieldsOf(state.spot).some((field) => field.key === key && field.room);
  const changes = { typingIn: key, isComposing, edits: editsBut(key), ...(takesCards && { cursor: cursorAt(key) }) };
  commit(withText(state.spot, key, text), { ...changes, gaps: withGaps(key, text, []) }, goesOn);
}

/**
 * Goes on to the next field. The deck stays where it was if that one has dead cards, which must be chosen on purpose.
 * @param {Key} key
 */
export function confirm(key) {
  const fields = fieldsOf(state.spot);
  const next = fields[fields.findIndex((field) => field.key === key) + 1];
  update({ typingIn: null });
  if (next?.room && next.room < ANY_NUMBER) choose(next.key);
  if (next) focus(`field-${next.key}`);
}

/** @type {(name: Setting, value: string) => void} */
export function set(name, value) {
  commit({ ...state.spot, [name]: value }, name === "tab" ? { edits: [], meanings: {}, panels: {} } : {});
}

/** @param {Key} key */
export function clear(key) {
  const takesCards = key !== "dead_money";
  commit(withText(state.spot, key, ""), {
    edits: editsBut(key),
    gaps: withGaps(key, "", []),
    ...(takesCards && { cursor: cursorAt(key) }),
  });
}

export function clearAll() {
  commit(cleared(state.spot), { edits: [], gaps: {}, cursor: cursorAt(fieldsOf(state.spot)[0].key) });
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
  focus(matchMedia("(pointer: coarse)").matches ? `slots-${seats.length}` : `field-${seats.length}`);
}

/** @param {number} seat */
export function removeSeat(seat) {
  const [seats, bets] = [state.spot.seats.toSpliced(seat, 1), state.spot.bets.toSpliced(seat, 1)];
  const neighbour = Math.min(seat, seats.length - 1);
  const moved = (/** @type {Key} */ key) => (typeof key === "number" && key > seat ? key - 1 : key);
  const edits = editsBut(seat).map((edit) => ({ ...edit, key: moved(edit.key) }));
  const cursor = cursorAt(state.cursor.key === seat ? neighbour : moved(state.cursor.key));
  commit({ ...state.spot, seats, bets }, { edits, cursor, meanings: {}, mapSeat: Number(moved(state.mapSeat)) });
  focus(`slots-${neighbour}`);
}

/** @param {Key} key */
function editsBut(key) {
  return state.edits.filter((edit) => edit.key !== key);
}

/** @param {string} id */
function focus(id) {
  const control = document.getElementById(id);
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: "nearest" });
}
