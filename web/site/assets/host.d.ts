/** One call of window.pla, on its way to the Go program. */
interface ScriptRequest {
  method: string;
  /** JSON */
  argument: string;
  /** A table to read, and its file's name. */
  source: string | Blob | undefined;
  name: string;
  resolve(json: string): void;
  reject(message: string): void;
}

/** What the loader does for the Go program in the iframe. It outlives reloads of that frame. */
interface Host {
  /** The present language's texts, as JSON. */
  texts: string;
  /** The work, while the frame reloads after losing its WebGL context. */
  rescued: string;
  /** With it, the names and values of the commands that bring back the speed, the tab and the like. */
  view: [name: string, value: string][];
  /** Aborts when the frame unloads, which removes its listeners from the page. */
  signal: AbortSignal;
  /** Resolves to the program, once the page is ready for a new frame to run it. */
  begin(): Promise<WebAssembly.Module>;
  /** The frame is unloading. */
  end(): void;
  /** The program is running, and serves requests. */
  attach(serve: (request: ScriptRequest) => void): void;
  fail(reason: string): void;
  chooseLanguage(tag: string): Promise<void>;
  sizeOf(source: string | Blob): number;
  /** Resolves to UTF-8. */
  readText(source: string | Blob, encoding?: string): Promise<Blob>;
  encodePNG(pixels: ImageData): Promise<Blob>;
  copy(text: string): Promise<boolean>;
  formatTime(milliseconds: number): string;
  /** The path of this copy of the site. */
  site: string;
  local: TextStorage;
  session: TextStorage;
  blobs: BlobStorage;
  askToPersist(): void;
}

/** Local or session storage. */
interface TextStorage {
  keys(): string[];
  /** Returns the stored text, or "". */
  get(key: string): string;
  /** Returns "", "full" or "blocked". */
  set(key: string, text: string): string;
  remove(key: string): void;
}

/** IndexedDB. */
interface BlobStorage {
  /** Rejects with "full" or "blocked". */
  put(id: string, pieces: Uint8Array[]): Promise<void>;
  get(id: string): Promise<Blob>;
  /** Deletes all others, unless another tab has only just stored them, and resolves to the IDs that are left. */
  keepOnly(ids: string[]): Promise<string[]>;
}

interface Window {
  plavizHost?: Host;
  pla: object;
}

/** From wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
