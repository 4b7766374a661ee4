// Starts Python in a worker, from what `rulewright site` wrote beside this version's scripts.

const at = (name) => new URL(`../../${name}`, import.meta.url).href;

async function fetched(name) {
  const response = await fetch(at(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

const bytes = async (name) => new Uint8Array(await (await fetched(name)).arrayBuffer());

/** Python can't wait for a promise, so what it asks for is fetched while it stands still. */
export function fetchNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? new Uint8Array(request.response) : undefined;
}

export async function startPython(onProgress) {
  const parts = await (await fetched("parts.json")).json();
  let done = 0;
  const counted = (promise) => promise.finally(() => onProgress(++done / 6));
  const [pyodide, program, cache] = await Promise.all(
    [
      counted(import(at(`${parts.pyodide}/pyodide.mjs`))).then(({ loadPyodide }) =>
        loadPyodide({ stdLibURL: at("python.zip"), lockFileContents: parts.lock }),
      ),
      bytes("program.pack"),
      bytes("cache.pack"),
    ].map(counted),
  );
  const names = pyodide.toPy({ program, cache, late: parts.late, fetch: (pack) => fetchNow(at(pack)) }, { depth: 1 });
  pyodide.runPython(parts.unpacking, { globals: names });
  pyodide.runPython(
    `
def fetched(name):
    if (data := fetch(name)) is None:
        raise ConnectionError(name)
    return data.to_bytes()

settle(opened(program.to_bytes()), late.to_py(), fetched)
put(opened(cache.to_bytes()), HOME)
del program, cache`,
    { globals: names },
  );
  onProgress(5 / 6);
  return { fs: pyodide.FS, folder: names.get("FOLDER"), python: pyodide.pyimport("rulewright.web.browser.worker").Worker() };
}
