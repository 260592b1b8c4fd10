// Cards that are picked from the deck or the map. Each lands at once, in the field that the page has named.

import { commit, strokesBut } from "./actions.js";
import { firstWithRoom, nextTarget, roomForPicks, roomOf } from "./dealing_order.js";
import { cardsOf, fieldAt, gapsOf, holdsNoCards, meaningOf, piecesOf, withGaps } from "./meanings.js";
import { fieldsOf, textOf, withText } from "./spot.js";
import { cursorAt, state } from "./state.js";

/** @type {(card: string, isUsed: boolean) => void} */
export function pick(card, isUsed) {
  const holders = isUsed ? fieldsOf(state.spot).filter((field) => cardsOf(field).includes(card)) : [];
  const holder = holders.find((field) => meaningOf(field)?.error) ?? holders.at(-1);
  const target = nextTarget();
  if (holder) takeBack(holder, card);
  else if (target) add(target, card);
}

/** @param {string} card */
export function dealToBoard(card) {
  const board = fieldAt("board");
  if (board && cardsOf(board).length < roomOf(board)) add(board, card);
}

/** @type {(field: Field, card: string) => void} */
function takeBack(field, card) {
  const [pieces, gaps] = [piecesOf(field), gapsOf(field.key)];
  const at = pieces.lastIndexOf(card);
  const place = gaps.reduce((past, gap) => past + Number(gap <= past), at);
  const places = [...gaps, place].sort((one, other) => one - other);
  setPieces(field.key, pieces.toSpliced(at, 1), places, { key: field.key, wantsGrid: false });
}

/** @type {(field: Field, card: string) => void} */
function add(field, card) {
  const isUnread = !meaningOf(field) && !holdsNoCards(field);
  const pieces = isUnread ? [textOf(state.spot, field.key).trim()] : piecesOf(field);
  const [gap, ...gaps] = gapsOf(field.key);
  const isFilled = cardsOf(field).length + 1 >= roomForPicks(field, false);
  const next = (isFilled && firstWithRoom(field.key)) || field;
  setPieces(field.key, pieces.toSpliced(gap ?? pieces.length, 0, card), gaps, cursorAt(next.key));
}

/** @type {(key: Key, pieces: string[], gaps: number[], cursor: Cursor) => void} */
function setPieces(key, pieces, gaps, cursor) {
  const text = pieces.join(" ");
  commit(withText(state.spot, key, text), { gaps: withGaps(key, text, gaps), strokes: strokesBut(key), cursor });
}
