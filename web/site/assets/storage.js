// The browser's storage, in forms that Go can call without catching exceptions.

/** The path of this copy of the site. Storage belongs to the whole origin, so keys and database names include it. */
export const site = new URL("./", location.href).pathname;

/**
 * Names an error as the program knows it.
 * @param {unknown} error
 */
function failureOf(error) {
  return /** @type {Error | null} */ (error)?.name === "QuotaExceededError" ? "full" : "blocked";
}

/**
 * @param {"localStorage" | "sessionStorage"} name
 * @returns {TextStorage}
 */
function textStorage(name) {
  /**
   * Calls use with the storage, or otherwise with the error. Where storage is blocked, even reading the property throws.
   * @template T
   * @param {(storage: Storage) => T} use
   * @param {(error: unknown) => T} otherwise
   */
  function attempt(use, otherwise) {
    try {
      return use(window[name]);
    } catch (error) {
      return otherwise(error);
    }
  }
  return {
    keys: () => attempt((storage) => Object.keys(storage), () => []),
    get: (key) => attempt((storage) => storage.getItem(key) ?? "", () => ""),
    set: (key, text) =>
      attempt((storage) => {
        storage.setItem(key, text);
        return "";
      }, failureOf),
    remove: (key) => attempt((storage) => storage.removeItem(key), () => {}),
  };
}

export const local = textStorage("localStorage");
export const session = textStorage("sessionStorage");

const storeName = "blobs";
/** @type {Promise<IDBDatabase> | undefined} The connection, while it is open or opening. */
let database;

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(`plaviz ${site}`);
    request.onupgradeneeded = () => request.result.createObjectStore(storeName);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const opened = request.result;
      // Once the site's data has been cleared, the next transaction opens it anew.
      opened.onclose = () => {
        database = undefined;
      };
      opened.onversionchange = () => {
        opened.close();
        database = undefined;
      };
      resolve(opened);
    };
  });
}

/**
 * Begins a transaction. A failure is not remembered, and gets a second try at once, as Safari
 * is known to fail a first opening, and to lose the connection of a page in the background.
 * @param {IDBTransactionMode} mode
 */
async function beginTransaction(mode) {
  async function attempt() {
    database ??= openDatabase();
    const opening = database;
    try {
      return (await opening).transaction(storeName, mode);
    } catch (error) {
      if (database === opening) database = undefined;
      throw error;
    }
  }
  return attempt().catch(attempt);
}

/**
 * Resolves to the request's result once its transaction is complete, or rejects with "full" or "blocked".
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>}
 */
async function transact(mode, ask) {
  try {
    const transaction = await beginTransaction(mode);
    const request = ask(transaction.objectStore(storeName));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      // Safari completes a committed transaction even after an error.
      transaction.onerror = (event) => reject(/** @type {IDBRequest} */ (event.target).error);
      transaction.onabort = () => reject(transaction.error);
    });
    return request.result;
  } catch (error) {
    throw failureOf(error);
  }
}

/**
 * Returns the keys of a blob's pieces, which are [id, 0], [id, 1] and so on. A blob is cut into pieces because
 * Safari's private windows cannot store a Blob, and Chromium cannot store a record of over 64 KiB while the
 * page unloads.
 * @param {string} id
 */
const piecesOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/**
 * Returns the key of a blob's stamp: a record that says which page stored the blob, and when.
 * @param {string} id
 */
const stampOf = (id) => [id, -1];

/** Tells this load of the page from all others. */
const thisPage = Math.random();

/** The time after which every tab is sure to see what another has written to local storage. */
const tabSyncMs = 30_000;

/** How many pieces go to IndexedDB in one task. All the pieces of a million points would hold up the page. */
const piecesPerBatch = 64;

/** Whether the page is unloading, in which case no later task will run. */
let unloading = false;
for (const type of ["pagehide", "pageshow"]) {
  addEventListener(type, () => {
    unloading = type === "pagehide";
  }, { capture: true });
}

/**
 * Stores a blob in one transaction. If the page unloads between two batches, it starts over with all pieces at once.
 * @param {string} id
 * @param {Uint8Array[]} pieces
 * @returns {Promise<void>}
 */
async function put(id, pieces) {
  /** @type {Promise<void> | undefined} The second attempt, if the page began to unload during this one. */
  let secondAttempt;
  // Aborting this removes the pagehide listener.
  const listening = new AbortController();
  const written = transact("readwrite", (store) => {
    /** @param {number} from */
    function putBatch(from) {
      const to = unloading ? pieces.length : from + piecesPerBatch;
      const requests = pieces.slice(from, to).map((piece, k) => store.put(piece, [id, from + k]));
      if (to < pieces.length) {
        requests[requests.length - 1].onsuccess = () => putBatch(to);
        return;
      }
      listening.abort();
      store.transaction.commit(); // a page that is unloading would not get to it later
    }
    function startOver() {
      store.transaction.abort();
      secondAttempt = put(id, pieces);
    }
    addEventListener("pagehide", startOver, { signal: listening.signal });
    const request = store.delete(piecesOf(id));
    store.put({ page: thisPage, time: Date.now() }, stampOf(id));
    putBatch(0);
    return request;
  });
  await written.finally(() => listening.abort()).catch((failure) => secondAttempt ?? Promise.reject(failure));
}

/**
 * Deletes the blobs whose IDs are not listed, and resolves to the IDs of those that are left. The list comes from local
 * storage, which may not show another tab's newest work yet, so a blob that another page has just stored also stays.
 * @param {string[]} ids
 */
async function keepOnly(ids) {
  const listCompleteUntil = Date.now() - tabSyncMs;
  /** @type {Set<string>} */
  const stored = new Set();
  await transact("readwrite", (store) => {
    /** @param {string} id */
    function deleteUnlessNew(id) {
      const stamp = store.get(stampOf(id));
      stamp.onsuccess = () => {
        if (stamp.result?.time > listCompleteUntil && stamp.result.page !== thisPage) return;
        store.delete(stampOf(id));
        store.delete(piecesOf(id));
        stored.delete(id);
      };
    }
    const request = store.getAllKeys();
    request.onsuccess = () => {
      const keys = /** @type {[string, number][]} */ (request.result);
      for (const [id, index] of keys) {
        if (index >= 0) stored.add(id);
      }
      for (const id of new Set(keys.map((key) => key[0]))) {
        if (!ids.includes(id)) deleteUnlessNew(id);
      }
    };
    return request;
  });
  return [...stored];
}

/** @type {BlobStorage} */
export const blobs = {
  put,
  async get(id) {
    const pieces = await transact("readonly", (store) => store.getAll(piecesOf(id)));
    if (pieces.length === 0) throw new Error(`There is no blob ${id}.`);
    return new Blob(pieces);
  },
  keepOnly,
};

/** Asks the browser not to clear the storage when its disk runs short. */
export function askToPersist() {
  // Chromium and Safari, which both name WebKit, decide by themselves. Firefox would ask the user.
  if (navigator.userAgent.includes("AppleWebKit")) navigator.storage?.persist?.().catch(() => {});
}
