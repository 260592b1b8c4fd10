// How each answer looks.

import { bySuits, cardInWords, cardText, face, faces } from "./cards.js";
import { button, make, withShare } from "./dom.js";
import { inWords, percent, words } from "./words.js";

const DRAWS = ["flush_draw", "backdoor_flush_draw", "open_ended", "gutshot", "overcards"];
const HOLDS_SHOWN = 6;

/** @type {(text: string, ...extras: import("./dom.js").Child[]) => HTMLElement} */
function heading(text, ...extras) {
  return make("div", { class: "head" }, make("h2", {}, text), ...extras);
}

/** @param {string} text */
export function note(text) {
  return make("p", { class: "note" }, text);
}

/** @type {(label: Node | string, shares: number[], figure: string, look?: string) => HTMLElement} */
function bar(label, shares, figure, look = "") {
  const track = make("span", { class: "track" }, ...shares.map((share) => withShare(make("span"), share)));
  return make(
    "div",
    { class: `bar ${look}` },
    make("span", {}, label),
    track,
    make("span", { class: "figure" }, figure),
  );
}

/** @type {(seat: number, read: FieldAnswer) => import("./dom.js").Child[]} */
function seatTitle(seat, read) {
  const text = read.range ? read.player : !read.cards.length && words().anyCards;
  return [make("h3", {}, words().seat(seat)), text ? make("span", { class: "text" }, text) : faces(read.cards)];
}

/** @param {{stderr: number}[]} figures */
function greatestError(figures) {
  const error = Math.max(...figures.map((each) => each.stderr));
  return error < 0.00001 ? "<0.001%" : percent(error, 3);
}

/** @type {(result: EquityAnswer, read: ReadAnswer) => Node[]} */
export function equityView(result, read) {
  const say = words();
  /** @type {(label: string, win?: number, tie?: number) => HTMLElement} */
  const side = (label, win = 0, tie = 0) => {
    const ties = tie > 0 && make("small", {}, say.andTies(percent(tie, 1)));
    return bar(make("span", {}, label, " ", ties), [win, tie], percent(win));
  };
  const seats = result.players.map((player, seat) => {
    const parts =
      player.high_win === undefined
        ? [side(say.win, player.win), bar(say.tie, [0, player.tie], percent(player.tie))]
        : [
            side(say.scoop, player.win),
            side(say.high, player.high_win, player.high_tie),
            side(say.low, player.low_win, player.low_tie),
          ];
    const title = make("div", { class: "title" }, ...seatTitle(seat, read.players[seat]));
    return make(
      "div",
      { class: player.high_win === undefined ? "seat" : "seat split" },
      title,
      bar(say.equity, [player.equity], percent(player.equity), "main"),
      ...parts,
    );
  });
  const deals = result.deals.toLocaleString("en");
  const method = result.exact ? say.exact(deals) : say.sampled(deals, greatestError(result.players));
  return [
    heading(say.odds, make("span", { id: "method", class: result.exact ? "badge exact" : "badge" }, method)),
    ...seats,
  ];
}

/** @type {(hand: HandAnswer, description: string, wild: string[]) => HTMLElement} */
function playedHand(hand, description, wild) {
  const meant = [...hand.substitutes];
  const cards = hand.cards.map((card) => {
    const stands = (card === "W" || wild.includes(card)) && meant.shift();
    if (!stands) return face(card);
    const label = make("small", { role: "img", "aria-label": `= ${cardInWords(stands)}` }, `=${cardText(stands)}`);
    return make("span", { class: "stands" }, face(card, "wild"), label);
  });
  return make("div", { class: "played" }, make("span", { class: "cards" }, ...cards), make("span", {}, description));
}

/**
 * The winning hand beside the next best, with the kickers that tell them apart.
 * @type {(winners: number[], hands: (HandAnswer | null)[], descriptions: string[]) => string}
 */
function verdict(winners, hands, descriptions) {
  const [next] = [...hands.keys()]
    .filter((seat) => hands[seat] && !winners.includes(seat))
    .sort((one, other) => (hands[other]?.strength ?? 0) - (hands[one]?.strength ?? 0));
  return words().verdict(winners.map(words().seat), descriptions[winners[0]], descriptions[next]);
}

/** @type {(result: TableAnswer, read: ReadAnswer) => Node[]} */
export function showdownView(result, read) {
  const say = words();
  const { lows, low_winners: lowWinners = [] } = result;
  const reasons = [verdict(result.winners, result.hands, result.descriptions)];
  if (lows) {
    const described = lows.map((low) => low?.description ?? "");
    reasons[0] = `${say.high}${say.colon}${reasons[0]}`;
    reasons.push(lowWinners.length ? `${say.low}${say.colon}${verdict(lowWinners, lows, described)}` : say.nobodyLow);
  }
  const seats = result.hands.map((hand, seat) => {
    const [share, low, wild] = [result.shares[seat], lows?.[seat], read.game.wild_cards];
    const badge = share > 0 && make("span", { class: "badge exact" }, say.ofThePot(percent(share, 0)));
    return make(
      "div",
      { class: "seat" },
      make("div", { class: "title" }, make("h3", {}, say.seat(seat)), badge),
      playedHand(hand, result.descriptions[seat], wild),
      lows && (low ? playedHand(low, low.description, wild) : note(say.noLow)),
    );
  });
  return [heading(say.showdown), ...reasons.map((text) => make("p", { class: "verdict" }, text)), ...seats];
}

/** @param {string[][]} outs */
export function outsView(outs) {
  const seats = outs.flatMap((cards, seat) => {
    const title = make("div", { class: "title" }, make("h3", {}, words().seat(seat)), words().outCount(cards.length));
    return cards.length ? make("div", { class: "seat" }, title, faces([...cards].reverse())) : [];
  });
  return [heading(words().outs), ...(seats.length ? seats : [note(words().noOuts)])];
}

/**
 * Each card is coloured by how far it moves the seat's equity from `now`.
 * @param {Record<string, EquityAnswer>} byCard
 * @param {EquityAnswer} now
 * @param {ReadAnswer} read
 * @param {(card: string) => void} deal
 */
export function nextCardsView(byCard, now, read, deal) {
  const say = words();
  const map = make("div");
  const options = now.players.map((_, seat) => make("option", {}, say.seat(seat)));
  const menu = make("select", { id: "map-seat", "aria-label": say.nextCard }, ...options);
  const before = document.getElementById(menu.id);
  if (before instanceof HTMLSelectElement && before.length === menu.length) menu.selectedIndex = before.selectedIndex;
  const cellOf = (/** @type {string} */ card) => {
    const name = make("b", {}, cardText(card));
    const equity = byCard[card]?.players[menu.selectedIndex].equity;
    const attributes = { id: `next-${card}`, "aria-label": cardInWords(card) };
    if (equity === undefined) return button({ ...attributes, "aria-disabled": "true" }, () => {}, name, "·");
    const gain = equity - now.players[menu.selectedIndex].equity;
    const look = { "aria-label": `${cardInWords(card)}: ${percent(equity, 1)}`, class: gain < 0 ? "loss" : "gain" };
    const cell = button({ ...attributes, ...look }, () => deal(card), name, (100 * equity).toFixed(0));
    return withShare(cell, Math.min(1, 2 * Math.abs(gain)));
  };
  const draw = () => map.replaceChildren(bySuits([...new Set(read.deck)], say.nextCard, cellOf));
  menu.addEventListener("change", draw);
  draw();
  const results = Object.values(byCard);
  const error = greatestError(results.flatMap((each) => each.players));
  return [
    heading(say.nextCard, menu),
    map,
    note(results.every((each) => each.exact) ? say.exactCards : say.sampledCards(error)),
  ];
}

/** @type {(ranges: Map<number, RangeAnswer>, read: ReadAnswer) => Node[]} */
export function breakdownView(ranges, read) {
  const seats = [...ranges].map(([seat, { breakdown = {} }]) => {
    const bars = Object.entries(breakdown).map(([name, part]) => {
      const label = make("span", {}, inWords(name), " ", make("small", {}, part.combinations.toLocaleString("en")));
      return bar(label, [part.share], percent(part.share, 1), DRAWS.includes(name) ? "wide draw" : "wide");
    });
    return make(
      "div",
      { class: "seat" },
      make("div", { class: "title" }, ...seatTitle(seat, read.players[seat])),
      ...bars,
    );
  });
  return [heading(words().breakdown), ...seats];
}

/** @type {(holds: HoldAnswer[], hand: string[], pays: boolean) => Node[]} */
export function holdsView(holds, hand, pays) {
  const say = words();
  const rows = holds.map(({ keep, value }, place) => {
    const kept = [...keep];
    const cards = hand.map((card) =>
      face(card, kept.includes(card) && kept.splice(kept.indexOf(card), 1) ? "" : "out"),
    );
    const label = make(
      "span",
      { class: "cards", role: "img", "aria-label": say.keep(keep.map(cardInWords).join(", ")) },
      ...cards,
    );
    const share = pays ? value / (holds[0].value || 1) : value;
    return bar(label, [share], pays ? value.toFixed(4) : percent(value, 1), place ? "hold" : "hold main");
  });
  const rest = make(
    "details",
    {},
    make("summary", {}, say.otherHolds(rows.length - HOLDS_SHOWN)),
    ...rows.slice(HOLDS_SHOWN),
  );
  return [
    heading(say.holds),
    note(pays ? say.paysNote : say.rivalNote(greatestError(holds))),
    ...rows.slice(0, HOLDS_SHOWN),
    rest,
  ];
}
