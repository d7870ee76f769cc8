// The browser's file reading, pictures and clipboard, in forms that Go can call without catching exceptions.

/** @param {string | Blob} source */
export function sizeOf(source) {
  return typeof source === "string" ? source.length : source.size;
}

/**
 * Resolves to the text of a string or a file, as a Blob of UTF-8.
 * @param {string | Blob} source
 * @param {string} [encoding] the file's encoding, if it is not UTF-8
 */
export async function readText(source, encoding) {
  return encode(typeof source === "string" ? source : await decode(source, encoding || "utf-8"));
}

/**
 * Uses a FileReader, because unlike Blob.text it also decodes the UTF-16 that spreadsheets write.
 * @param {Blob} file
 * @param {string} encoding
 * @returns {Promise<string>}
 */
function decode(file, encoding) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsText(file, encoding);
  });
}

/**
 * Encodes a text piece by piece, so that a long one does not hold up the page.
 * @param {string} text
 */
async function encode(text) {
  const pieceLength = 1 << 19;
  const pieces = [];
  let from = 0;
  while (from < text.length) {
    if (text.length > pieceLength) await nextTask();
    let to = from + pieceLength;
    if (Number(text.codePointAt(to - 1)) > 0xffff) to++; // never cut a surrogate pair
    pieces.push(new Blob([text.slice(from, to)]));
    from = to;
  }
  return new Blob(pieces);
}

/** Resolves in a later task. Unlike a timer, a message is not slowed down in a hidden tab. */
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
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
