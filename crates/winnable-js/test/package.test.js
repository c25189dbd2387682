import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import * as winnable from "winnable";

const { deal, dealAsync, decode, games, layouts, load, open, pack, paste, verify, WinnableError } =
  winnable;

const refused = (kind, call) =>
  assert.throws(call, (error) => error instanceof WinnableError && error.kind === kind);

function win(game) {
  while (game.status === "playing") assert.equal(game.play(game.hint().play).length, 1);
  assert.equal(game.status, "won");
  return game;
}

/** Deals enough other games to push every earlier one out of the module. */
function crowd(library = winnable) {
  for (let seed = 0; seed < 200; seed++) library.deal({ game: "lights", size: "2x2" }, { seed });
}

for (const name of games) {
  test(`${name}: its own entry point deals, plays and saves as the main one does`, async () => {
    const alone = await import(`winnable/${name}`);
    assert.deepEqual(alone.games, [name]);
    const spec = { game: name, generator: 2 };
    const [game, twin] = [alone.deal(spec, { level: 3 }), await dealAsync(spec, { level: 3 })];
    assert.deepEqual([game.code, game.state], [twin.code, twin.state]);
    assert.deepEqual(await game.hintAsync(), twin.hint());
    assert.deepEqual(game.play(game.hint().play), twin.play(twin.hint().play));
    assert.deepEqual(await game.solveAsync(), twin.solve());
    assert.deepEqual(await game.rateAsync(), twin.rate());
    assert.equal(await game.outlookAsync(), "winnable");
    assert.match(game.svg({ highlight: game.hint().play }), /^<svg/);

    const resumed = win(load(JSON.stringify(game.save())));
    assert.equal(verify(game.code, resumed.history()).moves_used, game.state.par);
    assert.deepEqual(verify(game.code, resumed.save()), resumed.state.score);
    const other = deal({ game: games.find((other) => other !== name) });
    refused("unknown-game", () => alone.open(other.code));
  });
}

test("every program in the README runs", async () => {
  const readme = readFileSync(new URL("README.md", import.meta.resolve("winnable")), "utf8");
  const programs = [...readme.matchAll(/```js\n(.*?)```/gs)].map(([, program]) => program);
  assert.ok(programs.length >= 5);
  for (const program of programs) {
    const resolved = program.replace(
      /"(winnable[/a-z]*)"/g,
      (_, it) => `"${import.meta.resolve(it)}"`,
    );
    await import(
      `data:text/javascript,${encodeURIComponent(`const console = { log() {} }; ${resolved}`)}`
    );
  }
});

test("a refusal has its kind, and leaves the game as it was", () => {
  const game = paste("sort", "ball 2 AB,BA,-");
  const before = game.save();
  const circle = { game: "sort" };
  circle.rule = circle;
  refused("illegal-move", () => game.play("0>1"));
  refused("illegal-move", () => game.play(["0>2", "0>2"]));
  refused("bad-move", () => game.play("up"));
  refused("bad-request", () => game.play(undefined));
  refused("nothing-to-undo", () => game.undo());
  refused("no-level", () => game.rate());
  refused("bad-request", () => game.grant({ moves: NaN }));
  refused("bad-spec", () => deal({ game: "sort", colors: 5 }));
  refused("bad-request", () => deal(circle));
  refused("bad-request", () => deal({ game: "sort" }, { sead: 1 }));
  refused("bad-request", () => deal({ game: "sort" }, { seed: 2 ** 60 }));
  refused("bad-request", () => deal({ game: "sort" }, { daily: new Date("never") }));
  refused("bad-request", () => open("\ud800"));
  refused("bad-request", () => deal({ game: "sort" }, 7));
  refused("bad-request", () => deal({ game: "sort" }, null));
  refused("bad-request", () => deal({ game: "sort" }, { slice: 1 }));
  refused("bad-request", () => game.grant(3));
  refused("bad-request", () => pack({ game: "sort" }));
  refused("unknown-game", () => deal({ game: "chess" }));
  refused("bad-save", () => load("{"));
  refused("bad-code", () => open("ABCDEFGH"));
  refused("bad-save", () => load({}));
  refused("bad-layout", () => layouts("soup"));
  assert.equal(game.check("0>1").kind, "illegal-move");
  assert.equal(game.check("2>0").reason, "empty");
  assert.throws(() => game.play("0>1"), { reason: "full", field: undefined });
  assert.throws(() => deal({ game: "sort", colours: 99 }), { field: "colours" });
  assert.equal(game.check("0>2"), null);
  assert.deepEqual(game.save(), before);
});

test("a seed is a number, a bigint or a text, and a Date is its local day", () => {
  const code = (options) => deal({ game: "lights" }, options).code;
  assert.equal(code({ seed: 7 }), code({ seed: "7" }));
  assert.equal(decode(code({ seed: 2n ** 64n - 1n }).toLowerCase()).seed, "18446744073709551615");
  assert.equal(code({ daily: new Date(2027, 0, 31, 23, 59) }), code({ daily: "2027-01-31" }));
});

test("a campaign takes the options that are listed for it, and a level's code needs no deal", () => {
  for (const game of games) {
    const { code, spec } = winnable.encode({ game, generator: 2 }, { level: 3 });
    assert.equal(code, deal({ game, generator: 2 }, { level: 3 }).code);
    const isTaken = (field) => {
      try {
        return winnable.encode({ game, generator: 2, [field]: spec[field] }, { level: 3 });
      } catch (error) {
        return assert.equal(error.kind, "bad-spec");
      }
    };
    const taken = ["game", "generator", ...winnable.campaignOptions[game]];
    assert.deepEqual(Object.keys(spec).filter(isTaken).sort(), taken.sort());
  }
});

test("a tray tile's id is a move", () => {
  const game = deal({ game: "tray" });
  const { id } = game.view.tiles.find((tile) => tile.free);
  assert.equal(game.play(id)[0].tile.id, id);
});

test("a game that was pushed out of the module comes back whole", () => {
  const [game, twin] = [0, 1].map(() => deal({ game: "sliding", size: "5x5" }, { seed: 3 }));
  const steps = [
    (it) => it.set({ undo_limit: 9 }),
    (it) => it.play(it.moves()[0]),
    (it) => it.play(it.moves()[1]),
    (it) => it.hint(),
    (it) => it.undo(),
    (it) => it.redo(),
    (it) => it.play(it.hint().play),
  ];
  const expected = steps.map((step) => [step(twin), twin.state, twin.save()]);
  const found = steps.map((step) => (crowd(), [step(game), game.state, game.save()]));
  assert.deepEqual(found, expected);
});

test("a long loop of games does not grow the memory, and a crash loses no game", async () => {
  const { Instance } = WebAssembly;
  let memory;
  let crashes = false;
  WebAssembly.Instance = function (module) {
    const { exports } = new Instance(module);
    memory = exports.memory;
    const request = (slot) => {
      const length = exports.request(slot);
      if (crashes) throw new WebAssembly.RuntimeError("unreachable");
      return length;
    };
    return { exports: { ...exports, request } };
  };
  try {
    // The query gives this test a module of its own.
    const lights = await import(new URL("calls.js?own", import.meta.resolve("winnable/lights")));
    const sizeAfter = (count) => {
      for (let seed = 0; seed < count; seed++)
        win(lights.deal({ game: "lights", par: 2 }, { seed }));
      return memory.buffer.byteLength;
    };
    assert.equal(sizeAfter(500), sizeAfter(5000));

    const game = lights.deal({ game: "lights" });
    game.play("1,1");
    const before = game.save();
    crashes = true;
    refused("internal", () => game.play("2,2"));
    crashes = false;
    assert.deepEqual(game.save(), before);
  } finally {
    WebAssembly.Instance = Instance;
  }
});

test("long work lets timers run, and stops when it is aborted", async () => {
  const game = paste("sliding", "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1");
  const controller = new AbortController();
  setTimeout(() => controller.abort(new Error("enough")), 30);
  await assert.rejects(game.solveAsync({ effort: 1e15, signal: controller.signal }), /enough/);
  await assert.rejects(game.hintAsync({ signal: controller.signal }), /enough/);
  await assert.rejects(dealAsync({ game: "sort" }, { signal: AbortSignal.abort() }), {
    name: "AbortError",
  });
  await assert.rejects(game.hintAsync(controller.signal), { kind: "bad-request" });
  assert.equal(game.state.hints_used, 0);
});

test("sliced work survives other calls on the same game, and a crowd of other games", async () => {
  const [game, twin] = [0, 1].map(() => paste("sliding", deal({ game: "sliding" }).state.board));
  const pending = [game.hintAsync(), game.outlookAsync(), game.hintAsync()];
  await new Promise((resolve) => setImmediate(resolve));
  crowd();
  assert.deepEqual(await Promise.all(pending), [twin.hint(), "winnable", twin.hint()]);
  assert.deepEqual(game.state, twin.state);
});

test("a server refuses moves that do not win, and a level that is too large", async () => {
  const game = win(deal({ game: "lights", par: 4 }));
  const moves = game.history();
  refused("not-won", () => verify(game.code, moves.slice(1)));
  const large = deal({ game: "lights", size: "40x40" }).code;
  refused("over-limit", () => verify(large, [], { effort: 10 }));
  refused("over-limit", () => verify(large, [], { memory: 10 }));
  await assert.rejects(winnable.openAsync(large, { memory: 10 }), { kind: "over-limit" });
  const referee = { hints_used: 4, star_rule: { hint_cost: 5 } };
  const verdicts = await Promise.allSettled([
    winnable.verifyAsync(game.code, moves),
    winnable.verifyAsync(game.code, []),
    winnable.verifyAsync(game.code, moves, { referee }),
  ]);
  assert.deepEqual(
    verdicts.map((it) => it.value?.stars ?? it.reason.kind),
    [3, "not-won", 1],
  );
});

test("a layout file is read from its text or its bytes, and packs are dealt on it", async () => {
  const file = "kmahjongg-layout-v1.1\n# name: Pair\nw4\nh2\nd1\n1212\n4343\n";
  assert.deepEqual(layouts(new TextEncoder().encode(file).buffer), layouts(file));
  const [{ layout, tiles }] = layouts(file).layouts;
  assert.equal(deal({ game: "mahjong", layout }).view.tiles.length, tiles);
  const [spec, options] = [{ game: "lights" }, { level: 2, count: 3 }];
  assert.deepEqual(await winnable.packAsync(spec, options), pack(spec, options));
});
