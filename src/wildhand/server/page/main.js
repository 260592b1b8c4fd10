// The calculator. An action changes the state, the page is drawn from it, and the server is asked again.

import { openAddress } from "./actions.js";
import { carryOutEdits } from "./edits.js";
import { state, watchers } from "./state.js";
import { render } from "./vendor/preact.js";
import { calculator } from "./views/calculator.js";
import { words } from "./words.js";

function draw() {
  document.documentElement.lang = state.spot.lang;
  document.title = words().title;
  render(calculator(), /** @type {HTMLElement} */ (document.getElementById("calculator")));
}

watchers.push(draw, carryOutEdits);
addEventListener("popstate", openAddress);
openAddress();
