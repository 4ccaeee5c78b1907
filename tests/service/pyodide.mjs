// node pyodide.mjs CODE FOLDER...   Runs Python code under Pyodide, with the folders mounted where they lie.
import { loadPyodide } from "pyodide";

const [code, ...folders] = process.argv.slice(2);
const pyodide = await loadPyodide();
for (const folder of folders) {
  pyodide.FS.mkdirTree(folder);
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: folder }, folder);
}
pyodide.runPython(code);
