// What lies behind the odds of a spot: outs, and what a range has made or will flop.

import { inWords, percent, words } from "../words.js";
import { faces } from "./cards.js";
import { html } from "./html.js";
import { bar, heading, note, seatTitle } from "./parts.js";

const DRAWS = ["flush_draw", "backdoor_flush_draw", "open_ended", "wrap", "gutshot", "overcards"];

/**
 * Only the last card wins. An earlier one takes the lead.
 * @type {(pots: Schemas["PotOutsAnswer"][], isLast: boolean) => View}
 */
export function outsView(pots, isLast) {
  const say = words();
  const blocks = pots.flatMap(({ seats, wins, gains, shares }, number) =>
    seats
      .filter((seat) => wins[seat].length + gains[seat].length)
      .map((seat) => {
        /** @type {(kind: string, text: string, cards: string[]) => View} */
        const list = (kind, text, cards) =>
          cards.length > 0 && html`<div class=${kind}>${note(text)}${faces(cards.toReversed())}</div>`;
        return html`
          <div class="seat">
            <div class="title"><h3>${say.seat(seat)}</h3>${pots.length > 1 && say.pot(number)}</div>
            ${list("wins", (isLast ? say.winningOuts : say.leadingOuts)(wins[seat].length), wins[seat])}
            ${list("splits", (shares[seat] ? say.gainingOuts : isLast ? say.splittingOuts : say.tyingOuts)(gains[seat].length), gains[seat])}
          </div>`;
      }),
  );
  return [heading(say.outs), blocks.length ? blocks : note(say.noOuts)];
}

/** @type {(ranges: {seats: number[], range: Schemas["RangeAnswer"]}[], read: ReadAnswer) => View} */
export function breakdownView(ranges, read) {
  const say = words();
  const blocks = ranges.map(({ seats, range }) => {
    /** @type {(name: string, label: View, share: number) => View} */
    const line = (name, label, share) =>
      bar(label, [share], percent(share, 1), DRAWS.includes(name) ? "wide draw" : "wide");
    const bars = range.flops
      ? Object.entries(range.flops).map(([name, share]) => line(name, inWords(name), share))
      : Object.entries(range.breakdown ?? {}).map(([name, { combinations, share }]) =>
          line(name, html`${inWords(name)} <small>${combinations.toLocaleString("en")}</small>`, share),
        );
    return html`<div class="seat">${seatTitle(seats, read.players[seats[0]])}${bars}</div>`;
  });
  const hasWildCards = read.game.jokers > 0 || read.game.wild_cards.length > 0;
  const [title, key] = ranges[0].range.flops ? [say.flops, say.flopsKey] : [say.breakdown, say.breakdownKey];
  return [heading(title), blocks, note(key), (hasWildCards || !read.grid) && note(say.onlyTypes)];
}
