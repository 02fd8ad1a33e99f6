// A made-up language, which is English made longer and with no plain letter left. What still has one bypasses the
// catalogues, or was not drawn again when the language changed.
import type { Page } from "@playwright/test";
import { languagesOf, PAGE_CATALOGUE } from "../../frontend/build/catalogue.ts";
import { expect, test } from "./app.ts";
import { chooseLanguage, TOURS, walk } from "./tour.ts";

/** It takes the place of Japanese, whose dates and lists have no Latin letters either. */
const STAND_IN = "ja";
const [PLAIN, ACCENTED] = ["abcdefghijklmnopqrstuvwxyz", "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýž"];
const ACCOUNTS_AND_CODES = /user_\w+(@example\.com)?|\b[A-Z\d]{8}\b/g;
const PLAIN_WORD_OR_TEXT_ID = /[a-z]{2}|#\d+;/i;
const NARROWEST = { width: 320, height: 640 };

/** About a third longer, as German is. */
function disguised(text: string): string {
  const accent = (letter: string): string => ACCENTED[PLAIN.indexOf(letter.toLowerCase())]!;
  return text.replace(/\{\{\w+\}\}|[a-z]/gi, (found) => (found.length > 1 ? found : accent(found).repeat(/[aeiu]/i.test(found) ? 2 : 1)));
}

async function servePseudoLanguage(page: Page): Promise<void> {
  await page.route(`**/*.${STAND_IN}.json`, async (route) => {
    const english = await (await route.fetch({ url: route.request().url().replace(`.${STAND_IN}.`, ".en.") })).text();
    await route.fulfill({ json: JSON.parse(english, (_, value) => (typeof value === "string" ? disguised(value) : value)) });
  });
}

/** All that is shown or spoken, but for names, codes and what is marked as being in another language. */
async function plainTexts(page: Page): Promise<string[]> {
  const { texts, names } = await page.evaluate(() => {
    const elements = [...document.querySelectorAll("#app *")].filter((one) => !one.closest("code, textarea, [translate=no], #app [lang]"));
    const ownTexts = (one: Element) => [...one.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
    const spoken = (one: Element) => ["aria-label", "aria-valuetext", "title", "placeholder", "alt"].map((name) => one.getAttribute(name) ?? "");
    return {
      texts: [document.title, ...elements.flatMap((one) => [...ownTexts(one), ...spoken(one)])],
      names: [...document.querySelectorAll("#app [translate=no], #app code")].map((one) => one.textContent),
    };
  });
  const given = [...names, new URL(page.url()).host].sort((a, b) => b.length - a.length);
  const ownWords = (text: string) => given.reduce((rest, name) => rest.replaceAll(name, ""), text.replace(ACCOUNTS_AND_CODES, ""));
  return [...new Set(texts)].filter((text) => PLAIN_WORD_OR_TEXT_ID.test(ownWords(text)));
}

/** Elements whose words stick out of their box or of the screen. A table may scroll, and a name may be cut short. */
function overflowing(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const sticksOut = (one: Element): boolean => {
      const { overflowX, textOverflow } = getComputedStyle(one);
      return one.clientWidth > 1 && one.scrollWidth > one.clientWidth + 1 && overflowX !== "auto" && textOverflow !== "ellipsis";
    };
    const hasWords = (one: Element): boolean => [...one.childNodes].some((node) => node instanceof Text && node.data.trim().length > 1);
    const boxes = [...document.querySelectorAll("#app *")].filter((one) => hasWords(one) || one.matches("button, label"));
    return [document.documentElement, ...boxes].filter(sticksOut).map((one) => one.outerHTML.slice(0, 160));
  });
}

for (const [pages, prepare] of Object.entries(TOURS)) {
  test(`no text bypasses the catalogues or overflows, in ${pages}`, async ({ page, server }) => {
    await page.setViewportSize(NARROWEST);
    await servePseudoLanguage(page);
    for await (const path of walk(page, await prepare(page, server))) {
      await chooseLanguage(page, STAND_IN);
      await expect.configure({ soft: true, timeout: 5_000 }).poll(() => plainTexts(page), path).toEqual([]);
      // English comes last, and the next page opens in it.
      for (const language of languagesOf(PAGE_CATALOGUE).toReversed()) {
        await chooseLanguage(page, language);
        expect.soft(await overflowing(page), `${path} in ${language}`).toEqual([]);
      }
    }
  });
}
