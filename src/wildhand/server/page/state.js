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
  gaps: {},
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
  return { key, wantsGrid: null };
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
 * The cards of a field, among which stand any words that are at fault. A seat with such a word may be a range, which
 * holds no card, so it has pieces only while it is chosen.
 * @param {Key} key
 */
export function piecesOf(key) {
  const meaning = shownMeaningOf(key);
  const pieces = meaning?.pieces ?? meaning?.cards ?? [];
  const isOtherSeat = typeof key === "number" && key !== state.cursor.key;
  return meaning?.error && isOtherSeat && pieces.some((piece) => !state.read?.deck.includes(piece)) ? [] : pieces;
}

/** @param {Key} key */
export function gapsOf(key) {
  return state.gaps[`${key}=${textOf(state.spot, key)}`] ?? [];
}

/** @type {(key: Key, text: string, places: number[]) => State["gaps"]} */
export function withGaps(key, text, places) {
  return { ...state.gaps, [`${key}=${text}`]: places };
}

/**
 * The board and each run share the room of one board.
 * @param {Field} field
 */
export function roomOf({ key, room }) {
  /** @type {Key[]} */
  const runs = state.spot.boards === "twice" ? ["run1", "run2"] : [];
  /** @type {Key[]} */
  const sharers = key === "board" ? runs : runs.includes(key) ? ["board"] : [];
  return Math.max(0, room - Math.max(0, ...sharers.map((each) => piecesOf(each).length)));
}

/**
 * The field that a pick would fill: the one of `key`, or the next with room. Dead cards, and a seat that is at fault,
 * have to be chosen. A seat gives up a range or a fold only if the user has asked for the deck there.
 * @param {Key} key
 * @param {boolean} isFull whether that field is about to be filled
 */
export function targetFrom(key, isFull = false) {
  const fields = fieldsOf(state.spot).filter((field) => field.room);
  return fields.slice(fields.findIndex((field) => field.key === key) + Number(isFull)).find((field) => {
    const [meaning, isChosen] = [shownMeaningOf(field.key), field.key === key];
    if (meaning?.range || meaning?.folded) return isChosen && state.cursor.wantsGrid === false;
    if (field.room === ANY_NUMBER || (meaning?.error && typeof field.key === "number")) return isChosen;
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
