// What the calculator knows now. It is not there until the server has said which games it has.

import { ask } from "./server.js";
import { languageInAddress, spotInAddress, textOf } from "./spot.js";

document.documentElement.lang = languageInAddress();
export const games = await ask("games");

export const state = {
  spot: spotInAddress(games),
  /** @type {Field[]} */
  fields: [],
  /** @type {Field["key"]} The field that the picker fills. */
  active: 0,
  /** @type {boolean | null} Whether the user has chosen the grid for it; if not, it shows for a range. */
  wantsGrid: null,
  isReading: false,
  /** Counts the changes after which a waiting click or stroke makes no sense. */
  upheavals: 0,
  /** Counts the times that the user has chosen a field. */
  choices: 0,
};

/** @type {Map<Field["key"], {text: string, read: FieldAnswer}>} What a field's text is known to mean. */
export const meanings = new Map();

/** @param {Field["key"]} key */
export function meaningOf(key) {
  const [known, text] = [meanings.get(key), textOf(state.spot, key)];
  return known?.text === text ? known.read : text ? undefined : { cards: [], error: null };
}

/** @param {Field["key"]} key */
export function cardsOf(key) {
  return meaningOf(key)?.cards ?? [];
}
