// Compiles a zip of Python sources in place. Bytecode must come from the Python that will run it.
// Usage: node compile.mjs PYODIDE_FOLDER ZIP OPTIMIZE

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, archive, optimize] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
// Tracebacks keep their lines. Their columns would be a quarter of the bytecode's download.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("sources.zip", readFileSync(archive));
pyodide.runPython(`
import importlib.util, marshal, zipfile

# The flag 1 marks bytecode that is never checked against a source.
header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
with zipfile.ZipFile("sources.zip") as sources, zipfile.ZipFile("compiled.zip", "w") as compiled:
    for name in sources.namelist():
        data = sources.read(name)
        if name.endswith(".py"):
            # Pyodide reads its own docstrings as it starts.
            level = 0 if name.startswith(("pyodide/", "_pyodide/")) else ${Number(optimize)}
            code = compile(data, name, "exec", dont_inherit=True, optimize=level)
            name, data = name + "c", header + marshal.dumps(code)
        compiled.writestr(zipfile.ZipInfo(name), data)
`);
writeFileSync(archive, pyodide.FS.readFile("compiled.zip"));
