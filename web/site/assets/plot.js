// Runs the Go program in the iframe, whose body Ebiten takes over.
export {};

document.documentElement.dataset.started = "true"; // tells the loader that this frame's files arrived

/**
 * Waits for the parent's loader, which may run before or after this script.
 * @returns {Promise<Host>}
 */
function findHost() {
  return new Promise((resolve) => {
    function look() {
      if (parent.plavizHost) resolve(parent.plavizHost);
    }
    parent.addEventListener("plavizhost", look, { once: true });
    look();
  });
}

/** Returns why the program has ended. WebGL is tried only now, since a trial would slow every start. */
function reasonOfFailure() {
  if (typeof Go === "undefined") return "download";
  return document.createElement("canvas").getContext("webgl2") ? "crashed" : "webgl";
}

// If the loader itself did not arrive, nobody else can say so.
parent.addEventListener("load", () => {
  if (parent.plavizHost) return;
  parent.document.getElementById("loading-text")?.replaceChildren("The page could not be downloaded. Check the connection and reload.");
  parent.document.getElementById("loading-progress")?.remove();
});

// Ebiten asks for gamepads in every frame, which throws where a permissions policy forbids them.
navigator.getGamepads = () => [];

const host = await findHost();
addEventListener("pagehide", (event) => {
  if (!event.persisted) host.end();
});
addEventListener("error", () => host.fail(reasonOfFailure()));
try {
  const program = await host.begin();
  const go = new Go();
  // The program never ends by itself. The host shows only the first reason that it gets.
  go.exit = () => host.fail(reasonOfFailure());
  await go.run(await WebAssembly.instantiate(program, go.importObject));
} catch (error) {
  console.warn(error);
  host.fail(reasonOfFailure());
}
