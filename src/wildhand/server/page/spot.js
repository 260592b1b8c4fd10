// The fields that a spot has, and their texts.

import { isVideoPoker, RULES, ruleOf, sizesOf } from "./games.js";
import { words } from "./words.js";

export const MOST_SEATS = 23;
/** The room of a field for dead cards. */
export const ANY_NUMBER = 54;
/** How many cards pai gow poker and Chinese poker set. */
export const ARRANGED = [7, 13];
export const RANKS = [..."A23456789TJQK"];

/** @type {Record<string, Setting[]>} The texts of each tab, whether or not the game shows them. */
const TEXTS = {
  odds: ["board", "run1", "run2", "board2", "dead", "dead_money"],
  draw: ["hand", "against", "gone"],
  arrange: ["cards"],
};

/** @type {(key: Key, part: Field["part"], label: string, hint: string, room: number, ...names: string[]) => Field} */
function field(key, part, label, hint, room, ...names) {
  return { key, part, label, hint, room, names };
}

/**
 * In the order in which Enter goes through them.
 * @type {(spot: Spot) => Field[]}
 */
export function fieldsOf(spot) {
  const [say, { hole, board, hasDraw }] = [words(), sizesOf(spot)];
  const dead = (/** @type {Key} */ key) => field(key, "dead", say.dead, "", ANY_NUMBER, "dead");
  if (spot.tab === "arrange") return [field("cards", "dead", say.cards, say.cardsHint, ARRANGED[1], "dead", "cards")];
  if (spot.tab === "draw") {
    const own = field("hand", "players", say.hand, say.handHint, hole, "players[0]", "hand");
    const rival = field("against", "players", say.rival, say.rivalHint, hole, "players[1]", "against[0]");
    return [own, ...(isVideoPoker(spot) ? [] : [rival]), dead("gone")];
  }
  const hint = board ? say.seatHint(hole === 2 ? "QQ+, AKs" : "AA, KK$ds") : hasDraw ? say.keptHint : say.anyCards;
  const seats = spot.seats.flatMap((_, seat) => [
    field(seat, "players", say.seat(seat), hint, hole, `players[${seat}]`, `holes[${seat}]`),
    ...(spot.bets.length ? [field(`bet-${seat}`, "bets", say.betOf(say.seat(seat)), say.bet, 0, `bets[${seat}]`)] : []),
  ]);
  const money = spot.bets.length
    ? [field("dead_money", "dead_money", say.deadMoney, say.deadMoneyHint, 0, "dead_money")]
    : [];
  return [...seats, ...(board ? boardFields(spot.boards, board) : []), dead("dead"), ...money];
}

/** @type {(boards: string, size: number) => Field[]} */
function boardFields(boards, size) {
  const say = words();
  const first = field("board", "board", say.board, "", size, "board", ...(boards === "double" ? ["boards[0]"] : []));
  /** @type {(key: Key, label: string, hint: string, more: number, board: number) => Field} */
  const other = (key, label, hint, more, board) =>
    field(key, "more_boards", label, hint, size, `more_boards[${more}]`, `boards[${board}]`);
  if (boards === "double") return [first, other("board2", say.secondBoard, "", 0, 1)];
  if (boards === "one") return [first];
  return [first, other("run1", say.run(0), say.runHint, 0, 0), other("run2", say.run(1), say.runHint, 1, 1)];
}

/** @type {(key: Key) => key is `bet-${number}`} */
export function isBet(key) {
  return String(key).startsWith("bet-");
}

/** @type {(spot: Spot, key: Key) => string} */
export function textOf(spot, key) {
  if (typeof key === "number") return spot.seats[key];
  return isBet(key) ? spot.bets[Number(key.slice(4))] : ruleOf(spot, key);
}

/** @type {(spot: Spot, key: Key, text: string) => Spot} */
export function withText(spot, key, text) {
  if (typeof key === "number") return { ...spot, seats: spot.seats.with(key, text) };
  if (isBet(key)) return { ...spot, bets: spot.bets.with(Number(key.slice(4)), text) };
  if (spot.tab === "arrange" && RULES.includes(key)) return { ...spot, arranging: { ...spot.arranging, [key]: text } };
  return { ...spot, [key]: text };
}

/** @type {(spot: Spot, seat: number) => Spot} */
export function withoutSeat(spot, seat) {
  const [keep, stand] = [spot.keep, spot.stand].map((text) => ranksAsText(text.split(",").toSpliced(seat, 1)));
  return { ...spot, seats: spot.seats.toSpliced(seat, 1), bets: spot.bets.toSpliced(seat, 1), keep, stand };
}

/**
 * The setting that has a rank for each seat of this tab.
 * @type {(spot: Spot, name: "keep" | "stand") => Setting}
 */
export function ranksKey(spot, name) {
  return spot.tab === "draw" ? `hold_${name}` : name;
}

/**
 * An empty one is the default.
 * @type {(spot: Spot, name: "keep" | "stand") => string[]}
 */
export function ranksOf(spot, name) {
  const given = spot[ranksKey(spot, name)].split(",");
  const seats = spot.tab === "draw" ? ["", ""] : spot.seats;
  return seats.map((_, seat) => (RANKS.includes(given[seat]) ? given[seat] : ""));
}

/** @param {string[]} ranks */
export function ranksAsText(ranks) {
  return ranks.join().replace(/,+$/, "");
}

/** @type {(spot: Spot) => Spot} */
export function cleared(spot) {
  const seats = spot.tab === "odds" ? { seats: spot.seats.map(() => ""), bets: spot.bets.map(() => "") } : {};
  return TEXTS[spot.tab].reduce((rest, key) => withText(rest, key, ""), { ...spot, ...seats });
}
