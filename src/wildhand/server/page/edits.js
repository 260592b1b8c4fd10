// Picks from the deck and strokes on the grid. They need to know what the fields mean, so they wait their turn.

import { commit } from "./actions.js";
import { gameOf } from "./games.js";
import { ask, Refusal } from "./server.js";
import { fieldsOf, textOf, withText } from "./spot.js";
import {
  cursorAt,
  gapsOf,
  meaningOf,
  piecesOf,
  roomOf,
  state,
  targetFrom,
  update,
  weightsOf,
  withGaps,
} from "./state.js";

/** @type {{edit: Edit, stop: AbortController} | null} */
let underWay = null;

/** @type {(card: string, isUsed: boolean) => void} */
export function pick(card, isUsed) {
  queue({ key: state.cursor.key, card, isUsed });
}

/** @param {string} card */
export function dealToBoard(card) {
  queue({ key: "board", card, isUsed: false });
}

/** @param {Weights} weights */
export function paint(weights) {
  const cursor = { ...state.cursor, wantsGrid: true };
  queue({ key: cursor.key, weights }, { cursor, stroke: null });
}

/**
 * If the server has refused to read the spot, an edit would wait until that is mended, and come as a surprise.
 * @type {(edit: Edit, changes?: Partial<State>) => void}
 */
function queue(edit, changes = {}) {
  const isStuck = !isAllRead() && !state.stale.includes("answer");
  update({ edits: isStuck ? [] : [...state.edits, edit], ...changes });
}

function isAllRead() {
  return fieldsOf(state.spot).every((field) => meaningOf(field.key));
}

/** Starts the oldest edit, once all text has been read. It watches the state. */
export function carryOutEdits() {
  const [edit] = state.edits;
  if (underWay && underWay.edit !== edit) underWay.stop.abort();
  if (underWay || !edit || !isAllRead()) return;
  const stop = new AbortController();
  underWay = { edit, stop };
  carryOut(edit, stop.signal).finally(() => {
    underWay = null;
    update({ edits: state.edits.filter((each) => each !== edit) });
  });
}

/** @type {(edit: Edit, signal: AbortSignal) => Promise<void>} */
async function carryOut(edit, signal) {
  const fields = fieldsOf(state.spot);
  if (!fields.some((field) => field.key === edit.key)) return;
  if ("weights" in edit) return paintNow(edit.key, edit.weights, signal);
  // A joker that is not grey is the other one.
  const isTakenBack = edit.isUsed || edit.card !== "W";
  const holders = isTakenBack ? fields.filter((field) => piecesOf(field.key).includes(edit.card)) : [];
  const holder = holders.find((field) => meaningOf(field.key)?.error) ?? holders.at(-1);
  if (holder) takeBack(edit.key, holder.key, edit.card);
  else add(edit.key, edit.card);
}

/** @type {(from: Key, key: Key, card: string) => void} */
function takeBack(from, key, card) {
  const [pieces, gaps] = [piecesOf(key), gapsOf(key)];
  const at = pieces.lastIndexOf(card);
  const place = gaps.reduce((past, gap) => past + Number(gap <= past), at);
  const places = [...gaps, place].sort((one, other) => one - other);
  setPieces(key, pieces.toSpliced(at, 1), places, from, { key, wantsGrid: false });
}

/** @type {(from: Key, card: string) => void} */
function add(from, card) {
  const target = targetFrom(from);
  if (!target) return;
  const [pieces, [gap, ...gaps]] = [piecesOf(target.key), gapsOf(target.key)];
  const next = pieces.length + 1 === roomOf(target) && !meaningOf(target.key)?.error && targetFrom(target.key, true);
  const added = pieces.toSpliced(gap ?? pieces.length, 0, card);
  setPieces(target.key, added, gaps, from, cursorAt((next || target).key));
}

/**
 * The cursor, and the picks that wait, follow the edit unless the user has since chosen another field than `from`.
 * @type {(key: Key, pieces: string[], gaps: number[], from: Key, cursor: Cursor) => void}
 */
function setPieces(key, pieces, gaps, from, cursor) {
  const text = pieces.join(" ");
  // Text that was at fault has to be read again.
  const known = meaningOf(key)?.error ? {} : { [key]: { text, meaning: { cards: pieces, error: null } } };
  const isFollowed = state.cursor.key === from;
  const edits = state.edits
    .slice(1)
    .map((edit) => ("card" in edit && edit.key === from ? { ...edit, key: cursor.key } : edit));
  commit(withText(state.spot, key, text), {
    meanings: { ...state.meanings, ...known },
    gaps: withGaps(key, text, gaps),
    edits,
    ...(isFollowed && { cursor }),
  });
}

/** @type {(key: Key, weights: Weights, signal: AbortSignal) => Promise<void>} */
async function paintNow(key, weights, signal) {
  if (meaningOf(key)?.error) return;
  const range = weightsOf(meaningOf(key)) ? textOf(state.spot, key) : "";
  try {
    const found = await ask("/range", { game: gameOf(state.spot), range, paint: weights }, signal);
    const meaning = { cards: [], error: null, range: found.range ? found : null };
    const meanings = { ...state.meanings, [key]: { text: found.range, meaning } };
    commit(withText(state.spot, key, found.range), { meanings, edits: state.edits.slice(1) });
  } catch (error) {
    // After a change of game, the deck may lack a class of the stroke.
    if (!(error instanceof Refusal || signal.aborted)) throw error;
  }
}
