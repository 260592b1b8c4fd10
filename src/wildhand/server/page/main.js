// The calculator. An action changes the state, the page is drawn from it, and the server is asked again.

import { openAddress } from "./actions.js";
import { state, watchers } from "./state.js";
import { writeStrokes } from "./strokes.js";
import { render } from "./vendor/preact.js";
import { calculator } from "./views/calculator.js";
import { words } from "./words.js";

function draw() {
  document.documentElement.lang = state.spot.lang;
  document.title = words().title;
  // If a shorter answer shortened the page, the browser would scroll, and move what is under the pointer.
  document.body.style.minHeight = `${scrollY + innerHeight}px`;
  render(calculator(), /** @type {HTMLElement} */ (document.getElementById("calculator")));
}

watchers.push(draw, writeStrokes);
addEventListener("popstate", openAddress);
openAddress();
