// window.pla: carries calls to the Go program, which checks and answers them.

/**
 * @param {Promise<void>} ready
 * @param {(request: ScriptRequest) => void} send
 */
export function scriptingAPI(ready, send) {
  /** @type {Promise<unknown>} Calls wait for an earlier load, so that they act on its points. */
  let loaded = Promise.resolve();

  /**
   * @param {string} method
   * @param {unknown} [argument]
   * @param {unknown} [source]
   */
  const call = (method, argument, source) =>
    new Promise((resolve, reject) => {
      const isBlob = /^\[object (File|Blob)\]$/.test(Object.prototype.toString.call(source));
      if (source !== undefined && source !== null && typeof source !== "string" && !isBlob) {
        throw new TypeError("a table must be a string or a File");
      }
      /** @type {ScriptRequest} */
      const request = {
        method,
        argument: JSON.stringify(argument) ?? "null",
        source: /** @type {string | Blob | null} */ (source) ?? undefined,
        name: /** @type {File | undefined} */ (source)?.name ?? "",
        resolve: (json) => resolve(JSON.parse(json) ?? undefined),
        reject: (message) => reject(new Error(message)),
      };
      loaded.then(() => send(request));
    });

  return Object.freeze({
    ready,
    load(/** @type {string | File} */ source) {
      const result = call("load", null, source);
      loaded = Promise.allSettled([loaded, result]);
      return result;
    },
    set: (/** @type {object} */ settings) => call("set", settings),
    seek: (/** @type {number} */ t) => call("seek", t === Infinity ? Number.MAX_SAFE_INTEGER : t),
    state: () => call("state"),
    points: () => call("points"),
    link: () => call("link"),
    lab: async (/** @type {{runs?: number, test?: string | File}} */ { runs = 2000, test } = {}) => call("lab", runs, test),
  });
}
