// The text fields of a spot: seats, board and dead cards, each with its cards and its note.

import { face } from "./cards.js";
import { button, byId, fill, make, refill } from "./dom.js";
import { textInput } from "./settings.js";
import { ANY_NUMBER, textOf, withText } from "./spot.js";
import { words } from "./words.js";

/**
 * @typedef {object} Host
 * @property {() => Spot} spot
 * @property {import("./settings.js").Change} change
 * @property {(key: Field["key"]) => void} activate
 */

/** @type {(fields: Field[], host: Host) => void} */
export function buildFields(fields, host) {
  const say = words();
  const seats = fields.filter((field) => typeof field.key === "number");
  const addSeat = () => {
    host.change({ seats: [...host.spot().seats, ""] });
    host.activate(seats.length);
  };
  const clearAll = () => {
    host.change(fields.reduce((spot, field) => withText(spot, field.key, ""), host.spot()));
    host.activate(fields[0].key);
  };
  refill(
    byId("fields"),
    ...fields.map((field) => row(field, host, seats.length > 2 && seats.includes(field))),
    make("p", { id: "fields-error", class: "error", role: "alert" }),
    make(
      "div",
      { class: "actions" },
      seats.length > 0 && button({ id: "add-seat", class: "quiet" }, addSeat, `+ ${say.addSeat}`),
      button({ id: "clear-all", class: "quiet" }, clearAll, say.clearAll),
    ),
  );
}

/** @type {(field: Field, host: Host, removable: boolean) => HTMLElement} */
function row({ key, label, hint }, host, removable) {
  const input = textInput(`field-${key}`, hint, `note-${key}`);
  input.addEventListener("input", () => host.change(withText(host.spot(), key, input.value), key));
  input.addEventListener("focus", () => host.activate(key));
  // Tab would pass through the later fields, and so choose them.
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const cell = byId("picker").querySelector(".button-grid:not([hidden]) [tabindex='0']");
    if (cell instanceof HTMLElement) cell.focus();
  });
  const clear = () => {
    host.change(withText(host.spot(), key, ""));
    host.activate(key);
  };
  const remove = () => {
    host.change({ seats: host.spot().seats.filter((_, seat) => seat !== key) });
    host.activate(0);
    byId("clear-0").focus();
  };
  const named = (/** @type {string} */ text) => ({ class: "quiet icon", "aria-label": text, title: text });
  return make(
    "div",
    { id: `row-${key}`, class: "field" },
    make("label", { for: input.id }, label, make("small", { id: `share-${key}` })),
    // On a touch screen this chooses the field without calling up the keyboard.
    button({ id: `slots-${key}`, class: "slots", tabindex: "-1", "aria-label": words().pickFor(label) }, () =>
      host.activate(key),
    ),
    input,
    make(
      "span",
      { class: "tools" },
      button({ id: `clear-${key}`, ...named(words().clear(label)) }, clear, "×"),
      removable && button(named(words().remove(label)), remove, "−"),
    ),
    make("p", { id: `note-${key}`, role: "status" }),
  );
}

/**
 * @param {Field} field
 * @param {Spot} spot
 * @param {FieldAnswer | undefined} read what the server made of its text, if that is known yet
 * @param {boolean} isActive
 */
export function showField({ key, room }, spot, read, isActive) {
  const input = /** @type {HTMLInputElement} */ (byId(`field-${key}`));
  if (input.value !== textOf(spot, key)) input.value = textOf(spot, key);
  byId(`row-${key}`).classList.toggle("active", isActive);
  if (!read) return;
  const blanks = room < ANY_NUMBER ? room - read.cards.length : Number(!read.cards.length);
  const shown = [
    ...read.cards.map((card) => face(card)),
    ...Array.from({ length: Math.max(0, blanks) }, () => make("span", { class: "card blank" })),
  ];
  const count = read.range && make("span", { class: "count" }, words().combinations(read.range.combinations));
  fill(byId(`slots-${key}`), ...(count ? [count] : shown));
}

/**
 * A message without the name of the field beside which it stands.
 * @type {(message: string, names: string[]) => string}
 */
export function withoutField(message, names) {
  const name = names.find((each) => message.startsWith(`${each}: `));
  return message.slice(name ? name.length + 2 : 0);
}

/**
 * An error, or else any warnings.
 * @type {(field: Field, error: string | null, warnings?: string[]) => void}
 */
export function showNote({ key, names }, error, warnings = []) {
  const note = byId(`note-${key}`);
  const text = error ? withoutField(error, names) : warnings.join("\n");
  if (note.textContent !== text) note.textContent = text;
  note.className = error ? "error" : "warning";
  byId(`field-${key}`).setAttribute("aria-invalid", String(Boolean(error)));
}
