// Runs prepare.py under Pyodide, with this folder as /work.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.FS.mkdir("/work");
pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: "." }, "/work");
try {
  pyodide.runPython(readFileSync("prepare.py", "utf8"));
} catch (error) {
  console.error(error.message); // without the line of Pyodide's source, which is a megabyte long
  globalThis.process.exit(1);
}
