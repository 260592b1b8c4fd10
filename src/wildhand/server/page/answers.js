// Which questions a spot that has been read asks, and where their answers go. They are asked one after another.

import { byId, make, refill } from "./dom.js";
import { ask, Refusal } from "./server.js";
import { isVideoPoker, variantKeyOf } from "./spot.js";
import { breakdownView, equityView, holdsView, nextCardsView, note, outsView, showdownView } from "./views.js";
import { percent, words } from "./words.js";

const PANELS = ["answer", "outs", "next-cards", "breakdown"];
const NEXT_CARDS_SECONDS = 1.5;
const HOLD_STDERR = 0.001;

/** @type {(panel: string, content: Node[]) => void} */
function show(panel, content) {
  const hadFocus = byId(panel).contains(document.activeElement);
  refill(byId(panel), ...content);
  if (hadFocus && !content.length) document.getElementById("clear-board")?.focus();
  byId(panel).hidden = !content.length;
  byId(panel).setAttribute("aria-busy", "false");
}

/** @param {number[]} shares beside the seats' fields, where a narrow screen still has them in sight */
function showShares(shares) {
  for (const [seat, label] of byId("fields").querySelectorAll("label small").entries()) {
    label.textContent = seat < shares.length ? percent(shares[seat], 1) : "";
  }
  byId("fields").classList.remove("stale");
}

export function markStale() {
  for (const panel of PANELS) byId(panel).setAttribute("aria-busy", "true");
  byId("fields").classList.add("stale");
}

/** @type {(content: Node[], shares?: number[]) => void} */
export function showOnly(content, shares = []) {
  for (const panel of PANELS) show(panel, panel === "answer" ? content : []);
  showShares(shares);
}

/** @type {(spot: Spot, games: Games, read: ReadAnswer, signal: AbortSignal) => Promise<void>} */
export async function answerDraw(spot, games, read, signal) {
  const [hand, pays] = [read.players[0].cards, isVideoPoker(spot, games)];
  const missing = games.variants[variantKeyOf(spot, games)].hole_size - hand.length;
  if (missing) return showOnly([note(words().pickMore(missing))]);
  const way = pays ? { pays: spot.play } : { against: [read.players[1].player], stderr: HOLD_STDERR, seed: 1 };
  const { holds } = await ask("hold", { game: read.game, hand, dead: read.dead.cards, ...way }, signal);
  showOnly(holdsView(holds, hand, pays));
}

/**
 * @param {Spot} spot
 * @param {Games} games
 * @param {ReadAnswer} read
 * @param {AbortSignal} signal
 * @param {(card: string) => void} deal
 */
export async function answerOdds(spot, games, read, signal, deal) {
  const { hole_size: hole, board_size: boardSize } = games.variants[variantKeyOf(spot, games)];
  const [game, board, dead] = [read.game, read.board.cards, read.dead.cards];
  const question = { game, board, dead, players: read.players.map((seat) => seat.player) };
  const allKnown = read.players.every((seat) => seat.cards.length === hole);
  if (allKnown && board.length === boardSize) {
    const result = await ask("rank-table", { game, board, holes: question.players }, signal);
    return showOnly(showdownView(result, read), result.shares);
  }
  const now = await ask("equity", { ...question, seed: 1 }, signal);
  show("answer", equityView(now, read));
  showShares(now.players.map((player) => player.equity));

  const cardToCome = board.length >= 3 && board.length < boardSize;
  const ranged = [...read.players.keys()].filter((seat) => read.players[seat].range);
  /** @type {[string, boolean, () => Promise<Node[]>][]} */
  const details = [
    ["outs", cardToCome && allKnown, async () => outsView((await ask("outs", question, signal)).outs)],
    [
      "breakdown",
      board.length >= 3 && ranged.length > 0,
      async () => {
        const gone = [...dead, ...read.players.flatMap((seat) => seat.cards)];
        const ranges = new Map();
        for (const seat of ranged) {
          ranges.set(seat, await ask("range", { game, board, dead: gone, range: question.players[seat] }, signal));
        }
        return breakdownView(ranges, read);
      },
    ],
    [
      "next-cards",
      cardToCome,
      async () => {
        const found = await ask("equity-by-card", { ...question, seconds: NEXT_CARDS_SECONDS, seed: 1 }, signal);
        return nextCardsView(found.by_card, now, read, deal);
      },
    ],
  ];
  for (const [panel, applies] of details) if (!applies) show(panel, []);
  for (const [panel, , view] of details.filter(([, applies]) => applies)) {
    show(panel, await view().catch(refusalView));
  }
}

/** @param {unknown} error */
export function refusalView(error) {
  if (!(error instanceof Refusal)) throw error;
  return [make("p", { class: "error" }, error.message)];
}
