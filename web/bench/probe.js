/** Runs in the page and its iframe before their own scripts, and gathers what it sees in top.probe. */
export function installProbe() {
  if (window === top) {
    const tasks = [];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()));
    observer.observe({ type: "longtask" });
    window.probe = {
      glCalls: 0, // calls of any WebGL method
      frames: 0, // frames in which the canvas drew
      files: {}, // files from Tab.sendFile, by name
      /** Returns the longest task since a moment. The browser reports none under 50 ms, so the result may be 0. */
      longestTask(since) {
        tasks.push(...observer.takeRecords());
        return Math.max(0, ...tasks.filter((task) => task.startTime >= since).map((task) => task.duration));
      },
      /** Resolves, with the time, after the browser has next rendered the page. */
      rendered: () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))),
      /** Returns the time once WebGL has drawn everything. Reading a pixel waits for that. */
      finished() {
        this.gl.readPixels(0, 0, 1, 1, this.gl.RGBA, this.gl.UNSIGNED_BYTE, new Uint8Array(4));
        return performance.now();
      },
    };
    return;
  }
  const { probe } = top;

  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    probe.memory = instance.exports.mem;
    return instance;
  };

  // The timeline stands still during a frame, so it tells one frame's draw calls from the next's.
  let lastDrawn;
  const gl = WebGL2RenderingContext.prototype;
  for (const [name, { value: method }] of Object.entries(Object.getOwnPropertyDescriptors(gl))) {
    if (typeof method !== "function" || name === "constructor") continue;
    gl[name] = function (...args) {
      probe.glCalls++;
      if (name === "drawElements" && lastDrawn !== document.timeline.currentTime) {
        lastDrawn = document.timeline.currentTime;
        probe.frames++;
        probe.gl = this;
      }
      return method.apply(this, args);
    };
  }
}
