/**
 * The one module that touches the browser's storage. Each format is one localStorage entry,
 * `guandan:<name>`, holding `{"version": n, "data": …}`.
 */

/**
 * @template T
 * @typedef {object} Format
 * @property {string} name
 * @property {number} version
 * @property {boolean} [perTab] Kept in sessionStorage: it survives a reload, and other tabs never see it.
 * @property {() => T} empty
 * @property {(data: any) => boolean} isValid
 * @property {Record<number, (data: any) => any>} [migrations] From each older version to the next.
 * @property {(data: T) => {version: number, data: unknown}} [pack] For data that an older version holds whole.
 */

/**
 * Why changes are held in memory only. What is unreadable or newer is left as it is.
 * @typedef {"blocked" | "full" | "unreadable" | "newer"} Problem
 */

/**
 * Where a store saves: one entry, or several that act as one.
 * @template T
 * @typedef {Pick<Entry<T>, "entries" | "problem" | "read" | "write">} Source
 */

/** @type {Map<string, Store<any>>} */
const stores = new Map();

/**
 * @template T
 * @param {Format<T>} format
 * @param {Source<T>} [source]
 * @returns {Store<T>} The same store all through a tab's life, so unsaved changes outlive a page.
 */
export function openStore(format, source = new Entry(format)) {
  const store = stores.get(format.name) ?? new Store(format, source);
  stores.set(format.name, store);
  return store;
}

/**
 * Reads a format that another page owns. Its store is not opened, so a looser check does no harm.
 * @template T
 * @param {string} name
 * @param {Source<T>} source Read unless that page has opened the store.
 * @returns {T}
 */
export function peek(name, source) {
  return (stores.get(name) ?? source).read();
}

/**
 * Reads stored or exported text, migrating it to the current version.
 * @template T
 * @param {Format<T>} format
 * @param {string} text
 * @returns {{data: T} | {problem: "unreadable" | "newer"}}
 */
export function decode(format, text) {
  try {
    let { version, data } = JSON.parse(text);
    if (!Number.isInteger(version)) return { problem: "unreadable" };
    if (version > format.version) return { problem: "newer" };
    for (; version < format.version; version++) {
      const migrate = format.migrations?.[version];
      if (!migrate) return { problem: "unreadable" };
      data = migrate(data);
    }
    return format.isValid(data) ? { data } : { problem: "unreadable" };
  } catch {
    return { problem: "unreadable" };
  }
}

/**
 * @template T
 * @param {Format<T>} format
 * @param {T} data
 */
export function encode(format, data) {
  return JSON.stringify(format.pack?.(data) ?? { version: format.version, data });
}

/** @template T */
export class Entry {
  /** @type {Problem | null} Why it could not be read. */
  problem = null;
  /** @type {string | null} The stored text as last seen. */
  text = null;
  #format;
  #data;

  /** @param {Format<T>} format */
  constructor(format) {
    this.#format = format;
    this.key = `guandan:${format.name}`;
    this.#data = format.empty();
  }

  /** @returns {Entry<T>[]} */
  get entries() {
    return [this];
  }

  get #area() {
    return this.#format.perTab ? sessionStorage : localStorage;
  }

  /** Whether this release must leave it alone. */
  get isForeign() {
    return this.problem === "unreadable" || this.problem === "newer";
  }

  /** @returns {T} The last data that could be read: the very same object until it changes. */
  read() {
    let text;
    try {
      text = this.#area.getItem(this.key);
    } catch {
      this.problem = "blocked";
      return this.#data;
    }
    if (text !== this.text || this.problem === "blocked") {
      const found = text === null ? { data: this.#data } : decode(this.#format, text);
      this.problem = "problem" in found ? found.problem : null;
      if ("data" in found) this.#data = found.data;
    }
    // Even if equal: the browser's own string is next compared at a glance, however long it is.
    this.text = text;
    return this.#data;
  }

  /**
   * @param {T} data
   * @returns {Problem | null}
   */
  write(data) {
    if (this.isForeign) return this.problem;
    const text = encode(this.#format, data);
    try {
      this.#area.setItem(this.key, text);
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      return full ? "full" : "blocked";
    }
    this.text = text;
    this.#data = data;
    return null;
  }

  remove() {
    this.#area.removeItem(this.key);
    this.read();
  }
}

/** @template T */
export class Store {
  #source;
  /** @type {T | undefined} What the source last gave. */
  #saved;
  #data;
  /** @type {((data: T) => T)[]} Made again on whatever another tab saves meanwhile. */
  #unsaved = [];
  /** @type {Problem | null} */
  #refusal = null;

  /**
   * @param {Format<T>} format
   * @param {Source<T>} source
   */
  constructor(format, source) {
    this.format = format;
    this.#source = source;
    this.#data = format.empty();
  }

  /** Why changes are, or would be, held in memory only. */
  get problem() {
    return this.#source.problem ?? this.#refusal;
  }

  get isStored() {
    return this.#source.entries.some(({ text }) => text !== null);
  }

  /** The entries that this release must leave alone. */
  get foreign() {
    this.read();
    return this.#source.entries.filter((entry) => entry.isForeign);
  }

  /** @returns {T} The newest data, including what another tab has saved. */
  read() {
    const saved = this.#source.read();
    if (saved !== this.#saved) {
      this.#saved = saved;
      this.#data = this.#unsaved.reduce((data, redo) => redo(data), saved);
      if (this.#unsaved.length) this.#save();
    }
    return this.#data;
  }

  /**
   * Applies a change to the newest data and saves it at once. Check `problem` afterwards.
   * @param {(data: T) => T} change Pure, since it may be applied again until it is saved.
   */
  update(change) {
    this.#data = change(this.read());
    this.#unsaved.push(change);
    this.#save();
    return this.#data;
  }

  /**
   * For a change that is not worth a warning: it is dropped unless it can be saved now.
   * @param {(data: T) => T} change
   */
  attempt(change) {
    const data = change(this.read());
    if (!this.#unsaved.length) this.#source.write(data);
  }

  #save() {
    this.#refusal = this.#source.write(this.#data);
    if (!this.#refusal) this.#unsaved = [];
  }

  /**
   * @param {() => void} listener Called when another tab saves.
   * @returns {() => void} Unsubscribes.
   */
  subscribe(listener) {
    /** @param {StorageEvent} event */
    const notify = ({ key }) => this.#source.entries.some((own) => own.key === key) && listener();
    addEventListener("storage", notify);
    return () => removeEventListener("storage", notify);
  }
}
