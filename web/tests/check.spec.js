// Check my run: a student pastes what their program printed.
import { expect, phone, table, test } from "./helpers.js";

const points = [[2, 1, 1], [-1, 3, -1], [3, 4, 1], [1, 2, -1], [4, -1, 1], [0, -2, -1]];
/** The run on these points that always corrects the first mistake, up to its seventh correction. */
const fromFirst = [[2, 1, 1], [3, -2, 0], [3, 0, -1], [2, -2, -2], [4, -1, -1], [3, -3, -2], [6, 1, -1]]
  .map(([w1, w2, b], t) => `step ${t + 1}: w = [${w1}, ${w2}] b = ${b}\n`).join("");
const atRandom = "[-1.  1. -3.]\n[-2.  1. -1.]\n[-3.  1.  1.]\n[-2.  3.  2.]\n[-3.  2.  0.]\n";

const verdict = (page) => page.locator("#check-verdict");
const field = (plaviz) => plaviz.role("textbox", "What your program printed");

async function paste(page, text) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((value) => navigator.clipboard.writeText(value), text);
  await page.keyboard.press("ControlOrMeta+v");
}

test("another order is found, adopted and undone, and the next paste is replayed", async ({ plaviz, page }) => {
  await expect(plaviz.button("Check my run")).toBeHidden();
  await plaviz.call("load", table(points));
  await plaviz.press("Check my run");
  await field(plaviz).click();
  await paste(page, fromFirst);
  await expect(verdict(page)).toContainText("It starts again from the first point");
  await expect(page.locator("#check-lines [aria-current] mark")).toHaveText(["4", "-1", "-1"]);
  await expect(page.locator("#check-table tbody tr").last().locator("> *")).toHaveText(["5", "(−1, 4, −1)", "1", "(−3, 2, 0)", "6"]);
  await expect(page.locator("#legend")).toContainText("your program’s line");
  await plaviz.expectState({ t: 5, w: [-3, 2, 0] });

  await plaviz.button("Use my order").dblclick();
  await expect(verdict(page)).toContainText("agrees with this run");
  await plaviz.expectState({ t: 7, w: [-1, 6, 1] });
  await plaviz.press("Undo");
  await expect(plaviz.button("Use my order")).toBeVisible();

  await field(plaviz).click();
  await paste(page, atRandom);
  await expect(field(plaviz)).toHaveValue(atRandom);
  await plaviz.press("Replay my run");
  await expect(verdict(page)).toContainText("the same run as the page");
  await plaviz.press("To end");
  expect((await plaviz.call("steps")).map(({ row }) => row)).toEqual([2, 6, 6, 1, 4]);
});

test("weights pasted on the page are checked, and reach no link, storage or request", async ({ plaviz, page }) => {
  await plaviz.call("load", table(points));
  await plaviz.call("seek", 5);
  const link = await plaviz.call("link");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await paste(page, `<b id="secret">\n${fromFirst}`);
  await expect(page.locator("#check-parting")).toContainText("They part at line 6");
  await expect(page.locator("#secret")).toHaveCount(0);
  expect(await plaviz.call("link")).toBe(link);
  expect(requests.filter((url) => !url.startsWith("blob:"))).toEqual([]);

  await plaviz.reload();
  expect(await plaviz.points()).toEqual(points);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain("secret");
  expect(await plaviz.call("check", fromFirst)).toEqual({ verdict: "convention", line: 5, set: { order: "first" }, slip: null });
  await expect(plaviz.call("check", "hello")).rejects.toThrow("No weights were found");
});

test("a dropped file names its slip, a long one can be stopped, and a huge one is refused", async ({ plaviz, page }) => {
  const drop = async (line, times) => {
    const dataTransfer = await page.evaluateHandle(([text, count]) => {
      const data = new DataTransfer();
      data.items.add(new File([text.repeat(count)], "out.txt"));
      return data;
    }, [line, times]);
    await page.locator("#check-frame").dispatchEvent("drop", { dataTransfer });
  };
  await plaviz.call("load", table(points));
  await plaviz.more("Check my run");
  await drop("-1 -2 -1\n-2 -5 -5\n-3 -9 -4\n-2 -9 -6\n", 1);
  await expect(verdict(page).locator("code")).toHaveText(["w -= eta * y * x", "w += eta * y * x"]);

  await drop("w = [1, 2, 3]\n", 800_000);
  await expect(plaviz.notice).toContainText("longer than 10 MB");
  await expect(field(plaviz)).toHaveValue(/^-1 -2 -1/);

  await drop("1 2 3 4 5\n6 7 8 9 0\n", 450_000);
  await plaviz.press("Stop");
  await expect(verdict(page)).toHaveText("The check was stopped.");
  await expect(page.locator("#check-part")).toHaveText("Lines 1–400 of 900,000");
  await plaviz.press("Clear the text");
  await expect(field(plaviz)).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(phone);

  test("last weights are typed, and the marks lie under them", async ({ plaviz, page }) => {
    await plaviz.call("load", table(points));
    await plaviz.button("Check my run").tap();
    await field(plaviz).tap();
    await page.keyboard.type("at the end of my rather long run, w = [2, 0.1] b = -3");
    await expect(verdict(page)).toContainText("get every point right");
    await expect(field(plaviz)).toBeInViewport();
    await expect(page.locator("#check-lines mark")).toHaveText(["2", "0.1", "-3"]);
    expect(await field(plaviz).evaluate((node) => node.scrollHeight - node.clientHeight)).toBe(0);
  });
});
