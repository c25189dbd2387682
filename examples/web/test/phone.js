import assert from "node:assert/strict";

import { deal } from "winnable";

import { onPhone } from "./player.js";

const SCREENS = [
  { width: 320, height: 568 },
  { width: 667, height: 320 },
];
const LARGE_LEVELS = [
  "/mahjong/new/turtle",
  "/tray/triples/130",
  "/sort/water/120",
  "/lights/campaign/130",
  "/sliding/loyd",
  "/impartial/new/wythoff",
  "/impartial/new/northcott",
];

/** Runs in the page. Lists what scrolls, is cut off or lies off the screen. */
function misfits() {
  const all = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)];
  const overflowing = all("html, h1, #message, .controls button").filter(
    (element) =>
      element.scrollWidth > element.clientWidth + 1 ||
      element.scrollHeight > element.clientHeight + 2,
  );
  const outside = all("button, .stage:not(.fits)").filter((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return (
      element.matches(".stage") || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight
    );
  });
  return [...overflowing, ...outside].map(
    (element) => `${element.tagName} ${element.className} ${element.textContent?.slice(0, 30)}`,
  );
}

onPhone("large levels fit a small phone, upright and sideways", async (player) => {
  for (const screen of SCREENS) {
    await player.page.setViewportSize(screen);
    for (const address of LARGE_LEVELS) {
      await player.visit(address);
      assert.deepEqual(await player.page.evaluate(misfits), [], `${address} at ${screen.width}`);
    }
  }
  await player.press("More");
  assert.deepEqual(await player.page.evaluate(misfits), [], "the menu, sideways");
  await player.page.setViewportSize(SCREENS[0]);
  for (const address of ["/", "/sort", "/sort/water", "/designer"]) {
    await player.visit(address);
    assert.equal(
      await player.page.evaluate(() => document.documentElement.scrollWidth),
      320,
      address,
    );
  }
});

onPhone("targets suit a finger, and a picked tile stands out", async (player) => {
  const { page } = player;
  /** @param {string} selector */
  const size = async (selector) =>
    (await page.locator(selector).first().boundingBox()) ?? assert.fail(selector);
  await player.visit("/impartial/new/wythoff");
  assert((await size(".counter")).width >= 40);

  await player.visit("/mahjong/new/turtle");
  const [tile, floor, stage] = [await size(".tile"), await size(".floor"), await size(".stage")];
  assert(tile.width >= 36 && tile.height >= 28, JSON.stringify(tile));
  assert(floor.width * floor.height > 0.8 * stage.width * stage.height);
  await player.tap(".tile:not(.blocked)");
  /** @param {string} selector */
  const colour = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((tile) => getComputedStyle(tile).backgroundColor);
  assert.notEqual(await colour(".picked"), await colour(".tile:not(.blocked, .picked)"));
  assert((await size(".picked")).width > 1.1 * tile.width);

  await player.press("More");
  await player.press("Keep layouts upright");
  const upright = await size(".floor");
  assert(upright.width > upright.height);
});

onPhone("a swipe slides a tile", async (player) => {
  const game = deal({ game: "sliding", par: 10 });
  await player.visit(game.code);
  const STEPS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };
  const { id, moves } = game.view.tiles.find(({ moves }) => moves.length === 2) ?? assert.fail();
  const box = (await player.page.locator(`[data-key=tile-${id}]`).boundingBox()) ?? assert.fail();
  const [dx, dy] = STEPS[moves[0]];
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const { mouse } = player.page;
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + 70 * dx, y + 70 * dy, { steps: 3 });
  await mouse.up();
  assert.equal(await player.moves(), 2);
  // A finger gives the same events, as long as the browser does not take them for scrolling.
  const gestures = () =>
    player.page.$eval(".stage", (stage) => getComputedStyle(stage).touchAction);
  assert.equal(await gestures(), "pinch-zoom");
  assert.match(await player.text("#message"), new RegExp(`^Tile ${id} slid`));
  await player.visit(deal({ game: "sliding", size: "16x2" }).code);
  assert.equal(await gestures(), "auto", "a board that is too wide can be scrolled");
});
