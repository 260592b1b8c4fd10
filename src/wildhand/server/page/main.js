// The calculator: it keeps the spot, the address and the screen in step, and asks again after each change.

import { answerDraw, answerOdds, markStale, refusalView, showOnly } from "./answers.js";
import { byId } from "./dom.js";
import { buildFields, forThePage, showField, showNote } from "./fields.js";
import { Picker } from "./picker.js";
import { ask, pause, Refusal } from "./server.js";
import { buildSettings, showSettings } from "./settings.js";
import {
  ANY_NUMBER,
  addressOf,
  fieldsOf,
  gameOf,
  languageInAddress,
  MOST_SEATS,
  spotInAddress,
  textOf,
  withText,
} from "./spot.js";
import { note } from "./views.js";
import { words } from "./words.js";

const TYPING_MILLISECONDS = 200;
const WAITING_MILLISECONDS = 20;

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
let isReading = false;
/** Clicks and strokes are carried out in turn, each on the spot that the one before it left. */
let edits = Promise.resolve();
/** Counts the changes after which a waiting edit makes no sense, and the times that the user has chosen a field. */
const counts = { upheavals: 0, choices: 0 };
/** @type {Set<{key: Field["key"], weights: Record<string, number>}>} */
const waitingStrokes = new Set();

/** @type {import("./settings.js").Change} From a control or by typing. */
function change(changes, typedIn) {
  if (typedIn === undefined) counts.upheavals++;
  apply(changes, typedIn);
}

/** @type {import("./settings.js").Change} */
function apply(changes, typedIn) {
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
function moveTo(key) {
  if (key !== active) [wantsGrid, typingIn] = [null, undefined];
  active = key;
  showSpot();
}

/** @param {Field["key"]} key */
function activate(key) {
  counts.choices++;
  moveTo(key);
}

/** @param {Field["key"]} key */
function meaningOf(key) {
  const [known, text] = [meanings.get(key), textOf(spot, key)];
  return known?.text === text ? known.read : text ? undefined : { cards: [], error: null };
}

/** @type {(key: Field["key"], cards: string[]) => void} */
function setCards(key, cards) {
  meanings.set(key, { text: cards.join(" "), read: { cards, error: null } });
  apply(withText(spot, key, cards.join(" ")));
}

/** @param {Field["key"]} key */
function cardsOf(key) {
  return meaningOf(key)?.cards ?? [];
}

/**
 * Waits for the earlier edits, and until any text that was just typed has been read.
 * @param {(isWanted: () => boolean) => unknown} edit
 */
function inTurn(edit) {
  const { upheavals } = counts;
  const isWanted = () => upheavals === counts.upheavals;
  edits = edits.then(async () => {
    while (isReading && fields.some((field) => !meaningOf(field.key))) await pause(WAITING_MILLISECONDS);
    if (isWanted()) await edit(isWanted);
  });
  return edits;
}

/**
 * A used card is taken back. Any other goes to the active field or, if that is full, to the next with room.
 * @type {(card: string, isUsed: boolean) => void}
 */
function pick(card, isUsed) {
  const [clickedIn, { choices }] = [active, counts];
  inTurn(() => {
    const stayed = choices === counts.choices;
    const start = stayed ? active : clickedIn;
    const holder = (isUsed || card !== "W") && fields.findLast((field) => cardsOf(field.key).includes(card));
    if (holder) {
      const cards = cardsOf(holder.key);
      setCards(holder.key, cards.toSpliced(cards.lastIndexOf(card), 1));
      return stayed && moveTo(holder.key);
    }
    const isFaulty = (/** @type {Field} */ { key }) => meaningOf(key)?.error !== null;
    // Only the active field gives up a range.
    const hasRoom = (/** @type {Field} */ { key, room }) =>
      cardsOf(key).length < room && (key === start || cardsOf(key).length > 0 || !textOf(spot, key).trim());
    const isOpen = (/** @type {Field} */ field) => isFaulty(field) || hasRoom(field);
    const onward = fields.slice(fields.findIndex((field) => field.key === start));
    const target = onward.find(isOpen);
    if (!target) return;
    // Text that is at fault is kept, for the user to mend.
    if (isFaulty(target)) return apply(withText(spot, target.key, `${textOf(spot, target.key)} ${card}`));
    setCards(target.key, [...cardsOf(target.key), card]);
    const next = onward.find(isOpen);
    return stayed && moveTo(next && next.room < ANY_NUMBER ? next.key : target.key);
  });
}

/** @param {Record<string, number>} weights */
async function paint(weights) {
  const stroke = { key: active, weights };
  const { key } = stroke;
  wantsGrid = true;
  waitingStrokes.add(stroke);
  showSpot();
  markStale();
  await inTurn(async (isWanted) => {
    const [text, game] = [textOf(spot, key), gameOf(spot, games)];
    const range = cardsOf(key).length ? "" : text;
    const found = await ask("range", { game, range, paint: weights }).catch(() => null);
    if (!isWanted()) return;
    if (!found || textOf(spot, key) !== text) return void update(0);
    meanings.set(key, { text: found.range, read: { cards: [], error: null, range: found.range ? found : undefined } });
    apply(withText(spot, key, found.range));
  });
  waitingStrokes.delete(stroke);
  showSpot();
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
  const unsent = [...waitingStrokes].filter((stroke) => stroke.key === active).map((stroke) => stroke.weights);
  if (isKnown) picker.grid?.show(Object.assign({}, meaning.range?.grid, ...unsent));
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
  byId("game-error").textContent = read instanceof Refusal ? forThePage(read.message, ["wild_cards"]) : "";
  byId("fields-error").textContent = "";
  isReading = false;
  if (read instanceof Refusal) {
    for (const field of fields) {
      meanings.set(field.key, { text: textOf(spot, field.key), read: { cards: [], error: read.message } });
      showNote(field, null);
    }
    showSpot();
    return null;
  }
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
  isReading = true;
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
  counts.upheavals++;
  update(0);
});
document.querySelector("main")?.removeAttribute("hidden");
update(0);
