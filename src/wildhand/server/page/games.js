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
  own_wild: ["none", ...games.own_wild],
  draws: ["1", "2", "3"],
  wheel: ["low", "second"],
};

/** @type {Setting[]} The settings of the deck, which the tab Arrange may have its own values for. */
export const RULES = ["deck", "jokers", "wild", "wild_cards"];

/** @type {(spot: Spot, name: Setting) => string} */
export function ruleOf(spot, name) {
  return (spot.tab === "arrange" ? spot.arranging[name] : undefined) ?? spot[name];
}

/** @param {string} choice */
export function choiceInWords(choice) {
  const own = games.default.variant;
  if (choice === HOUSE && typeof own !== "string") return String(own.name);
  return (document.documentElement.lang === "zh" && games.variants[choice]?.chinese) || inWords(choice);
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
  return ruleOf(spot, "jokers") !== "0" || ruleOf(spot, "wild_cards").trim() !== "" || ownWildOf(spot) !== undefined;
}

/** @param {Spot} spot */
function variantOf(spot) {
  if (spot.tab === "odds") return spot.variant;
  return spot.tab === "draw" && !isVideoPoker(spot) ? spot.play : "draw";
}

/** @param {Spot} spot */
export function sizesOf(spot) {
  const variant = games.variants[variantOf(spot)];
  const { hole_size: hole, board_size: board, has_draw: hasDraw, most_draws: mostDraws, sides } = variant;
  const takesOwnWild = variant.takes_own_wild && spot.tab !== "arrange" && !isVideoPoker(spot);
  return { hole, board, hasDraw, mostDraws, sides, takesOwnWild };
}

/** @param {Spot} spot */
function ownWildOf(spot) {
  return sizesOf(spot).takesOwnWild && spot.own_wild !== "none" ? spot.own_wild : undefined;
}

/** @param {Spot} spot */
export function drawsOf(spot) {
  return Math.min(Number(spot.draws), sizesOf(spot).mostDraws);
}

/** @type {(spot: Spot) => Schemas["GameFields"]} */
export function gameOf(spot) {
  if (isVideoPoker(spot)) return games.pays[spot.play];
  const variant = variantOf(spot);
  return {
    variant: variant === HOUSE ? games.default.variant : variant,
    deck: ruleOf(spot, "deck"),
    jokers: Number(ruleOf(spot, "jokers")),
    wild: hasWildCards(spot) ? ruleOf(spot, "wild") : "unique",
    wild_cards: ruleOf(spot, "wild_cards").trim() || [],
    own_wild: ownWildOf(spot) ?? "",
  };
}

/**
 * The cards to pick from, and in hold'em the classes of hands. They follow from the menus, so no answer moves them.
 * @param {Spot} spot
 */
export function deckOf(spot) {
  const [deck, jokers] = [gameOf(spot).deck ?? "full", gameOf(spot).jokers ?? 0];
  const grid = sizesOf(spot).hole === 2 ? games.grids[deck][jokers] : null;
  return { cards: [...games.cards[deck], ...Array(jokers).fill("W")], grid };
}
