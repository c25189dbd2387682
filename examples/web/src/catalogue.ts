// What the gallery offers of each game. A new kind of level is one line here.

import { layouts, type Name, type Spec } from "winnable";

export interface Campaign {
  id: string;
  title: string;
  spec: Spec;
}

/** A kind of level for free play. */
export interface Kind extends Campaign {
  about: string;
}

export interface Entry {
  title: string;
  about: string;
  daily: Spec;
  campaigns: Campaign[];
  kinds: Kind[];
}

const mahjong = { game: "mahjong", generator: 2 } as const;
const tray = { game: "tray", generator: 2 } as const;
const sort = { game: "sort", generator: 2 } as const;
const lights = { game: "lights", generator: 2 } as const;
const sliding = { game: "sliding", generator: 2 } as const;
const impartial = { game: "impartial", generator: 2 } as const;

const lantern = { ...mahjong, layout: "Lantern" } as const;
const pairs = { ...tray, slots: 4, match_size: 2, rule: "sides" } as const;
const water = { ...sort, rule: "water", colours: 6, tidy: true } as const;

/** The built-in mahjong layouts, the smallest first. */
const builtInLayouts = () => layouts().layouts.sort((a, b) => a.tiles - b.tiles);

const slug = (title: string) => title.toLowerCase().replace("è", "e").replace(/\W+/g, "-");
const campaign = (id: string, title: string, spec: Spec): Campaign => ({ id, title, spec });
const kind = (title: string, about: string, spec: Spec): Kind => ({
  id: slug(title),
  title,
  about,
  spec,
});

export const CATALOGUE: Record<Name, Entry> = {
  mahjong: {
    title: "Mahjong",
    about: "Clear the table, a pair at a time.",
    daily: mahjong,
    campaigns: [
      campaign("relaxed", "Relaxed", mahjong),
      campaign("careful", "Careful", { ...mahjong, guarantee: "winnable" }),
    ],
    // The library is not called while this file loads, so that a failure of it can be shown.
    get kinds() {
      return [
        kind("Scarce", "Few pairs are free at a time", { ...lantern, scarcity: 100 }),
        kind("Tricky", "A wrong pair can lose", {
          ...lantern,
          guarantee: "winnable",
          difficulty: 80,
        }),
        kind("Classic", "Dealt at random, with no promise", { ...mahjong, guarantee: "random" }),
        ...builtInLayouts().map(({ name, tiles }) =>
          kind(name, `${tiles} tiles`, { ...mahjong, layout: name }),
        ),
      ];
    },
  },
  tray: {
    title: "Tray",
    about: "Collect matches before the tray fills.",
    daily: tray,
    campaigns: [campaign("triples", "Triples", tray), campaign("pairs", "Pairs", pairs)],
    kinds: [
      kind("Small heap", "54 tiles", { ...tray, tiles: 54 }),
      kind("Large heap", "108 tiles", tray),
      kind("Buried", "Matches lie deep", { ...tray, tiles: 72, win_rate: [15, 35] }),
      kind("Four slots", "Pairs, and sides block", { ...pairs, tiles: 60 }),
    ],
  },
  sort: {
    title: "Sort",
    about: "Give each colour a column of its own.",
    daily: { ...sort, rule: "water" },
    campaigns: [
      campaign("water", "Water", { ...sort, rule: "water" }),
      campaign("ball", "Ball", { ...sort, rule: "ball" }),
      campaign("drain", "Drain", { ...sort, rule: "drain" }),
      campaign("free", "Free", { ...sort, rule: "free" }),
    ],
    kinds: [
      kind("Water", "Pour onto the same colour", { ...water, colours: 9 }),
      kind("Ball", "One ball at a time", { ...water, rule: "ball", colours: 7 }),
      kind("Drain", "Pour from the bottom", { ...water, rule: "drain" }),
      kind("Free", "Any piece goes anywhere", { ...water, rule: "free" }),
      kind("Hidden layers", "Colours show when uncovered", { ...water, hidden: true }),
      kind("Helper", "A short column, to end empty", { ...water, spare_columns: 1, helpers: [2] }),
      kind("Tall column", "One colour has more pieces", { ...water, tall: [6] }),
      kind("Repeated colour", "It fills two columns", { ...water, repeats: 1 }),
      kind("Bound column", "It takes one colour only", { ...water, bound: 1 }),
      kind("Lock", "Finish a colour to open it", { ...water, locks: 1 }),
      kind("One-way column", "It lets nothing out", { ...water, tidy: false, one_way: 1 }),
    ],
  },
  lights: {
    title: "Lights Out",
    about: "Each press flips its neighbours too.",
    daily: lights,
    campaigns: [campaign("campaign", "Campaign", lights)],
    kinds: [
      kind("Classic", "5×5, all off", lights),
      kind("Three states", "A light takes three presses", {
        ...lights,
        size: "4x4",
        states: 3,
        par: 8,
      }),
      kind("Torus", "The edges wrap around", { ...lights, surface: "torus", par: 6 }),
      kind("Hexagons", "Six neighbours", { ...lights, size: "4x4", press: "hexagonal", par: 5 }),
      kind("Knight", "A knight's move away", { ...lights, press: "knight", par: 4 }),
      kind("Picture", "Light up a heart", {
        ...lights,
        goal: "01010/11111/11111/01110/00100",
        par: 6,
      }),
      kind("Ring", "A board with holes", {
        ...lights,
        holes: ["0,0", "4,0", "2,2", "0,4", "4,4"],
        par: 6,
      }),
    ],
  },
  sliding: {
    title: "Sliding",
    about: "Slide the tiles back into order.",
    daily: sliding,
    campaigns: [campaign("campaign", "Campaign", sliding)],
    kinds: [
      kind("Eight", "3×3, 16 moves from home", { ...sliding, size: "3x3", par: 16 }),
      kind("Spiral", "3×3, in order around the gap", {
        ...sliding,
        size: "3x3",
        goal: "spiral",
        par: 14,
      }),
      kind("Short fifteen", "4×4, 24 moves from home", { ...sliding, par: 24 }),
      kind("Fifteen", "4×4, fully shuffled", sliding),
      kind("Twenty-four", "5×5, fully shuffled", { ...sliding, size: "5x5" }),
    ],
  },
  impartial: {
    title: "Nim",
    about: "Beat an opponent who never slips.",
    daily: impartial,
    campaigns: [campaign("campaign", "Campaign", impartial)],
    kinds: [
      kind("Nim", "The last counter wins", { ...impartial, largest_heap: 5 }),
      kind("Misère Nim", "The last counter loses", { ...impartial, rules: "misere" }),
      kind("Wythoff", "Take from one row, or both", { ...impartial, rules: "wythoff" }),
      kind("Kayles", "Knock down pins, and split rows", { ...impartial, rules: "kayles" }),
      kind("Misère Kayles", "The last pin loses", { ...impartial, rules: "misere kayles" }),
      kind("Northcott", "Box in the other side", {
        ...impartial,
        rules: "northcott-retreats",
        winning_moves: 1,
      }),
      kind("Subtraction", "Take 1, 3 or 4", { ...impartial, rules: "subtract:1,3,4" }),
    ],
  },
};

export const NAMES = Object.keys(CATALOGUE) as Name[];
