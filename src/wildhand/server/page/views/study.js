// What lies behind the odds on a flop or a turn: outs, each next card, and what a range has made.

import { dealToBoard } from "../edits.js";
import { state, update } from "../state.js";
import { inWords, percent, words } from "../words.js";
import { buttonGrid, bySuits, cardInWords, cardText, faces } from "./cards.js";
import { html, valueIn } from "./html.js";
import { bar, greatestError, heading, note, seatTitle } from "./parts.js";

const DRAWS = ["flush_draw", "backdoor_flush_draw", "open_ended", "wrap", "gutshot", "overcards"];

/** @param {Schemas["PotOutsAnswer"][]} pots */
export function outsView(pots) {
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
            ${list("wins", say.winningOuts(wins[seat].length), wins[seat])}
            ${list("splits", (shares[seat] ? say.gainingOuts : say.splittingOuts)(gains[seat].length), gains[seat])}
          </div>`;
      }),
  );
  return [heading(say.outs), blocks.length ? blocks : note(say.noOuts)];
}

/**
 * Each card is coloured by how far it moves the seat's equity from `now`. `byCard` has only the live seats.
 * @type {(byCard: Record<string, EquityAnswer>, now: EquityAnswer, read: ReadAnswer) => View}
 */
export function nextCardsView(byCard, now, read) {
  const [say, results] = [words(), Object.values(byCard)];
  const live = [...read.players.keys()].filter((seat) => !read.players[seat].folded);
  const seat = live.includes(state.mapSeat) ? state.mapSeat : live[0];
  const onChange = (/** @type {Event} */ event) => update({ mapSeat: Number(valueIn(event)) });
  const menu = html`
    <select id="map-seat" aria-label=${say.nextCard} value=${seat} onChange=${onChange}>
      ${live.map((each) => html`<option value=${each}>${say.seat(each)}</option>`)}
    </select>`;
  const map = buttonGrid(bySuits([...new Set(read.deck)]), { "aria-label": say.nextCard }, (card, tabindex) => {
    const [name, own] = [html`<b>${cardText(card)}</b>`, { id: `next-${card}`, tabindex }];
    if (!byCard[card])
      return html`<button ...${own} aria-label=${cardInWords(card)} aria-disabled="true">${name}·</button>`;
    const [{ exact }, { equity }] = [byCard[card], byCard[card].players[live.indexOf(seat)]];
    const gain = equity - now.players[seat].equity;
    return html`
      <button ...${own} aria-label="${cardInWords(card)}: ${percent(equity, 1, exact)}" class=${gain < 0 ? "loss" : "gain"}
        style=${{ "--share": Math.min(1, 2 * Math.abs(gain)) }}
        onClick=${() => state.stale.includes("next-cards") || dealToBoard(card)}>
        ${name}${percent(equity, 0, exact).slice(0, -1)}
      </button>`;
  });
  const error = greatestError(results.flatMap((each) => each.players));
  return [
    heading(say.nextCard, menu),
    map,
    note(results.every((each) => each.exact) ? say.exactCards : say.sampledCards(error)),
  ];
}

/** @type {(ranges: {seats: number[], range: Schemas["RangeAnswer"]}[], read: ReadAnswer) => View} */
export function breakdownView(ranges, read) {
  const say = words();
  const blocks = ranges.map(({ seats, range }) => {
    const bars = Object.entries(range.breakdown ?? {}).map(([name, part]) => {
      const label = html`${inWords(name)} <small>${part.combinations.toLocaleString("en")}</small>`;
      return bar(label, [part.share], percent(part.share, 1), DRAWS.includes(name) ? "wide draw" : "wide");
    });
    return html`<div class="seat">${seatTitle(seats, read.players[seats[0]])}${bars}</div>`;
  });
  const hasWildCards = read.game.jokers > 0 || read.game.wild_cards.length > 0;
  return [heading(say.breakdown), blocks, note(say.breakdownKey), (hasWildCards || !read.grid) && note(say.onlyTypes)];
}
