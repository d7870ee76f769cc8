// The browser's file reading, pictures and clipboard, in forms that Go can call without catching exceptions.

/** @param {string | Blob} source */
export function sizeOf(source) {
  return typeof source === "string" ? source.length : source.size;
}

/**
 * Resolves to a text in UTF-8. A FileReader also decodes the UTF-16 that spreadsheets write.
 * @param {string | Blob} source
 * @param {string} [encoding] The file's, if it is not UTF-8.
 * @returns {Promise<ArrayBufferLike>}
 */
export function readText(source, encoding) {
  return new Promise((resolve, reject) => {
    const encode = (/** @type {string} */ text) => resolve(new TextEncoder().encode(text).buffer);
    if (typeof source === "string") return encode(source);
    const reader = new FileReader();
    reader.addEventListener("load", () => encode(String(reader.result)));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsText(source, encoding || "utf-8");
  });
}

/**
 * @param {ImageData} pixels
 * @returns {Promise<Blob>}
 */
export function encodePNG(pixels) {
  return new Promise((resolve, reject) => {
    const canvas = document.createElement("canvas");
    canvas.width = pixels.width;
    canvas.height = pixels.height;
    canvas.getContext("2d")?.putImageData(pixels, 0, 0);
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The picture is too large."))));
  });
}

/**
 * Resolves to whether the text is on the clipboard.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyByCommand(text); // there is no navigator.clipboard over plain HTTP
  }
}

/** @param {string} text */
function copyByCommand(text) {
  let copied = false;
  const listening = new AbortController();
  const options = { signal: listening.signal };
  // Safari runs the command without a selection only if this event is canceled.
  document.addEventListener("beforecopy", (event) => event.preventDefault(), options);
  /** @param {ClipboardEvent} event */
  function fill(event) {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
    copied = true;
  }
  document.addEventListener("copy", fill, options);
  const allowed = document.execCommand("copy");
  listening.abort();
  return allowed && copied;
}
