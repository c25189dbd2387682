import assert from "node:assert/strict";

import { deal } from "winnable";

import { onPhone } from "./player.js";

/** @import { Player } from "./player.js" */

/** @param {Player} player */
const focused = ({ page }) =>
  page.evaluate(
    () =>
      (document.activeElement instanceof HTMLElement && document.activeElement.dataset.key) || null,
  );

/** Goes to a marked piece with the right arrow alone, and presses Enter. @param {Player} player */
async function enterMarked(player) {
  const { page } = player;
  const stops = await page.locator("button.sprite:not([aria-disabled])").count();
  for (let presses = 0; !(await page.locator(".hinted:not(.picked):focus").count()); presses++) {
    assert(presses <= stops, "the arrows reach every piece");
    await page.keyboard.press("ArrowRight");
  }
  await page.keyboard.press("Enter");
  await player.settle();
}

onPhone("a board is one tab stop with named pieces, and keeps the focus", async (player) => {
  const { page } = player;
  const NAMES = {
    "/mahjong/new/gem": /^[a-z ]+, (free|blocked)$/,
    "/tray/triples/1": /^[a-z]+ [a-z]+, (free|blocked|in the tray)$/,
    "/sort/ball/1": /^Column [1-9]: (empty|from the top [a-z, ]+); room for \d/,
    "/lights/campaign/1": /^Light in row [1-4], column [1-4]: (on|off)$/,
    "/impartial/campaign/1": /^Row [A-C], counter \d of \d$/,
  };
  for (const [address, name] of Object.entries(NAMES)) {
    await player.visit(address);
    await page.press(".controls :text('Hint')", "Enter");
    await player.settle();
    await enterMarked(player);
    if (await page.locator(".picked").count()) await enterMarked(player);
    assert.equal(await player.moves(), 1, address);
    assert(await focused(player), address);
    assert.equal(await page.locator(".stage [tabindex='0']").count(), 1);
    for (const piece of await player.board()) assert.match(piece.replace(/^\S+ /, ""), name);
  }

  await player.visit("/mahjong/new/turtle");
  await page.keyboard.press("ArrowDown");
  const first = await focused(player);
  await page.keyboard.press("ArrowDown");
  assert.notEqual(await focused(player), first);
  await page.keyboard.press("Tab");
  assert.equal(await player.text(":focus"), "Undo");
});

onPhone("arrows slide tiles, and the focus goes to the win panel and back", async (player) => {
  const { keyboard } = player.page;
  const game = deal({ game: "sliding", par: 4 });
  await player.visit(game.code);
  const KEYS = new Map(["Up", "Down", "Left", "Right"].map((way) => [way[0], `Arrow${way}`]));
  for (const move of game.solve().solution ?? []) await keyboard.press(KEYS.get(move) ?? "");
  assert.equal(await player.text(".end :focus"), "New level");
  await keyboard.press("Control+z");
  assert.equal(await player.moves(), 3);
  assert.match((await focused(player)) ?? "", /^tile-/);
});

onPhone("a double click takes one tile", async (player) => {
  await player.visit(deal({ game: "tray", layout: "0,0,0 0,0,1 0,0,2" }).code);
  await player.page.dblclick(".tile:not(.blocked)");
  assert.equal(await player.moves(), 1);
});

onPhone("a hint is in view, named as marked, and where the keyboard starts", async (player) => {
  const { page } = player;
  const game = deal({ game: "impartial", heaps: 12, largest_heap: 60 }, { seed: 1 });
  await player.visit(game.code);
  await page.locator(".counter").last().focus();
  await player.press("Hint");
  const [piece, stage] = await Promise.all(
    [".hinted", ".stage"].map((look) => page.locator(look).first().boundingBox()),
  );
  assert(piece && stage && piece.y >= stage.y && piece.y < stage.y + stage.height);
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.getAttribute(":focus", "aria-description"), "Marked");
  await page.keyboard.press("Escape");
  assert.equal(await page.locator("[aria-description]").count(), 0);
  assert.match(await player.text("#message"), /^Take any number/);
});
