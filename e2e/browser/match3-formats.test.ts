// Links and stored values as releases wrote them. Every later one must open them, so never edit these.
import type { Page } from "@playwright/test";
import { button, easyLevel, expect, goTo, heading, ok, publish, test, visitAs } from "./app.ts";
import { link, movesLeft, square } from "./match3.ts";
import { source } from "./workbench.ts";

const LINK = "/match3/shared#v1.eNrLS8xNVTjcWXJ4pcLL2au4ijOrUhVMFIy5cvPLUosVzLmSEvNSFEwMFMwMuJLzc_KLihVMudLzE3MUwDwFAwVjAwg_vSixuFjBiCu9KDOFywAoYahgwGXkrmCcCWSbcCkrJCkYKehxAQBXlyDi";
const TEXT = "name Été 雪\nsize 4 3\nmoves 7\nband 40 60\ncolors 5\ngoal color 0 30\ngoal grass 2\ngrid\n0 0 1 0\n2G 3i 0 4\n# b 2 .\n";

const DEVICE = {
  "gridhall.v1.match3-records": '{"01-warm-up":{"stars":2,"score":1230}}',
  "gridhall.v1.match3-drafts":
    '[{"id":1798189200001,"stem":null,"text":"name Half done","is_edited":true},' +
    '{"id":1798189200000,"stem":"old","text":"size 3 1\\nmoves 5\\ngoal color 0 3\\ngrid\\n. . .\\n","is_edited":true}]',
};
const TAB = {
  "gridhall.v1.match3-game": `{"level":${JSON.stringify(TEXT)},"history":{"seed":9,"moves":[{"from":[2,1],"to":[2,0]}],"bot_helped":false}}`,
  "gridhall.v1.match3-draft": '{"id":1798189200002,"stem":"opened","text":"# Only looked at.","is_edited":false}',
  "gridhall.v1.match3-curve": '[["kept","size 3 3\\nmoves 5\\ngoal color 0 3\\ngrid\\n. . .\\n. . .\\n. . .\\n"]]',
};

async function visitWith(page: Page, device: object, tab: object): Promise<void> {
  await page.addInitScript(([device, tab]) => void [Object.assign(localStorage, device), Object.assign(sessionStorage, tab)], [device, tab]);
  await page.goto("/match3");
}

test("the first release's link and stored values still open", async ({ page }) => {
  await visitWith(page, DEVICE, TAB);
  await expect(page.getByRole("link", { name: /Warm-Up 2 of 3 stars Best 1230/ })).toBeVisible();

  await goTo(page, "/match3/curve");
  await expect(link(page, "kept")).toHaveCount(2);

  await goTo(page, "/match3/editor");
  await expect(source(page)).toHaveValue("# Only looked at.");
  await button(page, "Open").click();
  await expect(page.getByRole("dialog").getByRole("button", { name: /^Delete/ })).toHaveCount(2);
  await button(page, "old").click();
  await expect(source(page)).toHaveValue("size 3 1\nmoves 5\ngoal color 0 3\ngrid\n. . .\n");

  await goTo(page, LINK);
  await expect(heading(page, "Été 雪")).toBeVisible();
  await expect(movesLeft(page)).toHaveText("6");
  await expect(square(page, [2, 0])).toHaveAccessibleName(/^column rocket/);
  await link(page, "Edit").click();
  await expect(source(page)).toHaveValue(TEXT);
});

test("the games of each level and the curve's drafts still open", async ({ page }) => {
  const device = { ...DEVICE, "gridhall.v1.match3-games": `[${TAB["gridhall.v1.match3-game"]}]` };
  const tab = { "gridhall.v1.match3-curve": TAB["gridhall.v1.match3-curve"], "gridhall.v1.match3-curve-drafts": '{"kept":1798189200000}' };
  await visitWith(page, device, tab);
  await goTo(page, LINK);
  await expect(movesLeft(page)).toHaveText("6");
  await goTo(page, "/match3/curve");
  await expect(page.getByText("Measured with your edits: kept.")).toBeVisible();
});

test("stored values that make no sense are passed over", async ({ page }) => {
  const game = TAB["gridhall.v1.match3-game"].replace("[2,1]", "[255,255]");
  const garbled = (values: object) => Object.fromEntries(Object.keys(values).map((key) => [key, '[{"id":']));
  await visitWith(page, garbled(DEVICE), { ...garbled(TAB), "gridhall.v1.match3-game": game });
  await expect(page.getByText("0 of 12 levels won")).toBeVisible();
  await goTo(page, "/match3/curve");
  await expect(page.getByText("12 built-in levels.")).toBeVisible();
  await goTo(page, "/match3/editor");
  await expect(source(page)).toHaveValue(/^size 8 8/);
  await goTo(page, LINK);
  await expect(movesLeft(page)).toHaveText("7");
});

test("the packs and the fitted bot of release 0.2.0 still open", async ({ page }) => {
  const device = {
    "gridhall.v1.match3-packs":
      `{"new-7":{"title":"Caves","entries":[{"draft_id":7,"stem":"first","text":${JSON.stringify(TEXT)},"published":null}],"published":null}}`,
    "gridhall.v1.match3-fitted-bot":
      '{"bot":{"weights":{"progress":1.5,"pieces":0.5,"specials_made":1,"specials_fired":0,"winning":3,"depth":0.25},"noise":0.1},"title":"Caves","is_in_use":true}',
  };
  await visitWith(page, device, {});
  await goTo(page, "/match3/packs");
  await link(page, "Caves").click();
  await expect(page.getByRole("list", { name: "Levels, in order" })).toContainText("Été 雪");
  await expect(page.getByRole("cell", { name: "fitted" })).toBeVisible();
});

test("a match that release 0.2.0 began in a pack is taken up again", async ({ page, server }) => {
  const [ada, pack] = [await server.guest(), await publish(await server.guest(), [easyLevel("Gate")])];
  const match = await ok(ada.post("/api/matches", { pack_id: pack.id, pack_level: 0 }));
  await page.addInitScript((begun) => localStorage.setItem("gridhall.v1.match3-pack-match", begun), `["${pack.id}",0,"${match.id}"]`);
  await visitAs(page, ada, `/match3/pack/${pack.id}`);
  await button(page, "Play").click();
  await expect(page).toHaveURL(new RegExp(`/${match.id}$`));
});
