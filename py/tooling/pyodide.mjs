// node pyodide.mjs STDLIB SCRIPT [ARGS...]: runs a Python script inside Pyodide.
// The project's folder is /project there, and is the working directory.

import { fileURLToPath } from "node:url";
import { loadPyodide } from "../../web/node_modules/pyodide/pyodide.mjs";

const [stdLibURL, ...argv] = process.argv.slice(2);
// Left to guess its own folder, Pyodide drops any brackets from the path.
const indexURL = fileURLToPath(new URL("../../web/node_modules/pyodide/", import.meta.url));
const pyodide = await loadPyodide({ indexURL, stdLibURL });
pyodide.mountNodeFS("/project", fileURLToPath(new URL("../..", import.meta.url)));
pyodide.FS.chdir("/project");
process.exitCode = await pyodide.runPythonAsync(
  `
import sys, traceback
from pyodide.code import eval_code_async

sys.argv, sys.dont_write_bytecode, status = argv, True, 0
try:
    with open(argv[0], encoding="utf-8") as script:
        await eval_code_async(script.read(), {"__name__": "__main__"}, filename=argv[0])
except SystemExit as stop:
    status = int(stop.code or 0)
except Exception:
    traceback.print_exc()
    status = 1
status
`,
  { globals: pyodide.toPy({ argv }) },
);
