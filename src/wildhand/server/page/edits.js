// Clicks on the deck and strokes on the grid. They are carried out in turn, each on the spot that the one before left.

import { markStale } from "./answers.js";
import { ask, pause } from "./server.js";
import { ANY_NUMBER, gameOf, textOf, withText } from "./spot.js";
import { cardsOf, games, meaningOf, meanings, state } from "./state.js";

const WAITING_MILLISECONDS = 20;

/** @type {Set<{key: Field["key"], weights: Record<string, number>}>} */
export const waitingStrokes = new Set();

/**
 * @param {(changes: Partial<Spot>) => void} apply
 * @param {(key: Field["key"]) => void} moveTo
 * @param {() => void} showSpot
 */
export function makeEdits(apply, moveTo, showSpot) {
  let edits = Promise.resolve();

  /** @type {(key: Field["key"], cards: string[]) => void} */
  function setCards(key, cards) {
    meanings.set(key, { text: cards.join(" "), read: { cards, error: null } });
    apply(withText(state.spot, key, cards.join(" ")));
  }

  /**
   * Waits for the earlier edits, and until any text that was just typed has been read.
   * @param {(isWanted: () => boolean) => unknown} edit
   */
  function inTurn(edit) {
    const { upheavals } = state;
    const isWanted = () => upheavals === state.upheavals;
    edits = edits.then(async () => {
      while (state.isReading && state.fields.some((field) => !meaningOf(field.key))) await pause(WAITING_MILLISECONDS);
      if (isWanted()) await edit(isWanted);
    });
    return edits;
  }

  /**
   * A used card is taken back. Any other goes to the active field or, if that is full, to the next with room.
   * @type {(card: string, isUsed: boolean) => void}
   */
  function pick(card, isUsed) {
    const [clickedIn, { choices }] = [state.active, state];
    inTurn(() => {
      const stayed = choices === state.choices;
      const start = stayed ? state.active : clickedIn;
      const holder = (isUsed || card !== "W") && state.fields.findLast((field) => cardsOf(field.key).includes(card));
      if (holder) {
        const cards = cardsOf(holder.key);
        setCards(holder.key, cards.toSpliced(cards.lastIndexOf(card), 1));
        return stayed && moveTo(holder.key);
      }
      const isFaulty = (/** @type {Field} */ { key }) => meaningOf(key)?.error !== null;
      // Only the active field gives up a range.
      const hasRoom = (/** @type {Field} */ { key, room }) =>
        cardsOf(key).length < room && (key === start || cardsOf(key).length > 0 || !textOf(state.spot, key).trim());
      const isOpen = (/** @type {Field} */ field) => isFaulty(field) || hasRoom(field);
      const onward = state.fields.slice(state.fields.findIndex((field) => field.key === start));
      const target = onward.find(isOpen);
      if (!target) return;
      // Text that is at fault is kept, for the user to mend.
      if (isFaulty(target)) return apply(withText(state.spot, target.key, `${textOf(state.spot, target.key)} ${card}`));
      setCards(target.key, [...cardsOf(target.key), card]);
      const next = onward.find(isOpen);
      return stayed && moveTo(next && next.room < ANY_NUMBER ? next.key : target.key);
    });
  }

  /** @param {Record<string, number>} weights */
  async function paint(weights) {
    const stroke = { key: state.active, weights };
    const { key } = stroke;
    state.wantsGrid = true;
    waitingStrokes.add(stroke);
    showSpot();
    markStale();
    await inTurn(async (isWanted) => {
      const [text, game] = [textOf(state.spot, key), gameOf(state.spot, games)];
      const range = cardsOf(key).length ? "" : text;
      const found = await ask("range", { game, range, paint: weights }).catch(() => null);
      if (!isWanted()) return;
      if (!found || textOf(state.spot, key) !== text) return apply({});
      meanings.set(key, {
        text: found.range,
        read: { cards: [], error: null, range: found.range ? found : undefined },
      });
      apply(withText(state.spot, key, found.range));
    });
    waitingStrokes.delete(stroke);
    showSpot();
  }

  return { setCards, pick, paint };
}
