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

/** Pyodide would wait for ever on a module that doesn't load, or that the host gives the wrong type. */
function loadModule() {
  const { instantiateStreaming } = WebAssembly;
  const typed = ({ body }) => new Response(body, { headers: { "content-type": "application/wasm" } });
  const mended = (response) => (response.headers.get("content-type") === "application/wasm" ? response : typed(response));
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (response, imports) => {
      const loading = instantiateStreaming(Promise.resolve(response).then(mended), imports);
      loading.then(resolve, reject);
      return loading;
    };
  });
}

export async function startPython(onProgress) {
  let done = 0;
  const counted = (promise) => promise.finally(() => onProgress(++done / 7));
  const packs = [bytes("program.pack"), bytes("cache.pack"), loadModule()];
  const parts = await (await fetched("parts.json")).json();
  const indexURL = at(`${parts.pyodide}/`);
  const scripts = Promise.all([import(`${indexURL}pyodide.js`), import(`${indexURL}pyodide.asm.js`)]);
  const loading = counted(scripts).then(([{ loadPyodide }, { default: createPyodideModule }]) =>
    loadPyodide({ indexURL, createPyodideModule, stdLibURL: at("python.zip"), lockFileContents: parts.lock }),
  );
  const [pyodide, program, cache] = await Promise.all([loading, ...packs].map(counted));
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
  onProgress(6 / 7);
  return { fs: pyodide.FS, folder: names.get("FOLDER"), python: pyodide.pyimport("rulewright.web.browser.worker").Worker() };
}
