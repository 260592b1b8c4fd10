// Who wins once every card is out, with which cards, and who is paid what.

import { percent, words } from "../words.js";
import { cardInWords, cardText, face, standingFor } from "./cards.js";
import { html } from "./html.js";
import { chips, heading, isContested, note, potsTable, sideInWords } from "./parts.js";

/** @typedef {Schemas["SeatHand"] | null} Hand */

/** @type {(result: Schemas["TableAnswer"], sides: string[], read: ReadAnswer) => View} */
export function showdownView(result, sides, read) {
  const [say, boards, wild] = [words(), result.boards ?? [result], read.game.wild_cards];
  const prefix = (/** @type {number} */ number) => (boards.length > 1 ? say.boardNumber(number) + say.colon : "");
  const pots = read.pots?.filter(isContested) ?? [];
  const titles = pots.length > 1 ? pots.map((_, number) => say.pot(number) + say.colon) : [""];
  const verdicts = titles.flatMap((title, pot) => {
    const seats = pots[pot]?.seats ?? [...read.players.keys()].filter((seat) => !read.players[seat].folded);
    return boards.flatMap((board, number) =>
      reasonsOf(board, seats, sides).map((reason) => title + prefix(number) + reason),
    );
  });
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
    read.pots ? potsTable(read.pots, result.pots) : read.bets.length > 0 && note(say.giveBets),
  ];
}

/** @type {(board: Schemas["BoardAnswer"], seats: number[], sides: string[]) => string[]} */
function reasonsOf({ hands, descriptions, lows }, seats, sides) {
  const [say, high] = [words(), verdict(seats, hands, descriptions)];
  if (!lows) return [high];
  const [first, second] = sides.map((side) => sideInWords(side) + say.colon);
  const described = lows.map((low) => low?.description ?? "");
  return [first + high, seats.some((seat) => lows[seat]) ? second + verdict(seats, lows, described) : say.nobodyLow];
}

/**
 * The best hand of those seats beside the next best, with the kickers that tell them apart.
 * @type {(seats: number[], hands: Hand[], descriptions: (string | null)[]) => string}
 */
function verdict(seats, hands, descriptions) {
  const strength = (/** @type {number} */ seat) => hands[seat]?.strength ?? 0;
  const order = seats
    .filter((seat) => hands[seat] || seats.length === 1)
    .sort((one, other) => strength(other) - strength(one));
  const winners = order.filter((seat) => strength(seat) === strength(order[0]));
  const next = descriptions[order[winners.length]] ?? "";
  return words().verdict(winners.map(words().seat), descriptions[winners[0]] ?? "", next);
}

/** @type {(hand: Hand, description: string, wild: string[]) => View} */
function playedHand(hand, description, wild) {
  if (!hand) return null;
  const meant = [...hand.substitutes];
  const cards = hand.cards.map((card) => {
    const stands = (card === "W" || wild.includes(card)) && meant.shift();
    return stands ? standingFor(card, cardText(stands), cardInWords(stands)) : face(card);
  });
  return html`<div class="played"><span class="cards">${cards}</span><span>${description}</span></div>`;
}
