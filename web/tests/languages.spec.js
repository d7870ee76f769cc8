import { expect, freshTest, test } from "./helpers.js";

async function expectLanguage(page, language, word) {
  await expect(page.locator("html")).toHaveAttribute("lang", language);
  await expect(page.locator("#language")).toHaveValue(language);
  await expect(page.locator("h1")).toHaveText(word);
}

for (const [locale, language, word] of [["zh-CN", "zh-Hans", /感知机/], ["zh-TW", "zh-Hant", /感知器/], ["fr-FR", "en", /Perceptron/]]) {
  test.describe(`a browser set to ${locale}`, () => {
    test.use({ locale });

    freshTest(`gets ${language}`, async ({ plaviz, page }) => {
      await expectLanguage(page, language, word);
      await plaviz.call("seek", Infinity);
      await expect(page.locator("main")).not.toContainText(/undefined|[{}]/);
    });
  });
}

test("the menu switches all texts and is remembered, and ?lang= wins over it", async ({ plaviz, page }) => {
  await plaviz.call("seek", 2);
  await plaviz.openFile({ name: "empty.csv", text: "" });
  await expect(plaviz.notice).toContainText("The file is empty.");
  await plaviz.choose("Language", "繁體中文");
  await expectLanguage(page, "zh-Hant", /感知器/);
  const english = async () => (await page.locator("main").innerText()).match(/\b[A-Za-z][a-z]{3,}\b/g);
  await expect.poll(english).toBe(null);
  await plaviz.expectState({ t: 2 });
  await expect(plaviz.call("set", { eta: 0 })).rejects.toThrow(/\p{Script=Han}/u);

  await plaviz.reload();
  await expectLanguage(page, "zh-Hant", /感知器/);
  await plaviz.open("./?lang=zh-Hans");
  await expectLanguage(page, "zh-Hans", /感知机/);
  await page.locator("#language").selectOption("en");
  await expect(page).toHaveURL(/lang=en$/);
  await expect(plaviz.card).toContainText("Correction 2");
});

test("a language that cannot be downloaded is told, and the menu goes back", async ({ plaviz, page, tolerated }) => {
  tolerated.push(/Failed to load resource/);
  await page.route("**/zh-Hans.json", (route) => route.abort());
  await plaviz.choose("Language", "简体中文");
  await expect(plaviz.notice).toContainText("That language could not be downloaded.");
  await expectLanguage(page, "en", /Perceptron/);
});
