import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";

/** An X server that needs no screen, and an empty home folder, for the programs of one test. */
export class Desktop {
  folder = mkdtempSync(path.join(tmpdir(), "plaviz-desktop-"));
  /** All that the programs have written to their standard error. */
  log = "";

  // Nothing of the user's session is passed on, so no window can reach their screen.
  #env = { PATH: process.env.PATH, HOME: this.folder, LANG: "C.UTF-8", NO_AT_BRIDGE: "1" };
  #programs = [];

  async start() {
    // With -displayfd, Xvfb picks a free display number and prints it once it is ready.
    const server = this.run("Xvfb", ["-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"]);
    for await (const number of createInterface({ input: server.stdout })) {
      this.#env.DISPLAY = `:${number}`;
      return;
    }
    throw new Error(`Xvfb ended without printing its display number.\n${this.log}`);
  }

  /** Starts a program in a process group of its own, so that stop also reaches the processes that it starts. */
  run(command, args) {
    const child = spawn(command, args, { env: this.#env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    child.stderr.on("data", (text) => {
      this.log += text;
    });
    this.#programs.push({ child, exited: once(child, "exit") });
    return child;
  }

  async stop() {
    for (const { child, exited } of this.#programs.toReversed()) {
      const running = child.exitCode === null && child.signalCode === null;
      if (running) process.kill(-child.pid);
      await exited;
    }
    // A browser's helper processes may write a last file as they end.
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }
}
