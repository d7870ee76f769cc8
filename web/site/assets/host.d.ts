/** One call of window.pla, on its way to the Go program. */
interface ScriptRequest {
  /** The name of the method of window.pla. */
  method: string;
  /** The argument, as JSON. */
  argument: string;
  /** The table to read, if the method takes one. */
  source: string | Blob | undefined;
  /** The name of the table's file, or "". */
  name: string;
  resolve(json: string): void;
  reject(message: string): void;
}

/** What the loader does for the Go program in the iframe. It outlives reloads of that frame. */
interface Host {
  /** The present language's texts, as JSON. */
  texts: string;
  /** The saved work, kept here while the frame reloads after losing its WebGL context. */
  rescued: string;
  /** The commands that bring back the speed, the open tab and the like after such a reload. */
  view: [name: string, value: string][];
  /** Aborts when the frame unloads, which removes its listeners from the page. */
  signal: AbortSignal;
  /** Resolves to the program, once the page is ready for a new frame to run it. */
  begin(): Promise<WebAssembly.Module>;
  /** Tells the loader that the frame is unloading. */
  end(): void;
  /** Tells the loader that the program is running, and where to send requests. */
  attach(serve: (request: ScriptRequest) => void): void;
  /** Shows the text `load.<reason>` in place of the page, and rejects all requests. */
  fail(reason: string): void;
  /** Downloads a language, shows it and remembers it. */
  chooseLanguage(tag: string): Promise<void>;
  sizeOf(source: string | Blob): number;
  /** Resolves to the text in UTF-8. */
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

/** Storage for large work, in IndexedDB. */
interface BlobStorage {
  /** Rejects with "full" or "blocked". */
  put(id: string, pieces: Uint8Array[]): Promise<void>;
  get(id: string): Promise<Blob>;
  /** Deletes all other blobs, unless another tab has only just stored them, and resolves to the IDs that are left. */
  keepOnly(ids: string[]): Promise<string[]>;
}

interface Window {
  plavizHost?: Host;
  pla: object;
}

/** From wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  /** Called at the moment when the program ends. */
  exit: (code: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
}
