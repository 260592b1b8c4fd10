// Runs Python under Node, in the Pyodide of the folder that PYODIDE_RUNTIME names, with this machine's files.
// Usage: node run_pyodide.mjs SCRIPT [arguments], or node run_pyodide.mjs -m MODULE [arguments]

import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";

const OWN_FOLDERS = ["dev", "lib", "proc", "sys"];

const { loadPyodide } = await import(pathToFileURL(`${process.env.PYODIDE_RUNTIME}/pyodide.mjs`));
const pyodide = await loadPyodide();
for (const entry of readdirSync("/", { withFileTypes: true }))
  if (entry.isDirectory() && !OWN_FOLDERS.includes(entry.name)) {
    pyodide.FS.mkdirTree(`/${entry.name}`);
    pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: `/${entry.name}` }, `/${entry.name}`);
  }
pyodide.FS.chdir(process.cwd());

const run = pyodide.runPython(`
import os, runpy, sys, traceback

def run(arguments, environment):
    os.environ.update(environment)
    sys.path[:1] = os.environ.get("PYTHONPATH", "").split(":")
    is_module = arguments[0] == "-m"
    sys.argv = arguments[1:] if is_module else arguments
    try:
        (runpy.run_module if is_module else runpy.run_path)(sys.argv[0], run_name="__main__")
    except SystemExit as ending:
        return int(ending.code or 0)
    except Exception:
        traceback.print_exc()
        return 1
    finally:
        sys.stdout.flush()
    return 0

run`);
process.exitCode = run(pyodide.toPy(process.argv.slice(2)), pyodide.toPy({ ...process.env }));
