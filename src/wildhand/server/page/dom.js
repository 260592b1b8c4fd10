// Makes elements. Text is only ever added as text nodes, so nothing that a user types can become markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | boolean | undefined>} attributes those that are false or undefined are left out
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) element.setAttribute(name, value === true ? "" : value);
  }
  fill(element, ...children);
  return element;
}

/** @type {(element: Element, ...children: Child[]) => void} */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => typeof child === "string" || child instanceof Node));
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {(attributes: Record<string, string | boolean | undefined>, action: () => void, ...children: Child[]) => HTMLButtonElement} */
export function button(attributes, action, ...children) {
  const element = make("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", action);
  return element;
}

/**
 * Gives an element a share from 0 to 1, which the style sheet turns into a length or a colour.
 * @template {HTMLElement} Shared
 * @param {Shared} element
 * @param {number} share
 */
export function withShare(element, share) {
  element.style.setProperty("--share", String(share));
  return element;
}

/**
 * Replaces an element's content, and gives the focus back to the control of the same id.
 * @type {(element: Element, ...children: Child[]) => void}
 */
export function refill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement?.id;
  fill(element, ...children);
  if (focused) document.getElementById(focused)?.focus();
}

/**
 * Makes rows of buttons one stop for Tab, within which the arrow keys move.
 * @param {HTMLElement} group
 * @param {HTMLButtonElement[][]} rows
 */
export function moveByArrows(group, rows) {
  let [row, column] = [0, 0];
  rows.forEach((cells, cellRow) => {
    cells.forEach((cell, cellColumn) => {
      cell.tabIndex = cellRow || cellColumn ? -1 : 0;
      cell.addEventListener("focus", () => {
        rows[row][column].tabIndex = -1;
        [row, column, cell.tabIndex] = [cellRow, cellColumn, 0];
      });
    });
  });
  group.addEventListener("keydown", (event) => {
    const far = Number.POSITIVE_INFINITY;
    const steps = {
      ArrowUp: [-1, 0],
      ArrowDown: [1, 0],
      ArrowLeft: [0, -1],
      ArrowRight: [0, 1],
      Home: [0, -far],
      End: [0, far],
    };
    const step = steps[/** @type {keyof typeof steps} */ (event.key)];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const cells = rows[row + step[0]] ?? rows[row];
    cells[Math.max(0, Math.min(cells.length - 1, column + step[1]))].focus();
  });
}
