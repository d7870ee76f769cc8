import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { expect, plainText, reference, sixPoints, table, test } from "./helpers.js";

/** Drops files from outside the browser on the middle of an element. */
async function drop(page, target, ...files) {
  const { x, y, width, height } = await target.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", {
      type, x: x + width / 2, y: y + height / 2, data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}

test("a long text loses no character where it is cut into pieces", async ({ plaviz, page }) => {
  // These characters are surrogate pairs. With one of the two paddings, a cut falls inside a pair.
  for (const padding of ["", " "]) {
    await page.evaluate((start) => {
      const rows = Array.from({ length: 5000 }, (_, i) => `${i % 2},${(i % 2 ? "𠀋" : "𠮷").repeat(60)}\n`);
      return pla.load(`size,${start}class\n${rows.join("")}`);
    }, padding);
    await plaviz.expectState({ n: 5000, d: 1, separable: true });
  }
});

test("a file opens by button, twice in a row, with a summary", async ({ plaviz, page }) => {
  const file = { name: "marks.csv", text: "# term 1\r\nid;hours;sleep;class\r\n1;1,5;8;no\r\n2;6,25;7;yes\r\n3;2;4;No\r\n" };
  for (let i = 0; i < 2; i++) {
    await plaviz.press("Clear");
    await plaviz.openFile(file);
    await expect.poll(() => plaviz.points()).toEqual([[1.5, 8, -1], [6.25, 7, 1], [2, 4, -1]]);
  }
  const summary = page.locator("#summary");
  await expect(summary).toBeVisible();
  for (const line of ["3 points, 2 features.", "Label: class.", "Skipped 1 comment.", "row numbers"]) {
    await expect.poll(() => plainText(summary)).toContain(line);
  }
});

test("a file dropped on the page or on the plot opens", async ({ plaviz, page }, testInfo) => {
  for (const [count, target] of [[4, plaviz.card], [6, plaviz.plot]]) {
    const file = testInfo.outputPath(`${count}.txt`);
    writeFileSync(file, table(sixPoints.slice(0, count), " "));
    await drop(page, target, file);
    await expect.poll(() => plaviz.points()).toEqual(sixPoints.slice(0, count));
  }
});

test("pasted cells and links open, except in a field; a stray sentence does not", async ({ plaviz, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const paste = async (text) => {
    await page.evaluate((cells) => navigator.clipboard.writeText(cells), text);
    await plaviz.keys("ControlOrMeta+v");
  };
  await paste(table(sixPoints.slice(0, 4), "\t"));
  await plaviz.expectState({ n: 4 });
  await plaviz.drag([0, 0], [0.2, 0]);
  await paste(table(sixPoints, "\t"));
  await expect.poll(() => plaviz.points()).toEqual(sixPoints);

  await paste("see you at room 101 tomorrow");
  await expect(plaviz.notice).toContainText("No rows of numbers");
  const link = await plaviz.call("link");
  await plaviz.press("Clear");
  await paste(link);
  await expect.poll(() => plaviz.points()).toEqual(sixPoints);

  await plaviz.role("tab", "Points").click();
  const field = plaviz.role("textbox", "Features of a new point");
  await field.click();
  await paste("1, 2");
  await expect(field).toHaveValue("1, 2");
  await expect(plaviz.notice).toBeHidden();
});

test("a bad file is named by its cause and keeps the work; faulty rows can be left out", async ({ plaviz, page }) => {
  await plaviz.call("seek", 3);
  const before = await plaviz.state();
  for (const [text, message] of [
    ["<!doctype html><html><body>1,2,1</body></html>", "This is a web page"],
    ["%PDF-1.7\n", "This is a PDF"],
    ["", "The file is empty"],
    [Buffer.from("\x93NUMPY\x01\x00v\x00", "latin1"), "np.savetxt("],
    ["1,2,1\n3,4,-1\n5,oops,1\n7,8,-1\n", "On line 3, column 2, “oops”"],
  ]) {
    await plaviz.openFile({ name: "data.csv", text });
    await expect(plaviz.notice).toContainText(message);
    expect(await plaviz.state()).toEqual(before);
  }
  await plaviz.press("Open without those rows");
  await expect.poll(() => plaviz.points()).toEqual([[1, 2, 1], [3, 4, -1], [7, 8, -1]]);
  await expect(page.getByText("Left out 1 faulty row")).toBeVisible();
  await plaviz.press("Undo");
  expect(await plaviz.state()).toEqual(before);

  const tooLarge = () => pla.load(new File([new Uint8Array(251e6)], "large.csv")).catch((error) => error.message);
  expect(await page.evaluate(tooLarge)).toContain("larger than 250 MB");
});

test("features.train can be set to digit 1 against 5", async ({ plaviz, page }) => {
  await plaviz.openFile(reference("features.train"));
  await plaviz.expectState({ n: 7291, d: 2 });
  await plaviz.press("Columns and classes…");
  for (const [menu, digit] of [["(+1) is", 1], ["(−1) is", 5]]) {
    const select = page.getByRole("combobox", { name: menu });
    await expect(select).toBeVisible();
    const label = (await select.getByRole("option").allTextContents()).find((text) => parseFloat(text) === digit);
    await select.selectOption({ label });
  }
  await plaviz.press("Open");
  await plaviz.expectState({ n: 1561, d: 2, separable: false });
});

test("choosing two features gives the plane, and Cancel changes nothing", async ({ plaviz }) => {
  await plaviz.openFile({ name: "three.csv", text: "a,b,c,label\n1,2,3,yes\n4,5,7,no\n" });
  await plaviz.press("Columns and classes…", "None", "Open");
  await expect(plaviz.role("dialog", "Columns and classes")).toContainText("Choose at least one feature.");
  await plaviz.press("Cancel");
  await plaviz.expectState({ d: 3 });
  await plaviz.press("Columns and classes…");
  await plaviz.role("checkbox", "b").uncheck();
  await plaviz.press("Open");
  await expect.poll(() => plaviz.points()).toEqual([[1, 3, 1], [4, 7, -1]]);
  await plaviz.closeDrawer();
  await expect(plaviz.button("Plane")).toHaveAttribute("aria-pressed", "true");
});

test("a table in doubt is shown, takes the user's word, and opens on Enter", async ({ plaviz, page }) => {
  const before = await plaviz.points();
  await plaviz.openFile({ name: "ids.csv", text: "2000417,5.5,1,2\n2000903,3,1,2\n2001288,8,10,4\n2004510,8,7,4\n" });
  const dialog = plaviz.role("dialog", "Columns and classes");
  await expect(dialog).toContainText("Is column 1 a feature?");
  await expect(dialog.getByRole("columnheader")).toHaveText([/line/, /left out/, /feature/, /feature/, /label/]);
  await expect(dialog.getByRole("row").nth(1).getByRole("cell")).toHaveText(["2000417", "5.5", "1", "2"]);
  expect(await plaviz.points()).toEqual(before);
  await plaviz.press("Options");
  const violations = await page.evaluate(`${axe.source}; axe.run("#dialog-choose").then((results) => results.violations)`);
  expect(violations.map((violation) => violation.id)).toEqual([]);
  await plaviz.role("textbox", "Use only the first rows").fill("3");
  await plaviz.keys("Enter");
  await expect.poll(() => plaviz.points()).toEqual([[5.5, 1, -1], [3, 1, -1], [8, 10, 1]]);
  await expect(dialog).toBeHidden();

  await plaviz.reload();
  await plaviz.openDrawer("Data");
  await expect(page.getByText("To choose other columns or classes, open the file again")).toBeVisible();
});

test("code is shown first, with its label in view on a phone, and the classes swap", async ({ plaviz, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  const rows = [[...Array(12).fill(1.5), 1], [...Array(12).fill(2.5), -1]];
  await plaviz.openFile({ name: "data.py", text: `data = np.array(${JSON.stringify(rows)})` });
  const dialog = plaviz.role("dialog", "Columns and classes");
  await expect(dialog).toContainText("not a plain table");
  await expect(dialog.getByRole("columnheader").last()).toBeInViewport({ ratio: 0.95 });
  await page.locator("#choose-positive").selectOption("-1");
  await expect(page.locator("#choose-negative")).toHaveValue("1");
  await plaviz.press("Open");
  await expect.poll(async () => (await plaviz.points()).map((point) => point.at(-1))).toEqual([-1, 1]);
});

test("the dialog shows the row in doubt, what tells long classes apart, and values of a sparse file", async ({ plaviz }) => {
  const dialog = plaviz.role("dialog", "Columns and classes");
  const kind = "Customer who has bought the premium product";
  await plaviz.openFile({ name: "slip.csv", text: `1.5,${kind} once\n2.5,${kind} twice\n`.repeat(8) + `3,${kind} tiwce` });
  await expect(dialog.getByRole("row").last()).toContainText(/17.*tiwce/);
  await plaviz.press("Cancel");
  await plaviz.openFile({ name: "wide.txt", text: "1 300:0.25 900:1\n-1 500:0.75\n" });
  await plaviz.press("Columns and classes…");
  await expect(dialog.getByRole("columnheader")).toHaveText([/line/, /y/, /x300/, /x500/, /x900/]);
  await expect(plaviz.role("cell", "0.75")).toBeVisible();
});

test("GBK and Big5 are picked in the dialog, which shows the result", async ({ plaviz }) => {
  for (const [label, text, x] of [
    ["GBK (Simplified Chinese)", "1,2,\xb7\xf1\n3,4,\xca\xc7\n", 1],
    ["Big5 (Traditional Chinese)", "5,2,\xa7\x5f\n3,4,\xac\x4f\n", 5],
  ]) {
    await plaviz.openFile({ name: "excel.csv", text: Buffer.from(text, "latin1") });
    await plaviz.role("combobox", "Encoding").selectOption({ label });
    await expect(plaviz.role("cell", "是")).toBeVisible();
    await plaviz.press("Open");
    await expect.poll(() => plaviz.points()).toEqual([[x, 2, -1], [3, 4, 1]]);
  }
});

test("a workbook's sheets are the points and their test set", async ({ plaviz, page }) => {
  const file = fileURLToPath(new URL("support/two-sheets.xlsx", import.meta.url));
  await plaviz.openFile(file);
  await expect(plaviz.role("combobox", "Sheet")).toHaveValue("Train");
  await plaviz.keys("Enter");
  await expect.poll(() => plaviz.points()).toEqual([[3, 3, 1], [4, 3.5, 1], [1, 1, -1]]);
  await plaviz.openFile(file, "Open test set…");
  await plaviz.role("combobox", "Sheet").selectOption("Test");
  await plaviz.press("Open");
  await expect(page.locator("#test")).toContainText("2 points");
  await plaviz.press("Columns and classes…");
  await plaviz.role("checkbox", "b").uncheck();
  await plaviz.press("Open");
  await plaviz.expectState({ d: 1 });
  await expect(page.locator("#test")).toBeVisible();
});

test("features and labels open from two files, dropped together or the labels on the dialog", async ({ plaviz }, testInfo) => {
  const [features, labels] = ["X.txt", "y.txt"].map((name) => testInfo.outputPath(name));
  writeFileSync(features, table(sixPoints.map((point) => point.slice(0, 2)), " "));
  writeFileSync(labels, table(sixPoints.map((point) => point.slice(2))));
  await drop(plaviz.page, plaviz.card, labels, features);
  await expect.poll(() => plaviz.points()).toEqual(sixPoints);

  await plaviz.press("Clear");
  await drop(plaviz.page, plaviz.card, features);
  const dialog = plaviz.role("dialog", "Columns and classes");
  await expect(dialog).toContainText("Add the file of labels");
  await drop(plaviz.page, dialog, labels);
  await expect(dialog).toContainText("Labels from y.txt");
  await plaviz.press("Open");
  await expect.poll(() => plaviz.points()).toEqual(sixPoints);
});

test("the Points tab reads, types, edits and deletes, linked to the plot", async ({ plaviz, page }) => {
  await plaviz.call("load", table(sixPoints));
  await plaviz.role("tab", "Points").click();
  await plaviz.clickAt(sixPoints[2]);
  await expect(plaviz.button("Select point 3")).toHaveAttribute("aria-pressed", "true");
  await plaviz.press("Select point 2");
  await expect(plaviz.tooltip).toContainText("Point 2");

  await plaviz.role("textbox", "Point 1, feature 1").fill("0.123456789");
  await plaviz.keys("Tab");
  await expect(plaviz.role("textbox", "Point 1, feature 2")).toBeFocused();
  await plaviz.type("Point 1, feature 2", "abc");
  await expect(plaviz.notice).toContainText("“abc” is not a number");
  await expect(plaviz.role("textbox", "Point 1, feature 2")).toHaveValue("0.7");
  await plaviz.press("Point 2 is −1; flip its label", "Delete point 3");
  await plaviz.role("textbox", "Features of a new point").fill("-3e-2, 1");
  await plaviz.press("Add as ×");
  expect(await plaviz.points()).toEqual([[0.123456789, 0.7, 1], [0.5, 0.3, 1], ...sixPoints.slice(3), [-0.03, 1, -1]]);
  await plaviz.role("textbox", "Features of a new point").fill("2 3");
  await plaviz.keys("Enter");
  expect((await plaviz.points()).at(-1)).toEqual([2, 3, 1]);

  await plaviz.call("load", table(Array.from({ length: 20_000 }, (_, i) => [i + 0.5, i % 7, i % 2])));
  await plaviz.type("Go to point", "12345");
  await expect(plaviz.role("textbox", "Point 12,345, feature 1")).toHaveValue("12344.5");
  expect(await page.getByRole("row").count()).toBeLessThan(50);
});

test("names from a file stay text", async ({ plaviz, page }) => {
  const name = "<u>f</u>*$x$*.csv";
  const feature = "<u>a</u>{2}";
  const yes = `<u title='x'>*b*`;
  await plaviz.openFile({ name, text: `=1+1,${feature},label\n1,2,${yes}\n3,5,@no\n` });
  await plaviz.expectState({ n: 2 });
  await plaviz.press("Step");
  await expect(plaviz.card).toContainText(feature);
  await expect.poll(() => plainText(page.locator("#summary"))).toContain(`○ is ${yes}`);
  await expect(page.locator("#data-name")).toContainText(name);
  await plaviz.role("tab", "Points").click();
  await plaviz.type("Point 1, feature 1", "<u>1</u>");
  await expect(plaviz.notice).toContainText("<u>1</u>");
  await plaviz.press("Columns and classes…");
  await expect(page.getByRole("checkbox", { name: feature })).toBeVisible();
  await expect(page.locator("u")).toHaveCount(0);
  await plaviz.press("Cancel");
  const { text } = await plaviz.export("Points (CSV)");
  expect(text).toContain("=1+1");
  expect(text).not.toMatch(/(^|,)"?[=@]/m);
});
