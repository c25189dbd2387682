import assert from "node:assert/strict";

import { deal } from "winnable";

import { onPhone } from "./player.js";

/** Misère Nim with rows of 9, 5 and 3. Only taking 3 from the first wins. */
const MISERE = "J3GR406S25B406AWVS";

/** @param {import("./player.js").Player} player */
const rows = async ({ page }) =>
  (await page.locator(".row-name").allTextContents()).join().replaceAll("\n", "");

onPhone("any marked counter plays the hint, and each move is shown in turn", async (player) => {
  await player.visit(MISERE);
  assert.match(await player.text("#message"), /last move loses/);
  await player.press("Why?");
  assert.match(await player.text("dialog"), /9 ⊕ 5 ⊕ 3 = 15, so you can win: take 3 from row A/);
  await player.press("Close");
  assert.equal(await player.page.locator(".hinted").count(), 3);

  await player.page.evaluate(() => {
    const note = () => {
      const [counters, marked] = [".counter:not([inert])", ".reply"].map(
        (look) => document.querySelectorAll(look).length,
      );
      document.body.dataset.seen += `${counters}/${marked} `;
    };
    new MutationObserver(note).observe(document.querySelector("#message") ?? document, {
      childList: true,
    });
    document.body.dataset.seen = "";
  });
  await player.tap("[data-key=counter-0-8]");
  assert.equal(await player.page.getAttribute("body", "data-seen"), "14/0 14/1 13/0 ");
  const [own, reply] = ["You take 3 from row A.", "The opponent takes 1 from row B."];
  assert.deepEqual((await player.said()).slice(-3), [own, reply, `${own} ${reply} Your turn.`]);
});

onPhone(
  "a tap previews, a double click plays one turn, and a loss looks like one",
  async (player) => {
    await player.visit(MISERE);
    await player.tap("[data-key=counter-1-3]");
    assert.match(await player.text("#message"), /^Take 2 from row B\?/);
    assert.equal(await player.page.locator(".chosen").count(), 2);
    assert.equal(await player.moves(), 0);
    await player.page.dblclick("[data-key=counter-1-3]");
    await player.settle();
    assert.equal(await player.moves(), 1);

    const game = deal({ game: "impartial", heaps: 2, largest_heap: 2 });
    await player.visit(game.code);
    await player.play(game, `${game.view.heaps.findIndex(({ size }) => size === 2)}:2`);
    assert.match(await player.text(".end.lost"), /You lost/);
    assert.equal(await player.page.locator(".end .stars").count(), 0);
    await player.press("Find my slip");
    await player.press("Undo 1 move");
    assert.equal(await player.moves(), 0);
  },
);

onPhone(
  "Wythoff's both rows, Kayles's split and Northcott's side are explained",
  async (player) => {
    /** @param {string} rules */
    const open = (rules) =>
      player.visit(deal({ game: "impartial", generator: 2, rules }, { seed: 4 }).code);
    await open("wythoff");
    assert.equal(await rows(player), "A20,B5");
    assert.match(await player.text("#message"), /same number from both/);
    await player.tap("[data-key=counter-1-3]");
    await player.press("2 from both");
    assert.equal(await player.page.locator(".chosen").count(), 4);
    await player.press("Play");
    assert.match(await player.text("#message"), /^You take 2 from both rows\./);

    await open("kayles");
    assert.equal(await rows(player), "A9,B2,C4");
    await player.tap("[data-key=counter-0-3]");
    await player.press("Take 2");
    assert.match(
      await player.text("#message"),
      /^Take 2 from row A, splitting off the last 4 as a new row\?/,
    );
    await player.tap("[data-key=counter-0-0]");
    assert.match(await player.text("#message"), /^Take 1 from the end of row A\?/);

    await open("northcott-retreats");
    assert.match(await player.text("#message"), /You are White/);
    await player.tap("[data-key=cell-2-1]");
    await player.press("Play");
    assert.match(
      await player.text("#message"),
      /^You retreat 2 cells in row C\. The opponent advances/,
    );
  },
);

onPhone("“Why?” shows its working, and a row of pins stays on one line", async (player) => {
  const { page } = player;
  /** @param {string} rules @param {number} seed */
  const why = async (rules, seed) => {
    await player.visit(deal({ game: "impartial", generator: 2, rules }, { seed }).code);
    await player.press("Why?");
    const text = await page.innerText("dialog");
    await player.press("Close");
    return text.replace(/\s+/g, " ");
  };
  assert.match(
    await why("wythoff", 3),
    /have 1 and 16\..*That leaves 1 and 2, which is a lost pair/,
  );
  assert.match(await why("misere kayles", 3), /stand for a whole class.*fall into classes/);
  await page.setViewportSize({ width: 320, height: 568 });
  assert.match(await why("kayles", 4), /Pins Value Binary A 9 4 100 B 2 2 010 C 4 1 001 ⊕ 7 111/);
  const tops = await page
    .getByLabel(/^Row A, pin \d of 9$/)
    .evaluateAll((pins) => pins.map((pin) => pin.getBoundingClientRect().top));
  assert.deepEqual(tops, Array(9).fill(tops[0]));
});
