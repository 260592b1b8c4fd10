// Downloads the site's packed files. Each is gzip under a name that no host treats specially.

import { PACKED_SIZES } from "./release.js";

const ROOT = new URL("../../", import.meta.url);
/** A download that brings nothing for so long has failed. */
const STALL_MILLISECONDS = 30_000;

/** The worker replaces the global one. */
const realFetch = fetch.bind(globalThis);

export class DownloadError extends Error {}

/**
 * It gives each file's bytes, and reports the share of them all that has arrived. The checksum of gzip finds damage.
 * @type {(names: string[], report: (share: number) => void) => Promise<ArrayBuffer>[]}
 */
export function download(names, report) {
  const total = names.reduce((sum, name) => sum + PACKED_SIZES[name], 0);
  let arrived = 0;
  return names.map(async (name) => {
    const request = new AbortController();
    let stall = setTimeout(() => request.abort(), STALL_MILLISECONDS);
    const counter = new TransformStream({
      transform(chunk, next) {
        clearTimeout(stall);
        stall = setTimeout(() => request.abort(), STALL_MILLISECONDS);
        arrived += chunk.length;
        report(arrived / total);
        next.enqueue(chunk);
      },
    });
    try {
      const { ok, body, status } = await realFetch(new URL(name, ROOT), { signal: request.signal });
      if (!ok || !body) throw new Error(`status ${status}`);
      return await new Response(body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    } catch (cause) {
      throw new DownloadError(name, { cause });
    } finally {
      clearTimeout(stall);
    }
  });
}
