import { inflateSync } from "node:zlib";
import { expect, pixels, Plaviz, sixPoints, table, test } from "./helpers.js";
import { lineCover, Picture } from "./support/picture.js";

test("Share copies a link that reopens the same frame", pixels, async ({ plaviz, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await plaviz.call("generate", { n: 30, gap: 0.24, seed: 16651 });
  await plaviz.call("set", { order: "random", seed: 7, eta: 0.3, pocket: true });
  await plaviz.call("seek", 2);
  await plaviz.clickAt([1.1, 1.1], { button: "right" });
  await plaviz.drag([-1.1, -1.1], [-0.9, -1]);
  await plaviz.press("Dismiss", "Step", "Step"); // the new point has spoiled the others, and the notice lies over the plot
  const state = await plaviz.state();
  const picture = await plaviz.stillPicture();
  await plaviz.press("Share");
  await expect(page.getByRole("dialog")).toContainText("Copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await expect(plaviz.role("textbox", "Link")).toHaveValue(link);
  expect(await plaviz.call("link")).toBe(link);
  await plaviz.press("Close", "Clear");
  await page.goto("about:blank");

  const reader = await new Plaviz(await context.newPage()).open(link);
  expect(await reader.state()).toEqual(state);
  expect((await reader.stillPicture()).differences(picture)).toBe(0);
  await reader.press("Undo");
  await reader.expectState({ n: 0 });
  await reader.reload();
  await reader.expectState({ n: 0 });
});

test("a link opens in a page that is already open, and a bad one harms nothing", async ({ plaviz, page }) => {
  await plaviz.call("seek", 3);
  const link = await plaviz.call("link");
  const shared = await plaviz.state();
  await plaviz.call("load", table(sixPoints));
  for (const [address, message] of [
    [link.slice(0, -20), "cut short or damaged"],
    [link.replace("#v3.", "#v99."), "newer version"],
    [link + "A".repeat(40_000), "longer than any"],
  ]) {
    await page.goto(address);
    await expect(plaviz.notice).toContainText(message);
    expect(await plaviz.points()).toEqual(sixPoints);
  }
  await page.goto(link);
  await plaviz.expectState(shared);
  await plaviz.press("Undo");
  expect(await plaviz.points()).toEqual(sixPoints);

  await page.goto("about:blank");
  await plaviz.open(link.slice(0, -20));
  await expect(plaviz.notice).toContainText("cut short or damaged");
  expect(await plaviz.points()).toEqual(sixPoints);
});

test("Share warns of a link that chat programs would cut, and only of that", async ({ plaviz, page }) => {
  const dialog = page.getByRole("dialog");
  await plaviz.call("load", table(sixPoints));
  await plaviz.press("Share");
  await expect(plaviz.role("textbox", "Link")).toHaveValue(/#v3\./);
  await expect(dialog.getByText("chat programs")).toBeHidden();
  await plaviz.press("Close");

  await plaviz.call("load", table(Array.from({ length: 150 }, (_, i) => [Math.sin(i), Math.cos(3 * i), i % 2])));
  await plaviz.press("Share");
  const warning = dialog.getByText("chat programs");
  await expect(warning).toBeVisible();
  const { length } = await plaviz.role("textbox", "Link").inputValue();
  await expect(warning).toContainText(`This link has ${length.toLocaleString("en")} characters`);
});

test("work too large for a link is offered as a file, which opens again", async ({ plaviz, page }) => {
  await plaviz.call("load", table(Array.from({ length: 3000 }, (_, i) => [Math.sin(i), Math.cos(3 * i), i % 2])));
  await plaviz.call("seek", 7);
  const state = await plaviz.state();
  await expect(plaviz.call("link")).rejects.toThrow("too many for a link");
  await plaviz.press("Share");
  await expect(page.getByRole("dialog")).toContainText("too many for a link");
  const file = await plaviz.download("Save work as a file");
  await plaviz.press("Clear");
  await plaviz.openFile(file);
  await plaviz.expectState(state);
});

async function expectPlot(plaviz, picture, w) {
  const { inPlot } = await plaviz.camera();
  const { width } = await plaviz.plot.boundingBox();
  const locate = (x1, x2) => inPlot(x1, x2).map((value) => (value * picture.width) / width);
  expect(lineCover(picture, locate, w, await plaviz.ink("strong"))).toBeGreaterThan(0.7);
  for (const [x1, x2, y] of sixPoints) {
    expect(picture.countNear(locate(x1, x2), 18, await plaviz.ink(y > 0 ? "positive" : "negative"))).toBeGreaterThan(10);
  }
  expect(picture.find(await plaviz.ink("muted"), 12).length, "the ticks' labels").toBeGreaterThan(20);
}

test("the PNG and the GIF show the plot, and leave the screen as it was", pixels, async ({ plaviz, page }) => {
  await plaviz.call("load", table(sixPoints));
  await plaviz.call("seek", Infinity);
  const { t, w } = await plaviz.state();
  const screen = await plaviz.stillPicture();
  const png = await plaviz.export("Picture (PNG)");
  await expectPlot(plaviz, Picture.fromPNG(png.content), w);

  const gif = await plaviz.export("Animation (GIF)");
  const { frameCount, last } = await page.evaluate(async (base64) => {
    const decoder = new ImageDecoder({ type: "image/gif", data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const count = decoder.tracks.selectedTrack.frameCount;
    const { image } = await decoder.decode({ frameIndex: count - 1 });
    const canvas = Object.assign(document.createElement("canvas"), { width: image.displayWidth, height: image.displayHeight });
    canvas.getContext("2d").drawImage(image, 0, 0);
    return { frameCount: count, last: canvas.toDataURL().split(",")[1] };
  }, gif.content.toString("base64"));
  expect(frameCount).toBeGreaterThan(3 * t);
  await expectPlot(plaviz, Picture.fromPNG(Buffer.from(last, "base64")), w);
  expect((await plaviz.stillPicture()).differences(screen)).toBe(0);
});

test("a class list's link says what it holds, and its reader sees nothing else", async ({ plaviz, page, context }) => {
  const rows = ["Ann Lee,ann@school.test,61,70,fail", "Bo Chen,bo@school.test,80,91,pass", "Cy Diaz,cy@school.test,55,42,fail"];
  await plaviz.openFile({ name: "marks.csv", text: ["Class 7b, confidential", ...rows].join("\n") });
  await plaviz.expectState({ n: 3 });
  await expect(page.locator("#summary")).toContainText("Ann Lee");
  await plaviz.press("Share");
  await expect(page.getByRole("dialog")).toContainText("the file’s name, marks.csv");
  const link = await plaviz.role("textbox", "Link").inputValue();
  expect(inflateSync(Buffer.from(link.split("#v3.")[1], "base64url")).toString()).not.toMatch(/7b|Ann|school/);

  const reader = await new Plaviz(await context.newPage()).open(link);
  await reader.openDrawer("Data");
  await expect(reader.page.locator("#summary")).toHaveText("3 points, 2 features.○ is fail, × is pass.");
  await expect(reader.button("Open test set…")).toBeVisible();
});
