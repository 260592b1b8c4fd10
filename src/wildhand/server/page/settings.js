// The tabs, the language, and the controls of the game.

import { button, byId, make, refill } from "./dom.js";
import { choiceInWords, choicesOf, hasWildCards, isVideoPoker } from "./spot.js";
import { words } from "./words.js";

/** @typedef {(changes: Partial<Spot>, typedIn?: Field["key"]) => void} Change */

/** @type {(spot: Spot, games: Games, change: Change) => void} */
export function buildSettings(spot, games, change) {
  const say = words();
  const tab = (/** @type {"odds" | "draw"} */ name) =>
    button({ id: `tab-${name}`, "aria-pressed": String(spot.tab === name) }, () => change({ tab: name }), say[name]);
  const lang = spot.lang === "zh" ? "en" : "zh";
  refill(
    byId("tabs"),
    make("span", { class: "switch" }, tab("odds"), tab("draw")),
    button({ id: "language", class: "quiet", lang }, () => change({ lang }), say.otherLanguage),
  );

  /** @type {(name: keyof ReturnType<typeof choicesOf>, label: string) => HTMLElement} */
  const menu = (name, label) => {
    const options = choicesOf(games)[name].map((value) => make("option", { value }, choiceInWords(value, games)));
    const select = make("select", { id: `setting-${name}` }, ...options);
    select.addEventListener("change", () => change({ [name]: select.value }));
    return make("div", { class: name }, make("label", { for: select.id }, label), select);
  };
  const cards = textInput("setting-wild_cards", say.wildCardsHint, "game-error");
  cards.addEventListener("input", () => change({ wild_cards: cards.value }, "wild_cards"));
  const rules = [
    menu("deck", say.deck),
    menu("jokers", say.jokers),
    make("div", { class: "wild-cards" }, make("label", { for: cards.id }, say.wildCards), cards),
    menu("wild", say.wildRule),
  ];
  refill(
    byId("game"),
    menu(spot.tab === "draw" ? "play" : "variant", say.game),
    ...(isVideoPoker(spot, games) ? [] : rules),
    make("p", { id: "game-error", class: "error", role: "alert" }),
  );
}

/** @param {Spot} spot */
export function showSettings(spot) {
  for (const control of byId("game").querySelectorAll("select, input")) {
    const own = /** @type {HTMLSelectElement | HTMLInputElement} */ (control);
    const value = spot[/** @type {Setting} */ (own.id.replace("setting-", ""))];
    if (own.value !== value) own.value = value;
    own.disabled = own.id === "setting-wild" && !hasWildCards(spot);
  }
}

/** @type {(id: string, placeholder: string, noteId: string) => HTMLInputElement} */
export function textInput(id, placeholder, noteId) {
  const asTyped = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
  return make("input", { id, placeholder, "aria-describedby": noteId, ...asTyped });
}
