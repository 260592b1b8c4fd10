// The tabs, the language, and the controls of the game.

import { openTab, set } from "../actions.js";
import { CHOICES, hasWildCards, isVideoPoker, sizesOf } from "../games.js";
import { withoutName } from "../meanings.js";
import { state } from "../state.js";
import { words } from "../words.js";
import { menu, textInput } from "./controls.js";
import { html } from "./html.js";

const GAME_FIELDS = ["game", "variant", "deck", "jokers", "wild", "wild_cards", "own_wild"];

export function header() {
  const [say, lang] = [words(), state.spot.lang === "zh" ? "en" : "zh"];
  const tabs = CHOICES.tab?.map(
    (tab) => html`
      <button id="tab-${tab}" aria-pressed=${state.spot.tab === tab} onClick=${() => openTab(tab)}>${say.tabs[tab]}</button>`,
  );
  return html`
    <header>
      <h1><img src=${new URL("../icon.svg", import.meta.url)} alt="" width="28" height="28" /><span>wildhand</span></h1>
      <nav>
        <span class="switch">${tabs}</span>
        <button id="language" class="quiet" lang=${lang} onClick=${() => set("lang", lang)}>${say.otherLanguage}</button>
      </nav>
    </header>`;
}

function gameFault() {
  return state.refusal && !state.isComposing && GAME_FIELDS.includes(state.refusal.field) ? state.refusal : null;
}

export function gameNotice() {
  const fault = gameFault();
  return html`<p id="game-error" class="error" role="alert">${fault && withoutName(fault.message, [fault.field])}</p>`;
}

export function gamePanel() {
  const [say, { spot, unknown }, fault] = [words(), state, gameFault()];
  /** @type {(name: Setting, label: string, control: View) => View} */
  const labelled = (name, label, control) => html`
    <div key=${name} class=${name}><label for="setting-${name}">${label}</label>${control}</div>`;
  const marks = (/** @type {Setting} */ name) => ({
    "aria-invalid": fault?.field === name,
    "aria-describedby": "game-error",
  });
  /** @type {(name: Setting, label: string, disabled?: boolean) => View} */
  const choice = (name, label, disabled = false) => labelled(name, label, menu(name, { disabled, ...marks(name) }));
  const cards = textInput("wild_cards", {
    id: "setting-wild_cards",
    placeholder: say.wildCardsHint,
    ...marks("wild_cards"),
  });
  const rules = [
    choice("deck", say.deck),
    choice("jokers", say.jokers),
    labelled("wild_cards", say.wildCards, cards),
    choice("wild", say.wildRule, !hasWildCards(spot)),
    sizesOf(spot).takesOwnWild && choice("own_wild", say.ownWild),
    sizesOf(spot).mostDraws > 1 && choice("draws", say.draws),
  ];
  return html`
    <section id="game" class="panel">
      ${spot.tab === "arrange" ? choice("wheel", say.wheel) : choice(spot.tab === "draw" ? "play" : "variant", say.game)}
      ${!isVideoPoker(spot) && rules}
      ${unknown.length > 0 && html`<p id="unknown" class="warning" role="alert">${say.unknown(unknown.join(", "))}</p>`}
    </section>`;
}
