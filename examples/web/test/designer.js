import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { deal, games, pack } from "winnable";

import { onPhone } from "./player.js";

const schema = JSON.parse(
  readFileSync(new URL(import.meta.resolve("winnable/schema.json")), "utf8"),
);

/** @param {import("./player.js").Player} player */
const finished = ({ page }) =>
  page.waitForFunction(() => !document.querySelector("[data-state=busy]"));

onPhone("the designer's form gives samples, a spec, a curve and a pack", async (player) => {
  const { page } = player;
  await page.setViewportSize({ width: 900, height: 700 });
  await player.visit("/designer");
  for (const name of games) {
    await page.getByLabel("Game").selectOption(name);
    const fields = await page
      .locator(".field [name]")
      .evaluateAll((all) => all.map(({ id }) => id.replace("spec-", "")));
    assert.deepEqual([...fields, "game"].sort(), Object.keys(schema.$defs[name].properties).sort());
  }
  await page.getByLabel("Game").selectOption("sort");
  await page.fill("#spec-colours", "<i>99</i>");
  await finished(player);
  assert.match(await player.text("[data-state=failed]"), /^colours: .*<i>99<\/i>/);
  assert.equal(await page.getAttribute("[aria-invalid]", "id"), "spec-colours");

  await page.fill("#spec-colours", "3");
  await page.selectOption("#spec-rule", "ball");
  await page.fill("#spec-helpers", "1, 2");
  await page.check("#spec-sealed");
  await finished(player);
  /** @type {import("winnable").Spec} */
  const spec = {
    game: "sort",
    generator: 2,
    rule: "ball",
    colours: 3,
    helpers: [1, 2],
    sealed: true,
  };
  assert.equal(
    await page.getAttribute(".samples a", "href"),
    `#/sample/${deal(spec, { seed: 1 }).code}`,
  );
  await page.click("text=Copy the spec");
  await finished(player);
  assert.deepEqual(JSON.parse(await page.evaluate(() => navigator.clipboard.readText())), spec);

  await page.getByLabel("Levels").first().selectOption("14");
  await page.click("text=Draw the curve");
  await finished(player);
  const rates = (await page.getAttribute(".curve", "aria-label"))?.match(/\d+/g)?.map(Number);
  assert.equal(rates?.length, 14);
  assert.equal(
    rates[5],
    deal({ game: "sort", generator: 2, rule: "ball" }, { level: 6 }).rate().win_rate,
  );

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.click("text=Download a pack"),
  ]);
  assert.deepEqual(
    JSON.parse(readFileSync(await download.path(), "utf8")),
    pack(spec, { seed: 1, count: 10 }),
  );

  await player.follow("Seed 1");
  await player.leave(() => page.goBack());
  assert.equal(await page.inputValue("#spec-helpers"), "1, 2");
});

onPhone("the designer's work outlasts a change of game and a played sample", async (player) => {
  const { page } = player;
  await player.visit("/designer");
  await page.fill("#spec-colours", "3");
  await page.fill("#spec-par_range", "5-9");
  await finished(player);
  await page.getByLabel("Game").selectOption("lights");
  assert.match(await player.text(".results"), /yours do not change it/);
  await page.getByLabel("Game").selectOption("sort");
  await finished(player);
  await player.follow("Seed 1");
  await player.leave(() => player.tap("[aria-label=Back]"));
  const { colours, par_range } = JSON.parse(await player.text("#spec"));
  assert.deepEqual([colours, par_range], [3, [5, 9]]);
});

onPhone("the designer is offered the schema's examples, and plain errors", async (player) => {
  const { page } = player;
  await player.visit(`/designer/${JSON.stringify({ game: "mahjong", scarcity: "few" })}`);
  assert.equal(await page.locator("#examples-layout [value=Turtle]").count(), 1);
  assert.match(await player.text("[data-state=failed]"), /^scarcity: .* expected a whole number/);
  assert.equal(await page.getAttribute("#spec-scarcity", "aria-invalid"), "true");
});
