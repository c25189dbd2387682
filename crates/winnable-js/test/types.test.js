// Holds the generated types to what the module really sends.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { deal, decode, games, pack } from "winnable";

const NARROWING = `
import { deal, open, type Sort } from "winnable";
import * as lights from "winnable/lights";

const sort = deal({ game: "sort", rule: "water" });
const columns: Sort.Column[] = sort.view.columns;
const [change] = sort.play(sort.hint().play ?? "+");
if (change?.kind === "moved") change.landing_height.toFixed();
const banded = { game: "sort", win_rate: [25, 45], par_range: [9], helpers: [1] } as const;
const any = open(deal(banded).code);
if (any.game === "tray") any.view.slots.toFixed();
lights.open("").view.lights.length.toFixed();
// @ts-expect-error
sort.view.tiles;
// @ts-expect-error
any.view.slots;
// @ts-expect-error
deal({ game: "lights", colours: 3 });
// @ts-expect-error
deal({ game: "sort", rule: "soup" });
// @ts-expect-error
lights.deal({ game: "sort" });
`;

test("types narrow by game, and real specs, states and changes have them", (t) => {
  const lines = [
    `import type { Change, Explanation, Hint, Pack, Spec, State } from "winnable";`,
    NARROWING,
  ];
  const expect = (value, type) => lines.push(`(${JSON.stringify(value)}) satisfies ${type};`);
  for (const name of games) {
    const game = deal({ game: name, generator: 2 }, { level: 2 });
    expect(decode(game.code).spec, `Spec<"${name}">`);
    expect(game.hint(), "Hint");
    expect(game.explain(), `Explanation<"${name}"> | null`);
    expect(pack({ game: name, generator: 2 }, { level: 2, count: 1 }), "Pack");
    game.play(game.hint().play);
    for (const move of [game.moves()[0], ...game.aids()].filter((it) => it && !game.check(it))) {
      expect([...game.play(move), ...game.undo()], `Change<"${name}">[]`);
    }
    while (game.status === "playing") game.play(game.hint().play);
    expect([game.state, (game.restart(), game.state)], `State<"${name}">[]`);
  }
  writeFileSync("test/samples.ts", lines.join("\n"));
  t.after(() => rmSync("test/samples.ts"));
  const flags = "--strict --noEmit --module nodenext --target es2022 --skipDefaultLibCheck";
  const tsc = spawnSync("npx", ["tsc", ...flags.split(" "), "test/samples.ts"]);
  assert.equal(`${tsc.stdout}${tsc.stderr}`, "");
  assert.equal(tsc.status, 0);
});
