// Runs wildhand in Pyodide, away from the page's thread. It is given one question at a time.

import { DownloadError, download } from "./downloads.js";
import { PYODIDE_LOCK } from "./release.js";

/** Reading a token takes about a millisecond. */
const TOKEN_MILLISECONDS = 40;
const RUNTIME = new URL("../../runtime/", import.meta.url).href;

/** @param {WorkerNews} news */
function tell(news) {
  postMessage(news);
}

/** @type {(names: string[]) => Promise<ArrayBuffer>[]} */
function downloadAll(names) {
  return download(names, (progress) => tell({ progress }));
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  tell({ trouble: troubleOf(error) });
}

/** @type {(error: unknown) => SiteTrouble} */
function troubleOf(error) {
  if (error instanceof DownloadError) return "download";
  if (error instanceof WebAssembly.CompileError) return "browser";
  return /MemoryError|out of memory|allocat|\bOOM\b/i.test(String(error)) ? "memory" : "other";
}

async function startPython() {
  const files = downloadAll(["runtime/python.bin", "runtime/script.bin", "runtime/library.bin", "wildhand.bin"]);
  const [module, glue, library, own, loader] = await Promise.all([
    files[0].then((bytes) => WebAssembly.compile(bytes)),
    files[1].then((bytes) => import(URL.createObjectURL(new Blob([bytes], { type: "text/javascript" })))),
    files[2],
    files[3],
    import(`${RUNTIME}pyodide.js`).catch(() => Promise.reject(new DownloadError("pyodide.js"))),
  ]);
  // Pyodide would fetch its two files itself: unpacked, with no progress, and with no error if one of them failed.
  globalThis.fetch = async (address) => new Response(String(address).endsWith(".zip") ? library : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instantiating = WebAssembly.instantiate(module, imports);
    instantiating.catch(fail);
    return { module, instance: await instantiating };
  };
  const options = { indexURL: RUNTIME, lockFileContents: PYODIDE_LOCK, createPyodideModule: glue.default };
  const pyodide = await loader.loadPyodide(options);
  pyodide.unpackArchive(own, "zip");
  return { files: pyodide.FS, reply: pyodide.pyimport("wildhand.operations.routing.in_browser").reply };
}

/** @type {(token: string | null) => () => boolean} */
function watcherOf(token) {
  let [isWanted, readAt] = [true, performance.now()];
  return () => {
    if (!token || !isWanted || performance.now() - readAt < TOKEN_MILLISECONDS) return isWanted;
    try {
      const request = new XMLHttpRequest();
      request.open("GET", token, false);
      request.send();
      isWanted = request.status === 200;
    } catch {
      isWanted = false;
    }
    readAt = performance.now();
    return isWanted;
  };
}

/**
 * A table is downloaded when a question first lacks it, and the question is then asked again.
 * @type {(python: Awaited<ReturnType<typeof startPython>>, question: WorkerQuestion) => Promise<SiteReply | null>}
 */
async function answer({ files, reply }, { route, text, token }) {
  const isWanted = watcherOf(token);
  for (;;) {
    const outcome = JSON.parse(reply(route, text, isWanted));
    if (!outcome?.lacks) return outcome;
    const [table] = downloadAll([`tables/${outcome.lacks.split("/").at(-1)}`]);
    files.writeFile(outcome.lacks, new Uint8Array(await table));
  }
}

startPython()
  .then((python) => {
    addEventListener("message", ({ data }) => answer(python, data).then((reply) => tell({ reply }), fail));
    tell({ reply: null });
  })
  .catch(fail);
