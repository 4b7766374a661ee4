"""A static host on loopback, as plain as they come, and a site's storage seen from outside."""

import gzip
from base64 import b64decode, b64encode
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit


class Host(ThreadingHTTPServer):
    """Serves each folder of `sites` below its own path."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.sites, self.asked, self.strays = {}, [], []
        self.fails = lambda path: False

    def publish(self, folder, name=None):
        path = f"/games/{name or len(self.sites)}/"
        self.sites[path] = folder
        return self.origin + path

    def handle_error(self, *_request):
        """A page that is closed drops its connections."""


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if self.server.fails(self.path):
            return
        for path, folder in self.server.sites.items():
            if self.path.startswith(path):
                self.directory, self.path = str(folder), self.path[len(path) - 1 :]
                del self.headers["if-modified-since"]  # two versions may date from one second
                super().do_GET()
                return
        self.server.strays.append(self.path)
        self.send_error(404)

    def log_message(self, *_details):
        pass


@contextmanager
def hosting():
    with Host() as host:
        Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


STORED = """async (path, files = {}) => {
  const done = (asked) => new Promise((resolve) => (asked.onsuccess = () => resolve(asked.result)));
  const opening = indexedDB.open(`rulewright:${path}`, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await done(opening);
  const store = database.transaction("files", "readwrite").objectStore("files");
  for (const [name, data] of Object.entries(files))
    store.put({ data: Uint8Array.fromBase64(data), time: Date.now() }, [name, "first"]);
  const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  database.close();
  return Object.fromEntries(keys.map(([name], index) => [name, values[index].data.toBase64()]));
}"""


def stored(context, url, added=None):
    """The files that the site at `url` has in this browser, once those are added."""
    files = {name: b64encode(data).decode() for name, data in (added or {}).items()}
    with context.new_page() as page:
        page.goto(f"{url}licences.txt")
        found = page.evaluate(f"(given) => ({STORED})(...given)", [urlsplit(url).path, files])
    return {name: b64decode(data) for name, data in found.items()}


def server_of(page):
    """The page's own `server.js`, for requests that no button makes."""
    main = page.locator("script[src$='main.js']").get_attribute("src")
    return page.evaluate_handle("(path) => import(path)", "./" + main.replace("main", "server"))


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def compressed_size(contents):
    return sum(min(len(data), len(gzip.compress(data, 6))) for data in contents)
