// Has the server read the spot, and then asks what that spot calls for, one question after another.

import { drawsOf, gameOf, isVideoPoker, sizesOf } from "./games.js";
import { remember } from "./meanings.js";
import { pause, Refusal } from "./requests.js";
import { ask } from "./server.js";
import { ARRANGED, fieldsOf, ranksOf, textOf } from "./spot.js";
import { state, update } from "./state.js";
import { words } from "./words.js";

/** @type {(keyof Panels)[]} */
const PANELS = ["answer", "outs", "breakdown", "next-cards"];
const NEXT_CARDS_SECONDS = 1.5;
const HOLD_STDERR = 0.001;
/** With more hole cards, a seat with any hand has millions to sort into categories. */
const MOST_CARDS_TO_BREAK_DOWN = 4;

/** Aborted by the next change, so that a slow answer never replaces a newer one. */
let latest = new AbortController();

/** @param {number} delay in milliseconds */
export async function askAgain(delay) {
  latest.abort();
  latest = new AbortController();
  const [{ signal }, { spot }] = [latest, state];
  update({ stale: PANELS });
  try {
    await pause(delay, signal);
    const read = await readFields(spot, signal);
    if (!read) state.isComposing || showOnly({ faults: true });
    else if (spot.tab === "odds") await askOdds(spot, read, signal);
    else showOnly(await (spot.tab === "draw" ? askHolds : askArrangements)(spot, read, signal));
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    update({ refusal: { field: error.field, message: error.message } });
    if (!state.isComposing) showOnly({ faults: true });
  }
}

/** @param {Panels["answer"]} answer */
function showOnly(answer) {
  update({ panels: { answer }, stale: [] });
}

/** @type {<Name extends keyof Panels>(name: Name, content: Panels[Name]) => void} */
function show(name, content) {
  update({ panels: { ...state.panels, [name]: content }, stale: state.stale.filter((each) => each !== name) });
}

/**
 * It gives null if a field is at fault.
 * @type {(spot: Spot, signal: AbortSignal) => Promise<ReadAnswer | null>}
 */
async function readFields(spot, signal) {
  const keys = (/** @type {string} */ part) =>
    fieldsOf(spot).flatMap((field) => (field.part === part ? field.key : []));
  const texts = (/** @type {Field["part"]} */ part) => keys(part).map((key) => textOf(spot, key));
  const lists = { players: texts("players"), more_boards: texts("more_boards"), bets: texts("bets") };
  const singles = { board: texts("board")[0], dead: texts("dead")[0], dead_money: texts("dead_money")[0] };
  const read = await ask("/read", { game: gameOf(spot), ...lists, ...singles, runs: spot.boards === "twice" }, signal);
  /** @type {State["meanings"]} */
  const meanings = {};
  for (const field of fieldsOf(spot)) {
    const [text, meaning] = [textOf(spot, field.key), [read[field.part]].flat()[keys(field.part).indexOf(field.key)]];
    meanings[field.key] = { text, meaning };
    remember(field, text, meaning);
  }
  update({ read, meanings, refusal: null });
  return Object.values(meanings).every((known) => !known?.meaning.error) ? read : null;
}

/** @param {Spot} spot */
function drawingOf(spot) {
  const [keep, stand] = [ranksOf(spot, "keep"), ranksOf(spot, "stand")].map((ranks) =>
    ranks.map((rank) => rank || null),
  );
  return sizesOf(spot).mostDraws > 1 ? { draws: drawsOf(spot), keep, stand } : {};
}

/** @type {(spot: Spot, read: ReadAnswer, signal: AbortSignal) => Promise<Panels["answer"]>} */
async function askHolds(spot, read, signal) {
  const folded = read.players.findIndex((seat) => seat.folded);
  if (folded >= 0) throw new Refusal({ detail: words().noFold, field: `players[${folded}]` });
  const [hand, pays] = [read.players[0].cards, isVideoPoker(spot)];
  if (hand.length < sizesOf(spot).hole) return { lacking: sizesOf(spot).hole - hand.length };
  const rival = !pays && spot.against.trim() ? (read.players[1].player ?? "") : "dealt";
  // With no limit, the holds are counted if that is quick.
  const limit = rival === "dealt" || drawsOf(spot) > 1 ? { stderr: HOLD_STDERR } : {};
  const way = pays ? { pays: spot.play } : { against: [rival], ...drawingOf(spot), ...limit, seed: 1 };
  const { holds } = await ask("/hold", { game: gameOf(spot), hand, dead: read.dead.cards, ...way }, signal);
  return { holds, pays, draws: drawsOf(spot), read };
}

/** @type {(spot: Spot, read: ReadAnswer, signal: AbortSignal) => Promise<Panels["answer"]>} */
async function askArrangements(spot, read, signal) {
  const { cards } = read.dead;
  const size = ARRANGED.find((each) => each >= cards.length) ?? 0;
  if (size > cards.length) return { lacking: size - cards.length };
  return {
    ...(await ask("/arrange", { game: gameOf(spot), cards, wheel: spot.wheel, wild_ranks: true }, signal)),
    read,
  };
}

/** @type {(spot: Spot, read: ReadAnswer, signal: AbortSignal) => Promise<void>} */
async function askOdds(spot, read, signal) {
  const [sizes, shared] = [sizesOf(spot), boardsOf(read)];
  const boards = shared.boards?.map((own) => [...shared.board, ...own]) ?? [shared.board];
  const [game, dead] = [gameOf(spot), read.dead.cards];
  const isDealt = (/** @type {number} */ seat) => drawsOf(spot) > 1 && !spot.seats[seat].trim();
  const players = read.players.map((meaning, seat) => (isDealt(seat) ? "dealt" : (meaning.player ?? null)));
  const bets = read.pots && read.bets.map((bet) => bet.amount ?? 0);
  const money = bets ? { bets, dead_money: read.dead_money.amount ?? 0 } : {};
  // The odds are asked about a seat that has folded only with bets, so until there are some, each seat has a chip.
  const stakes = players.includes(null) ? { bets: players.map(() => 1), ...money } : money;
  const allKnown = read.players.every((seat) => seat.folded || seat.cards.length === sizes.hole);
  if (allKnown && boards.every((board) => board.length === sizes.board)) {
    // JSON cannot tell 5.00 from 5.
    const chip = bets && /[.．,，$€£¥￥]/.test([...spot.bets, spot.dead_money].join("")) ? { chip: 0.01 } : {};
    const table = {
      game,
      holes: players,
      river: shared.board,
      boards: shared.boards,
      ...money,
      ...chip,
    };
    return showOnly({ showdown: await ask("/rank-table", table, signal), sides: sizes.sides, read });
  }
  const now = await ask("/equity", { game, players, dead, ...shared, ...stakes, ...drawingOf(spot), seed: 1 }, signal);
  show("answer", { equity: now, sides: sizes.sides, read });

  const [board] = boards;
  const hasFlop = boards.length === 1 && board.length >= 3;
  const live = players.filter((player) => player !== null);
  const hasCardToCome = hasFlop && board.length < sizes.board && live.length > 1;
  const asksFlops = sizes.hole === 2 && sizes.board === 5 && boards.length === 1 && board.length === 0;
  const ranges = rangesOf(read, sizes.hole, hasFlop);
  /** @type {<Name extends "outs" | "breakdown" | "next-cards">(name: Name, asking: Promise<Panels[Name]>) => Promise<void>} */
  const showWhenAnswered = async (name, asking) => show(name, await asking.catch(asRefused));
  if (!(hasCardToCome && allKnown)) show("outs", undefined);
  if (!((hasFlop || asksFlops) && ranges.size)) show("breakdown", undefined);
  if (!hasCardToCome) show("next-cards", undefined);
  if (state.stale.includes("outs"))
    await showWhenAnswered(
      "outs",
      ask("/outs", { game, players, board, dead, bets }, signal).then((found) => ({
        ...found,
        isLast: board.length + 1 === sizes.board,
      })),
    );
  if (state.stale.includes("breakdown")) await showWhenAnswered("breakdown", askBreakdown(ranges, read, signal));
  if (!hasCardToCome) return;
  const asking = ask(
    "/equity-by-card",
    { game, players: live, board, dead, seconds: NEXT_CARDS_SECONDS, seed: 1 },
    signal,
  );
  await showWhenAnswered(
    "next-cards",
    asking.then((found) => ({ byCard: found.by_card, now, read })),
  );
}

/** @type {(error: unknown) => Refused} */
function asRefused(error) {
  if (error instanceof Refusal) return { refused: error.message };
  throw error;
}

/**
 * One more board is a second one. Two more are the runs, which both start with the board.
 * @type {(read: ReadAnswer) => {board: string[], boards?: string[][]}}
 */
function boardsOf({ board, more_boards: more }) {
  if (more.length === 0) return { board: board.cards };
  if (more.length === 2) return { board: board.cards, boards: more.map((run) => run.cards) };
  return { board: [], boards: [board, ...more].map((each) => each.cards) };
}

/**
 * The seats that have each range. On a flop, an empty seat has any hand.
 * @type {(read: ReadAnswer, hole: number, hasFlop: boolean) => Map<string, number[]>}
 */
function rangesOf(read, hole, hasFlop) {
  const ranges = new Map();
  for (const [seat, { range, cards, folded, player }] of read.players.entries()) {
    const isEmpty = hasFlop && !folded && !cards.length && hole > 1 && hole <= MOST_CARDS_TO_BREAK_DOWN;
    const text = range ? player : isEmpty && "random";
    if (text) ranges.set(text, [...(ranges.get(text) ?? []), seat]);
  }
  return ranges;
}

/** @type {(texts: Map<string, number[]>, read: ReadAnswer, signal: AbortSignal) => Promise<Panels["breakdown"]>} */
async function askBreakdown(texts, read, signal) {
  const dead = [read.dead, ...read.players].flatMap((field) => field.cards);
  const known = { game: read.game, ...(read.board.cards.length ? { board: read.board.cards, dead } : { flops: true }) };
  const ranges = [];
  for (const [range, seats] of texts) ranges.push({ seats, range: await ask("/range", { ...known, range }, signal) });
  return { ranges, read };
}
