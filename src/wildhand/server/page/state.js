// The one state from which the page is drawn, and what follows from it.

import { readAddress } from "./address.js";
import { ANY_NUMBER, fieldsOf, textOf } from "./spot.js";

const opened = readAddress();

/** @type {Readonly<State>} Only `update` changes it. */
export const state = {
  ...opened,
  cursor: cursorAt(fieldsOf(opened.spot)[0].key),
  typingIn: null,
  isComposing: false,
  meanings: {},
  read: null,
  refusal: null,
  edits: [],
  stroke: null,
  brush: 1,
  mapSeat: 0,
  panels: {},
  stale: ["answer"],
};

/** @type {(() => void)[]} They are called after each change. */
export const watchers = [];

/** @param {Partial<State>} changes */
export function update(changes) {
  Object.assign(state, changes);
  for (const watcher of watchers) watcher();
}

/** @type {(key: Key) => Cursor} */
export function cursorAt(key) {
  return { key, wantsGrid: null, gaps: [] };
}

/**
 * What a field's text means. It is undefined until the server has read that text.
 * @type {(key: Key) => FieldAnswer | undefined}
 */
export function meaningOf(key) {
  const [known, text] = [state.meanings[key], textOf(state.spot, key)];
  return known?.text === text ? known.meaning : text ? undefined : { cards: [], error: null };
}

/**
 * While text is being typed, this is what it meant last, so that the page does not flicker.
 * @param {Key} key
 */
export function shownMeaningOf(key) {
  return meaningOf(key) ?? state.meanings[key]?.meaning;
}

/**
 * The cards of a field, among which stand any words that are at fault.
 * @param {Key} key
 */
export function piecesOf(key) {
  const meaning = shownMeaningOf(key);
  return meaning?.pieces ?? meaning?.cards ?? [];
}

/**
 * A run has the room that the board leaves.
 * @param {Field} field
 */
export function roomOf({ key, room }) {
  return key === "run1" || key === "run2" ? Math.max(0, room - piecesOf("board").length) : room;
}

/**
 * The field that a pick would fill: the one of `key`, or the next with room. Only the chosen field gives up a range,
 * or takes dead cards.
 * @param {Key} key
 * @param {boolean} isFull whether that field is about to be filled
 */
export function targetFrom(key, isFull = false) {
  const fields = fieldsOf(state.spot).filter((field) => field.room);
  return fields.slice(fields.findIndex((field) => field.key === key) + Number(isFull)).find((field) => {
    const meaning = shownMeaningOf(field.key);
    if (field.key !== key && (field.room === ANY_NUMBER || meaning?.range || meaning?.folded)) return false;
    return meaning?.error || piecesOf(field.key).length < roomOf(field);
  });
}

/**
 * What a seat has in the grid. The text of the class WW also reads as two cards.
 * @type {(meaning: FieldAnswer | undefined) => Weights | null}
 */
export function weightsOf(meaning) {
  return meaning?.range?.grid ?? (meaning?.cards.join("") === "WW" ? { WW: 1 } : null);
}

/**
 * What is wrong with a field, without its name.
 * @param {Field} field
 */
export function faultOf({ key, names }) {
  if (state.isComposing) return null;
  const refusal = state.refusal && names.includes(state.refusal.field) ? state.refusal.message : null;
  const message = shownMeaningOf(key)?.error ?? refusal;
  return message && withoutName(message, names);
}

/** @type {(message: string, names: string[]) => string} */
export function withoutName(message, names) {
  const name = names.find((each) => message.startsWith(`${each}: `));
  return message.slice(name ? name.length + 2 : 0);
}
