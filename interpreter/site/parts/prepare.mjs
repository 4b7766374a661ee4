// Runs prepare.py under Pyodide, with this folder as /work.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // for smaller bytecode
pyodide.FS.mkdir("/work");
pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: "." }, "/work");
try {
  pyodide.runPython("import sys, compression.zstd; at_start = set(sys.modules)");
  pyodide.runPython(readFileSync("prepare.py", "utf8"));
  pyodide.runPython("prepare(at_start)");
} catch (error) {
  console.error(error.message); // without the line of Pyodide's source, which is a megabyte long
  globalThis.process.exit(1);
}
