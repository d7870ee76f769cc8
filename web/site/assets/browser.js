// The browser's file reading and storage, in forms that Go can call without catching exceptions.

/** @param {string | Blob} source */
export function sizeOf(source) {
  return typeof source === "string" ? source.length : source.size;
}

/**
 * @param {string | Blob} source
 * @returns {Promise<string>}
 */
export function readText(source) {
  return new Promise((resolve, reject) => {
    if (typeof source === "string") return resolve(source);
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsText(source);
  });
}

/** @param {string} key */
export function recall(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
export function store(key, text) {
  try {
    localStorage.setItem(key, text);
    return "";
  } catch (error) {
    return /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "blocked";
  }
}
