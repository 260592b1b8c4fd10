// The site's builder writes release.js.

/** The answer of /games. */
// biome-ignore lint/suspicious/noExplicitAny: It is JSON, as any other answer is.
export const GAMES: any;
/** In bytes, by the path of each packed file. */
export const PACKED_SIZES: Record<string, number>;
/** Pyodide's list of packages, with none in it. */
export const PYODIDE_LOCK: object;
