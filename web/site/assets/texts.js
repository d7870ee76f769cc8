// Picks the language and fills in the page's fixed texts, so that it reads well before the wasm arrives.

/** An element with data-label="key" gets that text as its aria-label, and so on. */
const attributes = { label: "aria-label", tip: "title", hint: "placeholder" };

/**
 * @param {string | null} tag such as "zh-TW"
 * @returns {string | undefined} the page's language for it, if there is one
 */
function languageFor(tag) {
  if (/^en\b/i.test(tag ?? "")) return "en";
  if (!/^zh\b/i.test(tag ?? "")) return undefined;
  return /^zh-(hant|tw|hk|mo)\b/i.test(tag ?? "") ? "zh-Hant" : "zh-Hans";
}

/** @param {(string | null)[]} tags the most preferred first */
export function bestLanguage(tags) {
  return tags.map(languageFor).find(Boolean) ?? "en";
}

/**
 * Downloads a language, and fills in the fixed texts.
 * @param {string} language
 * @returns {Promise<string>} its texts as JSON
 */
export async function showLanguage(language) {
  const response = await fetch(new URL(`texts/${language}.json`, import.meta.url));
  const json = await response.text();
  /** @type {Record<string, string>} */
  const texts = JSON.parse(json);
  document.documentElement.lang = language;
  /** @type {HTMLSelectElement} */ (document.getElementById("language")).value = language;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = texts[element.getAttribute("data-text") ?? ""];
  }
  for (const [kind, attribute] of Object.entries(attributes)) {
    for (const element of document.querySelectorAll(`[data-${kind}]`)) {
      element.setAttribute(attribute, texts[element.getAttribute(`data-${kind}`) ?? ""]);
    }
  }
  return json;
}

/** @type {Map<string, Intl.DateTimeFormat>} Formats by language, kept because they are slow to make. */
const timeFormats = new Map();

/**
 * Writes a time in the page's language.
 * @param {number} milliseconds since 1970
 */
export function formatTime(milliseconds) {
  const language = document.documentElement.lang;
  const format = timeFormats.get(language) ?? new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  timeFormats.set(language, format);
  return format.format(milliseconds);
}
