// The calculator: it keeps the spot, the address and the screen in step, and asks again after each change.

import { answerDraw, answerOdds, markStale, refusalView, showOnly } from "./answers.js";
import { byId } from "./dom.js";
import { buildFields, showField, showNote } from "./fields.js";
import { Picker } from "./picker.js";
import { ask, pause, Refusal } from "./server.js";
import { buildSettings, showSettings } from "./settings.js";
import { addressOf, fieldsOf, gameOf, languageInAddress, MOST_SEATS, spotInAddress, textOf, withText } from "./spot.js";
import { note } from "./views.js";
import { words } from "./words.js";

const TYPING_MILLISECONDS = 200;

document.documentElement.lang = languageInAddress();
const games = await ask("games");

let spot = spotInAddress(games);
/** @type {Field[]} */
let fields = [];
/** @type {Field["key"]} The field that the picker fills. */
let active = 0;
/** @type {boolean | null} Whether the user has chosen the grid for it; if not, it shows for a range. */
let wantsGrid = null;
/** @type {Field["key"] | undefined} While the typing goes on in one field, it is one step of the history. */
let typingIn;
/** @type {ReadAnswer | undefined} */
let lastRead;
/** @type {Map<Field["key"], {text: string, read: FieldAnswer}>} What a field's text is known to mean. */
const meanings = new Map();
/** @type {Picker | undefined} */
let picker;
/** What the controls and the picker were built for. They are kept while that holds, and with them the focus. */
const built = { controls: "", picker: "" };
/** Aborted by the next change, so that a slow answer never replaces a newer one. */
let latest = new AbortController();
/** Strokes are sent in turn, each on the text that the one before it left. */
let strokes = Promise.resolve();
/** @type {{key: Field["key"], weights: Record<string, number>}[]} */
const unsentStrokes = [];

/** @type {import("./settings.js").Change} */
function change(changes, typedIn) {
  spot = { ...spot, ...changes };
  const address = addressOf(spot);
  if (address !== location.hash) {
    history[typedIn !== undefined && typedIn === typingIn ? "replaceState" : "pushState"](null, "", address);
  }
  typingIn = typedIn;
  if (typedIn === active) wantsGrid = null;
  update(typedIn === undefined ? 0 : TYPING_MILLISECONDS);
}

/** @param {Field["key"]} key */
function activate(key) {
  if (key !== active) wantsGrid = null;
  active = key;
  showSpot();
}

/** @param {Field["key"]} key */
function meaningOf(key) {
  const [known, text] = [meanings.get(key), textOf(spot, key)];
  return known?.text === text ? known.read : text ? undefined : { cards: [], error: null };
}

/** @type {(key: Field["key"], cards: string[]) => void} */
function setCards(key, cards) {
  meanings.set(key, { text: cards.join(" "), read: { cards, error: null } });
  change(withText(spot, key, cards.join(" ")));
}

/** @param {Field["key"]} key */
function cardsOf(key) {
  return meaningOf(key)?.cards ?? [];
}

/**
 * A used card is taken back. Any other goes to the active field or, if that is full, to the next with room.
 * @type {(card: string, isUsed: boolean, patience?: number) => void}
 */
function pick(card, isUsed, patience = 5) {
  const holder = isUsed && fields.findLast((field) => cardsOf(field.key).includes(card));
  if (holder) {
    const cards = cardsOf(holder.key);
    activate(holder.key);
    setCards(holder.key, cards.toSpliced(cards.lastIndexOf(card), 1));
    return;
  }
  const hasRoom = (/** @type {Field} */ field) => cardsOf(field.key).length < field.room;
  const onward = fields.slice(fields.findIndex((field) => field.key === active));
  // Only the active field gives up text that is not cards, such as a range.
  const isOpen = (/** @type {Field} */ field) =>
    hasRoom(field) && (field.key === active || cardsOf(field.key).length > 0 || !textOf(spot, field.key).trim());
  const target = onward.find(isOpen);
  if (!target) return;
  const { key } = target;
  if (!meaningOf(key)) {
    if (patience) setTimeout(() => pick(card, false, patience - 1), TYPING_MILLISECONDS); // its text is still being read
    return;
  }
  setCards(key, [...cardsOf(key), card]);
  const next = onward.find(isOpen);
  activate(next && next.room < 54 ? next.key : key);
}

/** @param {Record<string, number>} weights */
function paint(weights) {
  const key = active;
  wantsGrid = true;
  unsentStrokes.push({ key, weights });
  showSpot();
  strokes = strokes.then(async () => {
    const [text, game] = [textOf(spot, key), gameOf(spot, games)];
    const found = await ask("range", { game, range: cardsOf(key).length ? "" : text, paint: weights }).catch(
      () => null,
    );
    unsentStrokes.shift();
    if (!found || textOf(spot, key) !== text) return showSpot();
    meanings.set(key, { text: found.range, read: { cards: [], error: null, range: found.range ? found : undefined } });
    change(withText(spot, key, found.range));
  });
}

function buildControls() {
  const shape = JSON.stringify([spot.lang, spot.tab, spot.variant, spot.play, spot.seats.length]);
  if (shape === built.controls) return;
  built.controls = shape;
  document.documentElement.lang = spot.lang;
  document.title = words().title;
  fields = fieldsOf(spot, games);
  if (!fields.some((field) => field.key === active)) active = fields[0].key;
  buildSettings(spot, games, change);
  buildFields(fields, { spot: () => spot, change, activate });
}

/** @param {ReadAnswer} read */
function buildPicker(read) {
  const shape = JSON.stringify([spot.lang, read.deck, read.grid]);
  if (shape === built.picker) return;
  built.picker = shape;
  picker = new Picker(read, pick, paint, (onGrid) => {
    wantsGrid = onGrid;
    showSpot();
  });
}

function showSpot() {
  showSettings(spot);
  for (const field of fields) showField(field, spot, meaningOf(field.key), field.key === active);
  document
    .getElementById("add-seat")
    ?.toggleAttribute("disabled", spot.seats.length >= Math.min(MOST_SEATS, lastRead?.seats ?? 2));
  const field = fields.find((each) => each.key === active);
  if (!picker || !field) return;
  // While text is being typed or is at fault, the picker stays as it was.
  const meaning = meaningOf(active);
  const isKnown = meaning && !meaning.error;
  picker.showFor(field, wantsGrid ?? (isKnown ? Boolean(meaning.range) : picker.deck.element.hidden === true));
  picker.deck.mark(
    fields.flatMap((each) => (meaningOf(each.key) ?? meanings.get(each.key)?.read)?.cards ?? []),
    lastRead?.game.wild_cards ?? [],
  );
  const unsent = unsentStrokes.filter((stroke) => stroke.key === active).map((stroke) => stroke.weights);
  if (meaning) picker.grid?.show(Object.assign({}, meaning.range?.grid, ...unsent));
}

/**
 * Has the server read the fields, and shows what it made of each. Returns that, unless something is at fault.
 * @param {AbortSignal} signal
 */
async function readFields(signal) {
  const named = (/** @type {string} */ name) => fields.filter((field) => field.names[0].startsWith(name));
  const texts = (/** @type {string} */ name) => named(name).map((field) => textOf(spot, field.key));
  const body = {
    game: gameOf(spot, games),
    players: texts("players"),
    board: texts("board")[0],
    dead: texts("dead")[0],
  };
  const read = await ask("read", body, signal).catch((error) =>
    error instanceof Refusal ? error : Promise.reject(error),
  );
  byId("game-error").textContent = read instanceof Refusal ? read.message : "";
  byId("fields-error").textContent = "";
  if (read instanceof Refusal) return null;
  lastRead = read;
  const parts = [...read.players, ...named("board").map(() => read.board), read.dead];
  for (const [at, field] of fields.entries()) {
    meanings.set(field.key, { text: textOf(spot, field.key), read: parts[at] });
    showNote(field, parts[at].error, parts[at].warnings);
  }
  buildPicker(read);
  showSpot();
  return parts.some((part) => part.error) ? null : read;
}

/** @param {Refusal} refusal */
function showRefusal(refusal) {
  const [name] = refusal.message.split(": ", 1);
  const field = fields.find((each) => each.names.includes(name));
  if (field) showNote(field, refusal.message);
  else if (name === "players") byId("fields-error").textContent = refusal.message.slice("players: ".length);
  showOnly(field || name === "players" ? [note(words().mend)] : refusalView(refusal));
}

/** @param {number} delay in milliseconds */
async function update(delay) {
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  buildControls();
  showSpot();
  markStale();
  try {
    await pause(delay, signal);
    const read = await readFields(signal);
    if (!read) showOnly([note(words().mend)]);
    else if (spot.tab === "draw") await answerDraw(spot, games, read, signal);
    else
      await answerOdds(
        spot,
        games,
        read,
        signal,
        (card) => signal.aborted || setCards("board", [...read.board.cards, card]),
      );
  } catch (error) {
    if (error instanceof Refusal) showRefusal(error);
    else if (!signal.aborted) throw error;
  }
}

addEventListener("popstate", () => {
  spot = spotInAddress(games);
  [typingIn, wantsGrid] = [undefined, null];
  update(0);
});
document.querySelector("main")?.removeAttribute("hidden");
update(0);
