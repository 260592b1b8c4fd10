// The calculator: it keeps the spot, the address and the screen in step, and asks again after each change.

import { answerDraw, answerOdds, markStale, refusalView, showOnly } from "./answers.js";
import { byId } from "./dom.js";
import { makeEdits, waitingStrokes } from "./edits.js";
import { buildFields, showField, showNote, withoutField } from "./fields.js";
import { Picker } from "./picker.js";
import { ask, pause, Refusal } from "./server.js";
import { buildSettings, showSettings } from "./settings.js";
import { addressOf, fieldsOf, gameOf, MOST_SEATS, spotInAddress, textOf } from "./spot.js";
import { games, meaningOf, meanings, state } from "./state.js";
import { note } from "./views.js";
import { words } from "./words.js";

const TYPING_MILLISECONDS = 200;

/** @type {Field["key"] | undefined} While the typing goes on in one field, it is one step of the history. */
let typingIn;
/** @type {ReadAnswer | undefined} */
let lastRead;
/** @type {Picker | undefined} */
let picker;
/** What the controls and the picker were built for. They are kept while that holds, and with them the focus. */
const built = { controls: "", picker: "" };
/** Aborted by the next change, so that a slow answer never replaces a newer one. */
let latest = new AbortController();

const { setCards, pick, paint } = makeEdits(apply, moveTo, showSpot);

/** @type {import("./settings.js").Change} From a control or by typing. */
function change(changes, typedIn) {
  if (typedIn === undefined) state.upheavals++;
  apply(changes, typedIn);
}

/** @type {import("./settings.js").Change} */
function apply(changes, typedIn) {
  state.spot = { ...state.spot, ...changes };
  const address = addressOf(state.spot);
  if (address !== location.hash) {
    history[typedIn !== undefined && typedIn === typingIn ? "replaceState" : "pushState"](null, "", address);
  }
  typingIn = typedIn;
  if (typedIn === state.active) state.wantsGrid = null;
  update(typedIn === undefined ? 0 : TYPING_MILLISECONDS);
}

/** @param {Field["key"]} key */
function moveTo(key) {
  if (key !== state.active) [state.wantsGrid, typingIn] = [null, undefined];
  state.active = key;
  showSpot();
}

/** @param {Field["key"]} key */
function activate(key) {
  state.choices++;
  moveTo(key);
}

function buildControls() {
  const shape = JSON.stringify([
    state.spot.lang,
    state.spot.tab,
    state.spot.variant,
    state.spot.play,
    state.spot.seats.length,
  ]);
  if (shape === built.controls) return;
  built.controls = shape;
  document.documentElement.lang = state.spot.lang;
  document.title = words().title;
  state.fields = fieldsOf(state.spot, games);
  if (!state.fields.some((field) => field.key === state.active)) state.active = state.fields[0].key;
  buildSettings(state.spot, games, change);
  buildFields(state.fields, { spot: () => state.spot, change, activate });
}

/** @param {ReadAnswer} read */
function buildPicker(read) {
  const shape = JSON.stringify([state.spot.lang, read.deck, read.grid]);
  if (shape === built.picker) return;
  built.picker = shape;
  picker = new Picker(read, pick, paint, (onGrid) => {
    state.wantsGrid = onGrid;
    showSpot();
  });
}

function showSpot() {
  showSettings(state.spot);
  for (const field of state.fields) showField(field, state.spot, meaningOf(field.key), field.key === state.active);
  document
    .getElementById("add-seat")
    ?.toggleAttribute("disabled", state.spot.seats.length >= Math.min(MOST_SEATS, lastRead?.seats ?? 2));
  const field = state.fields.find((each) => each.key === state.active);
  if (!picker || !field) return;
  // While text is being typed or is at fault, the picker stays as it was.
  const meaning = meaningOf(state.active);
  const isKnown = meaning && !meaning.error;
  picker.showFor(field, state.wantsGrid ?? (isKnown ? Boolean(meaning.range) : picker.deck.element.hidden === true));
  picker.deck.mark(
    state.fields.flatMap((each) => (meaningOf(each.key) ?? meanings.get(each.key)?.read)?.cards ?? []),
    lastRead?.game.wild_cards ?? [],
  );
  const unsent = [...waitingStrokes].filter((stroke) => stroke.key === state.active).map((stroke) => stroke.weights);
  if (isKnown) picker.grid?.show(Object.assign({}, meaning.range?.grid, ...unsent));
}

/**
 * Has the server read the fields, and shows what it made of each. Returns that, unless something is at fault.
 * @param {AbortSignal} signal
 */
async function readFields(signal) {
  const named = (/** @type {string} */ name) => state.fields.filter((field) => field.names[0].startsWith(name));
  const texts = (/** @type {string} */ name) => named(name).map((field) => textOf(state.spot, field.key));
  const body = {
    game: gameOf(state.spot, games),
    players: texts("players"),
    board: texts("board")[0],
    dead: texts("dead")[0],
  };
  const read = await ask("read", body, signal).catch((error) =>
    error instanceof Refusal ? error : Promise.reject(error),
  );
  byId("game-error").textContent = read instanceof Refusal ? withoutField(read.message, [read.field]) : "";
  byId("fields-error").textContent = "";
  state.isReading = false;
  if (read instanceof Refusal) {
    for (const field of state.fields) {
      meanings.set(field.key, { text: textOf(state.spot, field.key), read: { cards: [], error: read.message } });
      showNote(field, null);
    }
    showSpot();
    return null;
  }
  lastRead = read;
  const parts = [...read.players, ...named("board").map(() => read.board), read.dead];
  for (const [at, field] of state.fields.entries()) {
    meanings.set(field.key, { text: textOf(state.spot, field.key), read: parts[at] });
    showNote(field, parts[at].error, parts[at].warnings);
  }
  buildPicker(read);
  showSpot();
  return parts.some((part) => part.error) ? null : read;
}

/** @param {Refusal} refusal */
function showRefusal(refusal) {
  const name = refusal.field;
  const field = state.fields.find((each) => each.names.includes(name));
  if (field) showNote(field, refusal.message);
  else if (name === "players") byId("fields-error").textContent = withoutField(refusal.message, [name]);
  showOnly(field || name === "players" ? [note(words().mend)] : refusalView(refusal));
}

/** @param {number} delay in milliseconds */
async function update(delay) {
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  state.isReading = true;
  buildControls();
  showSpot();
  markStale();
  try {
    await pause(delay, signal);
    const read = await readFields(signal);
    if (!read) showOnly([note(words().mend)]);
    else if (state.spot.tab === "draw") await answerDraw(state.spot, games, read, signal);
    else {
      const deal = (/** @type {string} */ card) => signal.aborted || setCards("board", [...read.board.cards, card]);
      await answerOdds(state.spot, games, read, signal, deal);
    }
  } catch (error) {
    if (error instanceof Refusal) showRefusal(error);
    else if (!signal.aborted) throw error;
  }
}

addEventListener("popstate", () => {
  state.spot = spotInAddress(games);
  [typingIn, state.wantsGrid] = [undefined, null];
  state.upheavals++;
  update(0);
});
document.querySelector("main")?.removeAttribute("hidden");
update(0);
