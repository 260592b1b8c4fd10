// Each seat's chances and expected chips.

import { percent, words } from "../words.js";
import { html } from "./html.js";
import { bar, chips, greatestError, heading, note, potsTable, seatTitle } from "./parts.js";

/** @type {(result: EquityAnswer, read: ReadAnswer) => View} */
export function equityView(result, read) {
  const say = words();
  const deals = result.deals.toLocaleString("en");
  const method = result.exact ? say.exact(deals) : say.sampled(deals, greatestError(result.players));
  return [
    heading(say.odds, html`<span id="method" class="badge ${result.exact ? "exact" : ""}">${method}</span>`),
    result.players.map((player, seat) => seatView(player, seat, read, result.exact)),
    (read.pots?.length ?? 0) > 1 && note(say.ofMainPot),
    read.pots ? potsTable(read.pots) : read.bets.length > 0 && note(say.giveBets),
  ];
}

/** @type {(player: Schemas["PlayerAnswer"], seat: number, read: ReadAnswer, exact: boolean) => View} */
function seatView(player, seat, read, exact) {
  const [say, meaning, isSplit] = [words(), read.players[seat], typeof player.high_win === "number"];
  const figure = (/** @type {number} */ share) => percent(share, 2, exact);
  /** @type {(label: string, win?: number | null, tie?: number | null) => View} */
  const side = (label, win, tie) => {
    const ties = tie ? html` <small>${say.andTies(percent(tie, 1, exact))}</small>` : null;
    return bar([label, " ", ties], [win ?? 0, tie ?? 0], figure(win ?? 0));
  };
  const whole = side(isSplit || read.more_boards.length ? say.scoop : say.win, player.win);
  const parts = isSplit
    ? [side(say.high, player.high_win, player.high_tie), side(say.low, player.low_win, player.low_tie)]
    : bar(read.more_boards.length ? say.part : say.tie, [0, player.tie], figure(player.tie));
  const expected = read.pots && html`<span class="badge chips">${say.expects(chips(player.chips ?? 0))}</span>`;
  return html`
    <div class="seat ${isSplit ? "split" : ""}">
      ${seatTitle([seat], meaning, expected)}
      ${!meaning.folded && [bar(say.equity, [player.equity], figure(player.equity), "main"), whole, parts]}
    </div>`;
}
