// The games that the server has. No module that imports this runs until the server has answered.

import { allowFor, ask } from "./server.js";
import { inWords, languageInAddress } from "./words.js";

/** The key of a variant that the server was given as an object. */
export const HOUSE = "house";

document.documentElement.lang = languageInAddress();
export const games = await ask("/games");
allowFor(games.max_seconds);

const variants = Object.keys(games.variants);

/** @type {Partial<Record<Setting, string[]>>} The values of each setting that is a menu. */
export const CHOICES = {
  tab: ["odds", "draw", "arrange"],
  variant: variants,
  play: [...Object.keys(games.pays), ...variants.filter((name) => games.variants[name].has_draw)],
  deck: games.decks,
  jokers: ["0", "1", "2"],
  wild: games.wild,
  boards: ["one", "twice", "double"],
  wheel: ["low", "second"],
};

/** @param {string} choice */
export function choiceInWords(choice) {
  const own = games.default.variant;
  return choice === HOUSE && typeof own !== "string" ? String(own.name) : inWords(choice);
}

/** @param {string} name of a variant or a pay table */
export function familyOf(name) {
  if (name === HOUSE) return "house_games";
  if (name in games.pays) return "video_poker";
  const { hole_size: hole, board_size: board, has_draw: hasDraw } = games.variants[name];
  if (board) return hole < 4 ? "holdem_games" : "omaha_games";
  return hasDraw ? "draw_games" : hole > 3 ? "stud_games" : "three_card_games";
}

/** @param {Spot} spot */
export function isVideoPoker(spot) {
  return spot.tab === "draw" && spot.play in games.pays;
}

/** @param {Spot} spot */
export function hasWildCards(spot) {
  return spot.jokers !== "0" || spot.wild_cards.trim() !== "";
}

/** @param {Spot} spot */
function variantOf(spot) {
  if (spot.tab === "odds") return spot.variant;
  return spot.tab === "draw" && !isVideoPoker(spot) ? spot.play : "draw";
}

/** @param {Spot} spot */
export function sizesOf(spot) {
  const { hole_size: hole, board_size: board } = games.variants[variantOf(spot)];
  return { hole, board };
}

/** @type {(spot: Spot) => Schemas["GameFields"]} */
export function gameOf(spot) {
  if (isVideoPoker(spot)) return games.pays[spot.play];
  const variant = variantOf(spot);
  return {
    variant: variant === HOUSE ? games.default.variant : variant,
    deck: spot.deck,
    jokers: Number(spot.jokers),
    wild: hasWildCards(spot) ? spot.wild : "unique",
    wild_cards: spot.wild_cards.trim() || [],
  };
}
