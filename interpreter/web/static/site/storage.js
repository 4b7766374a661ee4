// The visitor's folder. IndexedDB holds it, and each worker keeps a copy in Pyodide's memory.
// A file's key is its name and a stamp, so the keys alone say what another tab has changed.

const PASSING = /^\.draft-|^\..*\.lock$/;

/** Another tab wrote the same file first. */
export class Overtaken extends Error {}

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Storage {
  #database;
  #known = new Map(); // by name: the stamp in the database, and the mark of the copy

  constructor(title, fs, folder) {
    Object.assign(this, { title, fs, folder });
  }

  async #store(mode) {
    const begin = () => this.#database.transaction("files", mode, { durability: "strict" }).objectStore("files");
    try {
      return begin();
    } catch {
      // It is not yet open, or the browser has closed it, as Safari does to a tab left asleep.
      const opening = indexedDB.open(this.title, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      this.#database = await result(opening);
      this.#database.onversionchange = () => this.#database.close();
      return begin();
    }
  }

  /** For each file of the copy, something that changes whenever it is written. */
  #marks(within = "", found = new Map()) {
    for (const entry of this.fs.readdir(`${this.folder}/${within}`)) {
      if (entry === "." || entry === ".." || PASSING.test(entry)) continue;
      const { mode, ino, mtime, size } = this.fs.lstat(`${this.folder}/${within}${entry}`);
      if (this.fs.isDir(mode)) this.#marks(`${within}${entry}/`, found);
      else found.set(within + entry, `${ino} ${mtime.getTime()} ${size}`);
    }
    return found;
  }

  /** Makes the copy the same as the database, which undoes whatever could not be stored. */
  async pull() {
    const store = await this.#store("readonly");
    const stamps = new Map(await result(store.getAllKeys()));
    const before = this.#marks();
    const isSame = (name) => {
      const known = this.#known.get(name);
      return known && known.stamp === stamps.get(name) && known.mark === before.get(name);
    };
    const fresh = [...stamps].filter(([name]) => !isSame(name));
    const files = await Promise.all(fresh.map((key) => result(store.get(key))));
    for (const name of before.keys()) if (!isSame(name)) this.fs.unlink(`${this.folder}/${name}`);
    fresh.forEach(([name], index) => {
      const [path, { data, time }] = [`${this.folder}/${name}`, files[index]];
      this.fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.fs.writeFile(path, data, { canOwn: true });
      this.fs.utime(path, time, time);
    });
    this.#known = new Map([...this.#marks()].map(([name, mark]) => [name, { mark, stamp: stamps.get(name) }]));
  }

  /** Stores what has changed in the copy, all or nothing, and says if anything had. */
  async push() {
    const marks = this.#marks();
    const names = new Set([...marks.keys(), ...this.#known.keys()]);
    const changed = [...names].filter((name) => marks.get(name) !== this.#known.get(name)?.mark);
    if (!changed.length) return false;
    const store = await this.#store("readwrite");
    const stamps = new Map(await result(store.getAllKeys()));
    if (changed.some((name) => stamps.get(name) !== this.#known.get(name)?.stamp)) throw new Overtaken();
    const { transaction } = store;
    const stamp = crypto.getRandomValues(new Uint32Array(2)).join("-");
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      try {
        for (const name of changed) {
          if (stamps.has(name)) store.delete([name, stamps.get(name)]);
          if (marks.has(name)) store.put({ data: this.fs.readFile(`${this.folder}/${name}`), time: Date.now() }, [name, stamp]);
        }
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
    for (const name of changed) {
      if (marks.has(name)) this.#known.set(name, { mark: marks.get(name), stamp });
      else this.#known.delete(name);
    }
    return true;
  }
}
