import assert from "node:assert/strict";

import { deal, open } from "winnable";

import { onPhone } from "./player.js";

/** @import { AnyGame, Spec } from "winnable" */

/** The library's notation: indices from 0, cells, moves, face numbers and colour letters. */
const INTERNALS =
  /column 0|\d[,>:.-]\d|\bfaces? \d|\bstate \d|tile \d+ is (covered|blocked)|undefined|null|NaN/i;

/** The first level of a spec, by seed, that `prepare` can use. @template T @param {Spec} spec @param {(game: AnyGame) => T} prepare */
function find(spec, prepare) {
  for (let seed = 0; seed < 500; seed++) {
    const game = deal(spec, { seed });
    const found = prepare(game);
    if (found) return { game: open(game.code ?? ""), found };
  }
  throw new Error("no seed gives such a level");
}

onPhone("refused moves are explained in the player's words", async (player) => {
  const { page } = player;
  /** @param {string[]} targets @param {RegExp} expected */
  const expectAfter = async (targets, expected) => {
    for (const target of targets) await page.locator(target).first().dispatchEvent("click");
    assert.match(await player.text("#message"), expected);
  };
  /** @param {number} id */
  const piece = (id) => `[data-key=tile-${id}]`;
  await player.visit("/mahjong/new/gem");
  await expectAfter([".tile.blocked"], /^(Another tile lies on the|The [a-z ]+ is hemmed in)/);
  await expectAfter(
    ["[aria-label$='dots, free']", "[aria-label$='bamboo, free']"],
    /of dots does not match the \w+ of bamboo/,
  );
  await player.visit("/tray/triples/1");
  await expectAfter([".tile.blocked"], /^Another tile lies on the [a-z]+ [a-z]+\.$/);
  await player.visit("/sliding/loyd");
  await expectAfter([piece(1)], /^Tile 1 is not in line with the gap/);

  const [full, empty] = [
    ".glass[aria-label$='room for 0']",
    ".glass[aria-label$='empty; room for 4']",
  ];
  await player.visit("/sort/new/lock");
  await expectAfter([empty], /^That column is empty/);
  await expectAfter(
    ["[aria-label*=locked]"],
    /^That column is locked until you finish a column of [a-z]+\.$/,
  );
  await expectAfter([full, `${full}:not(.picked)`], /^That column is full/);
  await player.visit("/sort/new/one-way-column");
  await expectAfter(["[aria-label*='nothing out']"], /^That column lets nothing out/);
  await player.visit("/lights/campaign/1");
  await player.followHint();
  for (const text of await player.said()) assert.doesNotMatch(text, INTERNALS);
});

onPhone("a stuck mahjong player is offered a shuffle", async (player) => {
  const layout = "0,0,0 2,0,0 4,0,0 6,0,0 8,0,0 10,0,0 12,0,0 14,0,0";
  const { game, found } = find(
    { game: "mahjong", layout, tiles: "pictures:2", guarantee: "random" },
    (game) => {
      while (game.status === "playing") game.play(game.moves()[0]);
      return game.status === "stuck" && game.state.can_undo && game.history();
    },
  );
  await player.visit(game.code);
  for (const move of found || []) await player.play(game, move);
  assert.match(await player.text(".words"), /No pair is free.*Shuffle/);
  await player.press("Hint");
  assert.match(await player.text("#message"), /Shuffle to play on from here/);
  await player.tap(".offers :text('Shuffle')");
  assert.equal(await player.page.getAttribute("main", "data-status"), "playing");
});

onPhone(
  "the solution earns nothing, and an aided win is not set against a minimum",
  async (player) => {
    await player.visit("/lights/campaign/1");
    await player.tap(".light");
    const board = await player.board();
    await player.press("More");
    await player.press("Show the solution");
    assert.match(await player.text(".end"), /earns no stars/);
    await player.press("Back to my game");
    assert.deepEqual(await player.board(), board);
    await player.visit("/lights/campaign");
    assert.equal(await player.page.locator(".map .won").count(), 0);

    const { game, found } = find(
      { game: "sort", rule: "ball", colours: 3, capacity: 3, spare_columns: 1 },
      (game) => {
        game.play("+");
        const { solution } = game.solve();
        return solution && solution.length < (game.state.par ?? 0) && solution;
      },
    );
    await player.visit(game.code);
    await player.press("Aids");
    await player.press("Add a column");
    game.play("+");
    for (const move of found || []) await player.play(game, move);
    assert.match(await player.text("#end-words"), /^Par is \d+, without aids\. You used 1 aid/);
    assert.notEqual(await player.text(".end .stars"), "★★★");
  },
);

onPhone("help keeps the level's goal, and a level like a daily is no daily", async (player) => {
  await player.visit("/sliding/new/spiral");
  await player.followHint();
  await player.tap("[aria-label='How to play']");
  assert.match(await player.text("dialog"), /This level: Make the rows read: 1 2 3 \/ 8 gap 4/);

  for (const [address, title] of [
    ["/sliding/new/eight", "Eight"],
    ["/sliding/daily", "Free play"],
  ]) {
    await player.visit(address);
    await player.press("More");
    await player.follow("New level like this");
    assert.equal(await player.text("h1 span"), title);
  }
});
