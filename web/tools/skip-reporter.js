/** Ends a Playwright run by listing the tests that were skipped, with their reasons. */
export default class SkipReporter {
  #testsByReason = new Map();
  #count = 0;

  onTestEnd(test, result) {
    if (result.status !== "skipped") return;
    const skip = result.annotations.find(({ type }) => type === "skip" || type === "fixme");
    const reason = skip?.description ?? "no reason given";
    const name = test.titlePath().filter(Boolean).join(" › ");
    this.#testsByReason.set(reason, [...(this.#testsByReason.get(reason) ?? []), name]);
    this.#count++;
  }

  onEnd() {
    console.log(this.#count === 0 ? "No browser test was skipped." : `Browser tests skipped: ${this.#count}`);
    for (const reason of [...this.#testsByReason.keys()].toSorted()) {
      console.log(`  ${reason}:`);
      for (const name of this.#testsByReason.get(reason).toSorted()) console.log(`    ${name}`);
    }
  }
}
