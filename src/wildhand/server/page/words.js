// The page's language, and figures in words.

import { CHINESE } from "./chinese.js";
import { ENGLISH } from "./english.js";

/** An exact share that is this near to 0 or 1 differs only by rounding. */
const ROUNDING = 1e-12;

export function languageInAddress() {
  const named = new URLSearchParams(location.hash.slice(1)).get("lang") ?? navigator.language;
  return named.startsWith("zh") ? "zh" : "en";
}

export function words() {
  return document.documentElement.lang === "zh" ? CHINESE : ENGLISH;
}

/** @param {string} name of a suit, a game, a deck, a rule, a pay table or a category */
export function inWords(name) {
  return words().names[name] ?? name[0].toUpperCase() + name.slice(1).replace(/[-_]/g, " ");
}

/**
 * Only a certainty reads 0% or 100%, and a sample gives none.
 * @type {(share: number, digits?: number, isExact?: boolean) => string}
 */
export function percent(share, digits = 2, isExact = true) {
  const [rounded, step] = [(100 * share).toFixed(digits), 10 ** -digits];
  const isCertain = isExact && Math.min(share, 1 - share) < ROUNDING;
  if (!isCertain && Number(rounded) === 0) return `<${step.toFixed(digits)}%`;
  return !isCertain && Number(rounded) === 100 ? `>${(100 - step).toFixed(digits)}%` : `${rounded}%`;
}
