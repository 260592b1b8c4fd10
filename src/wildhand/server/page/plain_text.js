// What the page can tell of a field's text without the server: cards written as it writes them, and the look of a range.

const PLAIN = /^(?:[\s,*]*(?:(?:10|[2-9TJQKA])[cdhs]|W))*[\s,*]*$/i;
const CARD = /(?:10|[2-9TJQKA])[cdhs]|W/gi;
const START_OF_A_CARD = /(?:10?|[2-9TJQKA])$/i;
/** A sign that only ranges have, or a word that starts with two ranks. */
const RANGE = /[+%@:!$＋％＠：！]|[Rr]andom|(?:^|[\s,，])[2-9TJQKAWtjqka]{2}[a-zA-Z]?(?=$|[\s,，;-])/;

/**
 * Null if the text has anything else.
 * @param {string} text
 */
export function plainCards(text) {
  if (text.length > 400 || !PLAIN.test(text)) return null;
  const names = text.replaceAll("10", "T").match(CARD) ?? [];
  return names.map((name) => name[0].toUpperCase() + name.slice(1).toLowerCase());
}

/** @param {string} piece */
export function isCard(piece) {
  return plainCards(piece)?.[0] === piece;
}

/**
 * Whether it is plain cards, and then a rank that has no suit yet.
 * @param {string} text
 */
export function lacksLastSuit(text) {
  return START_OF_A_CARD.test(text) && plainCards(text.replace(START_OF_A_CARD, "")) !== null;
}

/**
 * With commas, more plain cards than a seat holds are a list of hands.
 * @type {(text: string, room: number) => boolean}
 */
export function looksLikeRange(text, room) {
  const cards = plainCards(text);
  return cards ? cards.length > room && text.includes(",") : RANGE.test(text);
}
