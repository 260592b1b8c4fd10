// Strokes on the grid. The grid shows each at once, and the server then writes it into the seat's text.

import { commit } from "./actions.js";
import { gameOf } from "./games.js";
import { looksLikeRange } from "./plain_text.js";
import { Refusal } from "./requests.js";
import { ask } from "./server.js";
import { textOf, withText } from "./spot.js";
import { state, update } from "./state.js";

/** @type {{stroke: Stroke, stop: AbortController} | null} */
let underWay = null;

/** @param {Weights} weights */
export function paint(weights) {
  const cursor = { ...state.cursor, wantsGrid: true };
  update({ strokes: [...state.strokes, { key: cursor.key, weights }], cursor, stroke: null });
}

/** Starts the oldest stroke. It watches the state. */
export function writeStrokes() {
  const [stroke] = state.strokes;
  if (underWay && underWay.stroke !== stroke) underWay.stop.abort();
  if (underWay || !stroke) return;
  const stop = new AbortController();
  underWay = { stroke, stop };
  write(stroke, stop.signal).finally(() => {
    underWay = null;
    update({ strokes: state.strokes.filter((each) => each !== stroke) });
  });
}

/** @type {(stroke: Stroke, signal: AbortSignal) => Promise<void>} */
async function write({ key, weights }, signal) {
  const [known, text] = [state.meanings[key], textOf(state.spot, key)];
  const isRange = (known?.text === text && known.meaning.range) || text === "WW" || looksLikeRange(text, 2);
  try {
    const game = gameOf({ ...state.spot, tab: "odds" });
    const found = await ask("/range", { game, range: isRange ? text : "", paint: weights }, signal);
    const meaning = { cards: [], error: null, range: found.range ? found : null };
    const meanings = { ...state.meanings, [key]: { text: found.range, meaning } };
    commit(withText(state.spot, key, found.range), { meanings, strokes: state.strokes.slice(1) });
  } catch (error) {
    // The text may be at fault; or after a change of game, the deck may lack a class of the stroke.
    if (!(error instanceof Refusal || signal.aborted)) throw error;
  }
}
