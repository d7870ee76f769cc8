// window.pla: carries calls to the Go program, which checks and answers them.

/** @param {unknown} source */
function isTable(source) {
  // A File of another frame is no instance of this one's class.
  return typeof source === "string" || /^\[object (File|Blob)\]$/.test(Object.prototype.toString.call(source));
}

/**
 * Returns the object that becomes window.pla.
 * @param {Promise<void>} ready
 * @param {(request: ScriptRequest) => void} send
 */
export function scriptingAPI(ready, send) {
  /** @type {ScriptRequest | undefined} The load that is not yet answered. */
  let loading;
  /** @type {ScriptRequest[]} Other calls, which wait for that load so that they act on its points. */
  const waiting = [];

  function sendWaiting() {
    loading = undefined;
    for (const request of waiting.splice(0)) send(request);
  }

  /** @param {ScriptRequest} request */
  function dispatch(request) {
    if (request.method === "load" && request.source !== undefined) {
      sendWaiting(); // this load cancels the one that they waited for
      loading = request;
      send(request);
    } else if (loading) {
      waiting.push(request);
    } else {
      send(request);
    }
  }

  /** @param {ScriptRequest} request */
  function answered(request) {
    if (request === loading) sendWaiting();
  }

  /**
   * Resolves to the program's answer.
   * @param {string} method
   * @param {unknown} [argument]
   * @param {unknown} [source] a table to read, as a string or a File
   */
  function call(method, argument, source) {
    return new Promise((resolve, reject) => {
      if (source !== undefined && source !== null && !isTable(source)) {
        throw new TypeError("a table must be a string or a File");
      }
      /** @type {ScriptRequest} */
      const request = {
        method,
        argument: JSON.stringify(argument) ?? "null",
        source: /** @type {string | Blob | null} */ (source) ?? undefined,
        name: /** @type {File | undefined} */ (source)?.name ?? "",
        // The program is in the middle of calling these two, and must return before it gets the next request.
        resolve(json) {
          resolve(JSON.parse(json) ?? undefined);
          queueMicrotask(() => answered(request));
        },
        reject(message) {
          reject(new Error(message));
          queueMicrotask(() => answered(request));
        },
      };
      queueMicrotask(() => dispatch(request));
    });
  }

  return Object.freeze({
    ready,
    load: (/** @type {string | File} */ source) => call("load", null, source),
    generate: (/** @type {object | undefined} */ recipe) => call("generate", recipe),
    set: (/** @type {object} */ settings) => call("set", settings),
    seek: (/** @type {number} */ t) => call("seek", t === Infinity ? Number.MAX_SAFE_INTEGER : t),
    state: () => call("state"),
    points: () => call("points"),
    predict: (/** @type {number[]} */ x) => call("predict", x),
    steps: (/** @type {{visits?: boolean, from?: number, count?: number} | undefined} */ options) => call("steps", options),
    alphas: () => call("alphas"),
    view: (/** @type {string[]} */ ...names) => call("view", names),
    practice: (/** @type {{kind?: string, seed?: number} | undefined} */ problem) => call("practice", problem),
    check: (/** @type {string | File} */ text) => call("check", null, text),
    lecture: (/** @type {object[]} */ scenes, /** @type {string | undefined} */ name) => call("lecture", { scenes, name }),
    link: () => call("link"),
    svg: () => call("svg"),
    lab: async (/** @type {{runs?: number, test?: string | File}} */ { runs = 2000, test } = {}) => call("lab", runs, test),
  });
}
