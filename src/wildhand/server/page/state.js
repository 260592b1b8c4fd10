// The one state from which the page is drawn.

import { readAddress } from "./address.js";
import { fieldsOf } from "./spot.js";

const opened = readAddress();

/** @type {Readonly<State>} Only `update` changes it. */
export const state = {
  ...opened,
  cursor: cursorAt(fieldsOf(opened.spot)[0].key),
  parkedCursors: {},
  typingIn: null,
  isComposing: false,
  meanings: {},
  gaps: {},
  read: null,
  refusal: null,
  strokes: [],
  stroke: null,
  brush: 1,
  mapSeat: 0,
  removedAt: null,
  showsAll: false,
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
