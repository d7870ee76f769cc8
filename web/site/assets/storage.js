// The browser's storage, in forms that Go can call without catching exceptions.

/** The path of this copy of the site. Storage belongs to the whole origin, so keys and names hold it. */
export const site = new URL("./", location.href).pathname;

/** @param {unknown} error */
function failureOf(error) {
  return /** @type {Error | null} */ (error)?.name === "QuotaExceededError" ? "full" : "blocked";
}

/**
 * @param {"localStorage" | "sessionStorage"} name
 * @returns {TextStorage}
 */
function textStorage(name) {
  /**
   * Even naming a storage throws where it is blocked.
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
/** @type {Promise<IDBDatabase> | undefined} */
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
      opened.onclose = () => (database = undefined);
      opened.onversionchange = () => {
        opened.close();
        database = undefined;
      };
      resolve(opened);
    };
  });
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
    database ??= openDatabase();
    const transaction = (await database).transaction(storeName, mode);
    const request = ask(transaction.objectStore(storeName));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    if (request.error) throw request.error; // Safari completes a committed transaction even so
    return request.result;
  } catch (error) {
    throw failureOf(error);
  }
}

/**
 * Each piece of a blob is a record with the key [id, its place]. Safari's private windows cannot store
 * a Blob, and Chromium stores a record of over 64 KiB by a detour that fails while the page unloads.
 * @param {string} id
 */
const piecesOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** @type {BlobStorage} */
export const blobs = {
  async put(id, pieces) {
    await transact("readwrite", (store) => {
      store.delete(piecesOf(id));
      const requests = pieces.map((piece, place) => store.put(piece, [id, place]));
      store.transaction.commit(); // a page that is unloading would not get to it later
      return requests[requests.length - 1];
    });
  },
  async get(id) {
    const pieces = await transact("readonly", (store) => store.getAll(piecesOf(id)));
    if (pieces.length === 0) throw new Error(`There is no blob ${id}.`);
    return new Blob(pieces).arrayBuffer();
  },
  keepOnly(ids) {
    const swept = transact("readwrite", (store) => {
      const request = store.getAllKeys();
      request.onsuccess = () => {
        const keys = /** @type {[string, number][]} */ (request.result);
        for (const id of new Set(keys.map((key) => key[0]))) {
          if (!ids.includes(id)) store.delete(piecesOf(id));
        }
      };
      return request;
    });
    swept.catch(() => {}); // the next call tries again
  },
};

/** Asks the browser not to clear the storage when its disk runs short. */
export function askToPersist() {
  // Chromium and Safari, which both name WebKit, decide by themselves. Firefox would ask the user.
  if (navigator.userAgent.includes("AppleWebKit")) navigator.storage?.persist?.().catch(() => {});
}
