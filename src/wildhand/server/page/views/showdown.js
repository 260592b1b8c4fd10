// Who wins once every card is out, with which cards, and who is paid what.

import { percent, words } from "../words.js";
import { cardInWords, cardText, face } from "./cards.js";
import { html } from "./html.js";
import { chips, heading, note, potsTable } from "./parts.js";

/** @typedef {Schemas["SeatHand"] | null} Hand */

/** @type {(result: Schemas["TableAnswer"], read: ReadAnswer) => View} */
export function showdownView(result, read) {
  const [say, boards, wild] = [words(), result.boards ?? [result], read.game.wild_cards];
  const prefix = (/** @type {number} */ number) => (boards.length > 1 ? say.boardNumber(number) + say.colon : "");
  const verdicts = boards.flatMap((board, number) => reasonsOf(board).map((reason) => prefix(number) + reason));
  const seats = result.shares.map((share, seat) => {
    const won = result.payouts ? say.isPaid(chips(result.payouts[seat])) : share > 0 && say.ofThePot(percent(share, 0));
    const hands = boards.map(({ hands, descriptions, lows }, number) => [
      playedHand(hands[seat], prefix(number) + descriptions[seat], wild),
      lows && (playedHand(lows[seat], lows[seat]?.description ?? "", wild) ?? note(say.noLow)),
    ]);
    return html`
      <div class="seat">
        <div class="title"><h3>${say.seat(seat)}</h3>${won && html`<span class="badge exact">${won}</span>`}</div>
        ${read.players[seat].folded ? note(say.folded) : hands}
      </div>`;
  });
  return [
    heading(say.showdown),
    verdicts.map((text) => html`<p class="verdict">${text}</p>`),
    seats,
    result.pots ? potsTable(result.pots) : read.bets.length > 0 && note(say.giveBets),
  ];
}

/** @param {Schemas["BoardAnswer"]} board */
function reasonsOf({ winners, hands, descriptions, lows, low_winners: lowWinners }) {
  const [say, high] = [words(), verdict(winners, hands, descriptions)];
  if (!lows) return [high];
  const described = lows.map((low) => low?.description ?? "");
  const low = lowWinners?.length ? say.low + say.colon + verdict(lowWinners, lows, described) : say.nobodyLow;
  return [say.high + say.colon + high, low];
}

/**
 * The winning hand beside the next best, with the kickers that tell them apart.
 * @type {(winners: number[], hands: Hand[], descriptions: (string | null)[]) => string}
 */
function verdict(winners, hands, descriptions) {
  const [next] = [...hands.keys()]
    .filter((seat) => hands[seat] && !winners.includes(seat))
    .sort((one, other) => (hands[other]?.strength ?? 0) - (hands[one]?.strength ?? 0));
  return words().verdict(winners.map(words().seat), descriptions[winners[0]] ?? "", descriptions[next] ?? "");
}

/** @type {(hand: Hand, description: string, wild: string[]) => View} */
function playedHand(hand, description, wild) {
  if (!hand) return null;
  const meant = [...hand.substitutes];
  const cards = hand.cards.map((card) => {
    const stands = (card === "W" || wild.includes(card)) && meant.shift();
    if (!stands) return face(card);
    const label = html`<small role="img" aria-label="= ${cardInWords(stands)}">=${cardText(stands)}</small>`;
    return html`<span class="stands">${face(card, "wild")}${label}</span>`;
  });
  return html`<div class="played"><span class="cards">${cards}</span><span>${description}</span></div>`;
}
