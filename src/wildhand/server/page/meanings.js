// What each field means, as far as the page knows now. Nothing here waits for the server.

import { isCard, lacksLastSuit, looksLikeRange, plainCards } from "./plain_text.js";
import { fieldsOf, textOf } from "./spot.js";
import { state } from "./state.js";

const MOST_REMEMBERED = 500;

/** @type {Map<string, FieldAnswer>} What sound texts have meant, in any game. It stands in until they are read again. */
const remembered = new Map();

/** @type {(field: Field, text: string, meaning: FieldAnswer) => void} */
export function remember({ part }, text, meaning) {
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  if (!meaning.error) remembered.set(`${part}=${text}`, meaning);
}

/** @param {Key} key */
export function fieldAt(key) {
  return fieldsOf(state.spot).find((field) => field.key === key);
}

/**
 * It is undefined for new text that only the server can read.
 * @type {(field: Field) => FieldAnswer | undefined}
 */
export function meaningOf(field) {
  const [known, text] = [state.meanings[field.key], textOf(state.spot, field.key)];
  if (known?.text === text) return known.meaning;
  const cards = hasRangeLook(field) ? null : plainCards(text);
  return cards ? { cards, error: null } : remembered.get(`${field.part}=${text}`);
}

/**
 * It goes by the text alone, so no answer changes it.
 * @param {Field} field
 */
export function hasRangeLook({ key, part, room }) {
  return part === "players" && looksLikeRange(textOf(state.spot, key), room);
}

/**
 * Whether a seat has a range, a fold or the like, which no card can be added to. A range may be at fault, or unread.
 * @param {Field} field
 */
export function holdsNoCards(field) {
  const meaning = meaningOf(field);
  if (state.strokes.some(({ key }) => key === field.key)) return true;
  if (!meaning || meaning.error) return hasRangeLook(field);
  return Boolean(meaning.range || meaning.folded || meaning.player === "dealt");
}

/**
 * The cards of a field, among which stand any words that are at fault.
 * @param {Field} field
 */
export function piecesOf(field) {
  const meaning = holdsNoCards(field) ? undefined : meaningOf(field);
  return meaning?.pieces ?? meaning?.cards ?? [];
}

/** @param {Field} field */
export function cardsOf(field) {
  return piecesOf(field).filter(isCard);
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
 * What a seat has in the grid. The text of the class WW also reads as two cards.
 * @type {(meaning: FieldAnswer | undefined) => Weights | null}
 */
export function weightsOf(meaning) {
  return meaning?.range?.grid ?? (meaning?.cards.join("") === "WW" ? { WW: 1 } : null);
}

/**
 * Text is not at fault while an input method has not finished its word, or while a card lacks only its suit.
 * @param {Key} key
 */
export function isUnfinished(key) {
  return state.isComposing || (state.typingIn === key && lacksLastSuit(textOf(state.spot, key)));
}

/**
 * What is wrong with a field, without its name.
 * @param {Field} field
 */
export function faultOf(field) {
  if (isUnfinished(field.key)) return null;
  const refusal = state.refusal && field.names.includes(state.refusal.field) ? state.refusal.message : null;
  const message = meaningOf(field)?.error ?? refusal;
  return message && withoutName(message, field.names);
}

/**
 * A message starts with the server's name for the field, which the page shows by its label.
 * @type {(message: string, names: string[]) => string}
 */
export function withoutName(message, names) {
  const starts = names.flatMap((name) => [`${name}: `, `${name} `]);
  return message.slice(starts.find((start) => message.startsWith(start))?.length ?? 0);
}
