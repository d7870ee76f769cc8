// Loads the texts and the wasm, and stands between the page and the Go program in its iframe.
import * as browser from "./browser.js";
import { scriptingAPI } from "./pla.js";
import { replacePoster, showPoster, withdrawPoster } from "./poster.js";
import * as storage from "./storage.js";
import { bestLanguage, formatTime, showLanguage } from "./texts.js";

const languageKey = "plaviz.language";
const root = document.documentElement;
const query = new URLSearchParams(location.search);

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Element | null} The element that had the focus when the controls went inert. */
let focused = null;

/**
 * Turns the controls on or off. They do nothing until the program runs, so until then they take no clicks or focus.
 * @param {boolean} live
 */
function setLive(live) {
  if (!live && document.activeElement?.closest("[data-live]")) focused = document.activeElement;
  for (const element of document.querySelectorAll("[data-live]")) element.toggleAttribute("inert", !live);
  root.classList.toggle("live", live);
  byId("loading").hidden = live;
  if (!live) return;
  if (focused instanceof HTMLElement && document.hasFocus()) focused.focus({ preventScroll: true });
  focused = null;
}

/** Downloads and compiles the program, and shows the progress. */
async function download() {
  const response = await fetch(new URL("plaviz.wasm", import.meta.url));
  if (!response.ok) throw new Error(`The download ended with status ${response.status}.`);
  showProgress(response.clone()).catch(() => {}); // the compiler reports a broken download
  // A browser keeps the compiled code only of a response as it came, which must have the right type.
  if (response.headers.get("Content-Type") === "application/wasm") return WebAssembly.compileStreaming(response);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {Response} response */
async function showProgress(response) {
  const bar = /** @type {HTMLProgressElement} */ (byId("loading-progress"));
  // Content-Length would count the compressed bytes, so the build writes in the true size.
  bar.max = Number(root.dataset.wasmBytes);
  const counter = new WritableStream({
    write(chunk) {
      bar.value += chunk.length;
    },
  });
  await response.body?.pipeTo(counter);
}

/** @type {((request: ScriptRequest) => void) | undefined} Hands a request to the program, while that is running. */
let serve;
/** @type {Set<ScriptRequest>} Unanswered calls of window.pla. They are sent again if the frame reloads. */
const requests = new Set();
/** The message that says why the page cannot run, once that is so. */
let failure = "";
/** Aborts when the frame unloads. */
let frameLife = new AbortController();
/** @type {{resolve(): void, reject(error: Error): void}} Settles `ready`. */
let readiness;
/** @type {Promise<void>} */
const ready = new Promise((resolve, reject) => {
  readiness = { resolve, reject };
});
ready.catch(() => {}); // host.fail shows the reason, so the console need not

/** @type {Host} */
const host = {
  ...browser,
  ...storage,
  formatTime,
  texts: "{}",
  rescued: "",
  view: [],
  signal: frameLife.signal,
  async begin() {
    await texts;
    frameLife = new AbortController();
    host.signal = frameLife.signal;
    return program;
  },
  end() {
    frameLife.abort();
    serve = undefined;
    setLive(false);
  },
  attach(server) {
    serve = server;
    setLive(true);
    replacePoster();
    // The program is in the middle of calling attach, and must return before it gets a request.
    const waiting = [...requests];
    queueMicrotask(() => {
      if (!serve) return; // it has ended instead, as it does without WebGL
      readiness.resolve();
      waiting.forEach((request) => server(request));
    });
    navigator.serviceWorker?.register("sw.js").catch(() => {}); // the page works without it, only not offline
  },
  async fail(reason) {
    host.end();
    withdrawPoster();
    await texts.catch(() => {});
    if (failure) return;
    // The build writes these two into the page, for when the texts themselves do not arrive.
    const [noTexts, reload] = /** @type {HTMLTemplateElement} */ (byId(`no-texts-${firstLanguage}`)).content.children;
    const known = JSON.parse(host.texts);
    failure = known[`load.${reason}`] ?? noTexts.textContent;
    byId("reload").textContent = known["load.reload"] ?? reload.textContent;
    byId("loading-text").textContent = failure;
    byId("loading-progress").hidden = true;
    byId("reload").hidden = false;
    readiness.reject(new Error(failure));
    for (const request of requests) request.reject(failure);
  },
  async chooseLanguage(language) {
    const menu = /** @type {HTMLSelectElement} */ (byId("language"));
    try {
      host.texts = await showLanguage(language);
    } finally {
      menu.value = root.lang; // after a failed download, the menu goes back
    }
    storage.local.set(languageKey, language);
    const url = new URL(location.href);
    if (url.searchParams.has("lang")) url.searchParams.set("lang", language);
    history.replaceState(null, "", url);
  },
};

/**
 * Hands a call of window.pla to the program, or keeps it until the program runs.
 * @param {ScriptRequest} call
 */
function send(call) {
  /** @type {ScriptRequest} */
  const request = {
    ...call,
    resolve(json) {
      requests.delete(request);
      call.resolve(json);
    },
    reject(message) {
      requests.delete(request);
      call.reject(message);
    },
  };
  requests.add(request);
  if (failure) request.reject(failure);
  else serve?.(request);
}

root.classList.toggle("embed", query.get("embed") === "1");
setLive(false);
byId("reload").addEventListener("click", () => location.reload());

const preferred = [query.get("lang"), storage.local.get(languageKey), ...navigator.languages];
const firstLanguage = bestLanguage(preferred);
showPoster(firstLanguage, languageKey);
const texts = showLanguage(firstLanguage).then((json) => {
  host.texts = json;
});
const program = download();
texts.catch(() => host.fail("download"));
program.catch(() => host.fail(typeof WebAssembly === "undefined" ? "wasm" : "download"));

// A frame whose own files did not arrive cannot say so itself.
const frame = /** @type {HTMLIFrameElement} */ (byId("frame"));
addEventListener("load", () => {
  if (!frame.contentDocument?.documentElement.dataset.started) host.fail("download");
});

window.pla = scriptingAPI(ready, send);
window.plavizHost = host;
dispatchEvent(new Event("plavizhost"));
