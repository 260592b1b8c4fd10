// Where the next picked card goes: to the chosen field, or else to the first that has room, in dealing order.

import { cardsOf, fieldAt, holdsNoCards, meaningOf } from "./meanings.js";
import { ANY_NUMBER, fieldsOf } from "./spot.js";
import { state } from "./state.js";

const FLOP = 3;

/**
 * The board and each run share the room of one board.
 * @param {Field} field
 */
export function roomOf({ key, room }) {
  /** @type {Key[]} */
  const runs = state.spot.boards === "twice" ? ["run1", "run2"] : [];
  /** @type {Key[]} */
  const sharers = key === "board" ? runs : runs.includes(key) ? ["board"] : [];
  const shared = sharers.flatMap((each) => fieldAt(each) ?? []).map((field) => cardsOf(field).length);
  return Math.max(0, room - Math.max(0, ...shared));
}

/**
 * A board that is run twice takes the flop, and the turn only if it is chosen. Its river belongs to the runs.
 * @type {(field: Field, isChosen: boolean) => number}
 */
export function roomForPicks(field, isChosen) {
  const isShared = field.key === "board" && state.spot.boards === "twice";
  return Math.min(roomOf(field), isShared ? (isChosen ? field.room - 1 : FLOP) : field.room);
}

/**
 * Dead cards, and a seat that is at fault, have to be chosen. A seat gives up a range or a fold only if the user has
 * asked for the deck there.
 * @type {(field: Field, isChosen: boolean) => boolean}
 */
function takesAPick(field, isChosen) {
  if (holdsNoCards(field)) return isChosen && state.cursor.wantsGrid === false;
  if (field.room === ANY_NUMBER) return isChosen;
  const meaning = meaningOf(field);
  if (!meaning || (meaning.error && field.part === "players" && !isChosen)) return false;
  return cardsOf(field).length < roomForPicks(field, isChosen);
}

/** @param {Key} [filled] a field that is about to be full */
export function firstWithRoom(filled) {
  return fieldsOf(state.spot).find((field) => field.room && field.key !== filled && takesAPick(field, false));
}

export function nextTarget() {
  const chosen = fieldAt(state.cursor.key);
  return chosen && takesAPick(chosen, true) ? chosen : firstWithRoom();
}
