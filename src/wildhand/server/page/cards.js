// How cards look, and the deck to click. A card is the server's name for it, such as "Th" or "W".

import { button, make, moveByArrows } from "./dom.js";
import { inWords, words } from "./words.js";

/** @type {Record<string, string>} Each is followed by the selector that keeps it from becoming an emoji. */
const SYMBOLS = { s: "♠\ufe0e", h: "♥\ufe0e", d: "♦\ufe0e", c: "♣\ufe0e" };

/** @param {string} card */
export function cardInWords(card) {
  return card === "W" ? words().joker : words().card(card[0].replace("T", "10"), inWords(card[1]));
}

/** @param {string} card */
export function cardText(card) {
  return card === "W" ? "★" : card[0] + SYMBOLS[card[1]];
}

/** @param {string} card */
function faceParts(card) {
  const [rank, symbol] = card === "W" ? ["W", "★"] : [card[0], SYMBOLS[card[1]]];
  return [make("b", {}, rank), make("i", {}, symbol)];
}

/** @type {(card: string, look?: string) => HTMLElement} */
export function face(card, look = "") {
  const attributes = { class: `card suit-${card.at(-1)} ${look}`, role: "img", "aria-label": cardInWords(card) };
  return make("span", attributes, ...faceParts(card));
}

/** @param {string[]} cards */
export function faces(cards) {
  return make("span", { class: "cards" }, ...cards.map((card) => face(card)));
}

/**
 * Buttons in a row for each suit, aces first, and one for any jokers.
 * @param {string[]} deck ascending
 * @param {string} label
 * @param {(card: string) => HTMLButtonElement} cellOf
 */
export function bySuits(deck, label, cellOf) {
  const suits = [..."shdcW"].map((suit) => deck.filter((card) => card.endsWith(suit)).reverse());
  return buttonGrid(
    suits.filter((cards) => cards.length).map((cards) => cards.map(cellOf)),
    label,
  );
}

/** @type {(rows: HTMLButtonElement[][], label: string) => HTMLElement} */
export function buttonGrid(rows, label) {
  const lines = rows.map((cells) => make("div", {}, ...cells));
  const group = make("div", { class: "button-grid", role: "group", "aria-label": label }, ...lines);
  group.style.setProperty("--columns", String(rows[0].length));
  moveByArrows(group, rows);
  return group;
}

export class Deck {
  /**
   * @param {string[]} deck
   * @param {(card: string, isUsed: boolean) => void} pick
   */
  constructor(deck, pick) {
    /** @type {[string, HTMLButtonElement][]} */
    this.cells = [];
    this.element = bySuits(deck, words().deck, (card) => {
      const attributes = { class: `card suit-${card.at(-1)}`, "aria-label": cardInWords(card) };
      const cell = button(
        attributes,
        () => pick(card, cell.getAttribute("aria-pressed") === "true"),
        ...faceParts(card),
      );
      this.cells.push([card, cell]);
      return cell;
    });
    this.element.id = "deck";
  }

  /** @type {(used: string[], wild: string[]) => void} */
  mark(used, wild) {
    const left = [...used];
    for (const [card, cell] of this.cells) {
      const at = left.indexOf(card);
      if (at >= 0) left.splice(at, 1);
      cell.setAttribute("aria-pressed", String(at >= 0));
      cell.classList.toggle("wild", wild.includes(card));
    }
  }
}
