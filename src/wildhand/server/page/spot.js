// The spot: how the address holds it, and which game and fields it has.

import { inWords, words } from "./words.js";

export const MOST_SEATS = 23;
/** The room of a field for dead cards. */
export const ANY_NUMBER = 54;

/** The key of a variant that the server was given as an object. */
const HOUSE = "house";

const PLAIN = {
  tab: "odds",
  variant: "holdem",
  play: "jacks-or-better",
  deck: "full",
  jokers: "0",
  wild: "unique",
  wild_cards: "",
  board: "",
  dead: "",
  hand: "",
  against: "",
  gone: "",
};

/** @param {Games} games */
export function choicesOf(games) {
  const variants = Object.keys(games.variants);
  return {
    tab: ["odds", "draw"],
    lang: ["en", "zh"],
    variant: variants,
    play: [...Object.keys(games.pays), ...variants.filter((name) => games.variants[name].has_draw)],
    deck: games.decks,
    jokers: ["0", "1", "2"],
    wild: games.wild,
  };
}

export function languageInAddress() {
  const named = new URLSearchParams(location.hash.slice(1)).get("lang") ?? navigator.language;
  return named.startsWith("zh") ? "zh" : "en";
}

/**
 * An address that names no game gets the server's own. A choice that does not exist is passed over.
 * @type {(games: Games) => Spot}
 */
export function spotInAddress(games) {
  const given = new URLSearchParams(location.hash.slice(1));
  const { jokers, wild_cards: cards } = games.default;
  const variant = typeof games.default.variant === "string" ? games.default.variant : HOUSE;
  const own = { ...games.default, variant, jokers: String(jokers), wild_cards: cards.join(" ") };
  const usual = given.has("variant") ? {} : own;
  const seats = given.getAll("seat").slice(0, MOST_SEATS);
  while (seats.length < 2) seats.push("");
  const spot = { ...PLAIN, ...usual, lang: languageInAddress(), seats };
  /** @type {Record<string, string[] | undefined>} */
  const choices = choicesOf(games);
  for (const name of /** @type {Setting[]} */ (Object.keys(PLAIN))) {
    const value = given.get(name);
    if (value !== null && (choices[name]?.includes(value) ?? true)) spot[name] = value;
  }
  return spot;
}

/**
 * The language is left out while it is the browser's own, so that a link opens in its reader's.
 * @param {Spot} spot
 */
export function addressOf(spot) {
  const given = new URLSearchParams({ variant: spot.variant });
  for (const seat of spot.seats) given.append("seat", seat);
  for (const [name, plain] of Object.entries(PLAIN)) {
    if (spot[/** @type {Setting} */ (name)] !== plain) given.set(name, spot[/** @type {Setting} */ (name)]);
  }
  if ((spot.lang === "zh") !== navigator.language.startsWith("zh")) given.set("lang", spot.lang);
  return `#${given}`;
}

/** @type {(spot: Spot, games: Games) => boolean} */
export function isVideoPoker(spot, games) {
  return spot.tab === "draw" && spot.play in games.pays;
}

/** @param {Spot} spot */
export function hasWildCards(spot) {
  return spot.jokers !== "0" || spot.wild_cards.trim() !== "";
}

/** @type {(spot: Spot, games: Games) => string} */
export function variantKeyOf(spot, games) {
  return isVideoPoker(spot, games) ? "draw" : spot.tab === "draw" ? spot.play : spot.variant;
}

/** @type {(key: string, games: Games) => string} */
export function choiceInWords(key, games) {
  const own = games.default.variant;
  return key === HOUSE && typeof own !== "string" ? own.name : inWords(key);
}

/** @type {(spot: Spot, games: Games) => Game} */
export function gameOf(spot, games) {
  if (isVideoPoker(spot, games)) return games.pays[spot.play];
  const variant = variantKeyOf(spot, games);
  return {
    variant: variant === HOUSE ? games.default.variant : variant,
    deck: spot.deck,
    jokers: Number(spot.jokers),
    wild: hasWildCards(spot) ? spot.wild : "unique",
    wild_cards: spot.wild_cards.trim() || [],
  };
}

/** @type {(spot: Spot, games: Games) => Field[]} */
export function fieldsOf(spot, games) {
  const { hole_size: hole, board_size: board } = games.variants[variantKeyOf(spot, games)];
  const say = words();
  /** @type {(key: Field["key"], label: string, hint: string, room: number, ...names: string[]) => Field} */
  const field = (key, label, hint, room, ...names) => ({ key, label, hint, room, names });
  if (spot.tab === "draw") {
    const rival = field("against", say.rival, say.rivalHint, hole, "players[1]", "against[0]");
    const own = field("hand", say.hand, say.handHint, hole, "players[0]", "hand");
    return [own, ...(isVideoPoker(spot, games) ? [] : [rival]), field("gone", say.dead, "", ANY_NUMBER, "dead")];
  }
  const hint = board ? say.seatHint(hole === 2 ? "QQ+, AKs" : "AA, KK$ds") : say.anyCards;
  return [
    ...spot.seats.map((_, seat) => field(seat, say.seat(seat), hint, hole, `players[${seat}]`, `holes[${seat}]`)),
    ...(board ? [field("board", say.board, "", board, "board")] : []),
    field("dead", say.dead, "", ANY_NUMBER, "dead"),
  ];
}

/** @type {(spot: Spot, key: Field["key"]) => string} */
export function textOf(spot, key) {
  return typeof key === "number" ? spot.seats[key] : spot[key];
}

/** @type {(spot: Spot, key: Field["key"], text: string) => Spot} */
export function withText(spot, key, text) {
  if (typeof key !== "number") return { ...spot, [key]: text };
  return { ...spot, seats: spot.seats.map((old, seat) => (seat === key ? text : old)) };
}
