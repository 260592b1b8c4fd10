// How the address holds a spot. Users keep addresses, so a name or a default here never changes.

import { CHOICES, games, HOUSE, RULES } from "./games.js";
import { MOST_SEATS } from "./spot.js";
import { languageInAddress } from "./words.js";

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
  boards: "one",
  run1: "",
  run2: "",
  board2: "",
  dead_money: "",
  cards: "",
  wheel: "low",
  own_wild: "none",
  draws: "1",
  keep: "",
  stand: "",
  hold_keep: "",
  hold_stand: "",
};
const SETTINGS = /** @type {(keyof typeof PLAIN)[]} */ (Object.keys(PLAIN));

/**
 * An address that names no game gets the server's own.
 * @returns {Pick<State, "spot" | "unknown">}
 */
export function readAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  const { variant, deck, jokers, wild, wild_cards: cards, own_wild: ownWild = "none" } = games.default;
  const name = typeof variant === "string" ? variant : HOUSE;
  const own = { variant: name, deck, jokers: String(jokers), wild, wild_cards: cards.join(" "), own_wild: ownWild };
  const seats = given.getAll("seat").slice(0, MOST_SEATS);
  while (seats.length < 2) seats.push("");
  const bets = given.has("bet") ? seats.map((_, seat) => given.getAll("bet")[seat] ?? "") : [];
  /** @type {Spot} */
  const spot = {
    ...PLAIN,
    ...(given.has("variant") ? {} : own),
    lang: languageInAddress(),
    seats,
    bets,
    arranging: {},
  };
  /** @type {string[]} */
  const unknown = [];
  /** @type {(name: string, setting: Setting, into: Spot["arranging"]) => void} */
  const read = (name, setting, into) => {
    const value = given.get(name);
    if (value === null) return;
    const spellings = [value.toLowerCase(), games.spellings[value.toLowerCase()]];
    const choice = CHOICES[setting] ? CHOICES[setting].find((each) => spellings.includes(each)) : value;
    if (choice === undefined) unknown.push(`${name}=${value.slice(0, 40)}`);
    else into[setting] = choice;
  };
  for (const setting of SETTINGS) read(setting, setting, spot);
  for (const setting of RULES) read(`arrange_${setting}`, setting, spot.arranging);
  return { spot, unknown };
}

/**
 * The language is left out while it is the browser's own, so that a link opens in its reader's.
 * @param {Spot} spot
 */
export function addressOf(spot) {
  const given = new URLSearchParams({ variant: spot.variant });
  for (const seat of spot.seats) given.append("seat", seat);
  for (const bet of spot.bets) given.append("bet", bet);
  for (const setting of SETTINGS) if (spot[setting] !== PLAIN[setting]) given.set(setting, spot[setting]);
  for (const [setting, value] of Object.entries(spot.arranging)) given.set(`arrange_${setting}`, value);
  if ((spot.lang === "zh") !== navigator.language.startsWith("zh")) given.set("lang", spot.lang);
  return `#${given}`;
}
