// Each seat's chances and expected chips.

import { percent, words } from "../words.js";
import { html } from "./html.js";
import {
  bar,
  chips,
  greatestError,
  heading,
  isContested,
  note,
  potsTable,
  sampledChips,
  seatTitle,
  sideInWords,
} from "./parts.js";

/** @type {(result: EquityAnswer, sides: string[], read: ReadAnswer) => View} */
export function equityView(result, sides, read) {
  const say = words();
  const deals = result.deals.toLocaleString("en");
  const method = result.exact ? say.exact(deals) : say.sampled(deals, greatestError(result.players));
  return [
    heading(say.odds, html`<span id="method" class="badge ${result.exact ? "exact" : ""}">${method}</span>`),
    result.players.map((player, seat) => seatView(player, seat, sides, read, result.exact)),
    (read.pots?.filter(isContested).length ?? 0) > 1 && note(say.ofMainPot),
    read.pots ? potsTable(read.pots) : read.bets.length > 0 && note(say.giveBets),
  ];
}

/** @type {(player: Schemas["PlayerAnswer"], seat: number, sides: string[], read: ReadAnswer, exact: boolean) => View} */
function seatView(player, seat, sides, read, exact) {
  const [say, meaning, isSplit] = [words(), read.players[seat], typeof player.high_win === "number"];
  const figure = (/** @type {number} */ share) => percent(share, 2, exact);
  /** @type {(label: string, win?: number | null, tie?: number | null) => View} */
  const side = (label, win, tie) => {
    const ties = tie ? html` <small>${say.andTies(percent(tie, 1, exact))}</small>` : null;
    return bar([label, " ", ties], [win ?? 0, tie ?? 0], figure(win ?? 0));
  };
  const whole = side(isSplit || read.more_boards.length ? say.scoop : say.win, player.win);
  const parts = isSplit
    ? [
        side(sideInWords(sides[0]), player.high_win, player.high_tie),
        side(sideInWords(sides[1]), player.low_win, player.low_tie),
      ]
    : bar(read.more_boards.length ? say.part : say.tie, [0, player.tie], figure(player.tie));
  const error = player.stderr * (read.pots ?? []).reduce((sum, pot) => sum + pot.amount - pot.returned, 0);
  const amount = exact || !error ? chips(player.chips ?? 0) : sampledChips(player.chips ?? 0, error);
  const expected = read.pots && html`<span class="badge chips">${say.expects(amount)}</span>`;
  return html`
    <div class="seat ${isSplit ? "split" : ""}">
      ${seatTitle([seat], meaning, expected)}
      ${!meaning.folded && [bar(say.equity, [player.equity], figure(player.equity), "main"), whole, parts]}
    </div>`;
}
