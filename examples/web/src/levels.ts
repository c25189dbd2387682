// Turns an address into a game: the player's saved one if there is one, or else a new deal.

import { decode, encode, load, openAsync, paste, WinnableError } from "winnable";
import type { AnyGame, Game, Name, OpenOptions, Save, Spec } from "winnable";

import { CATALOGUE, type Campaign } from "./catalogue";
import { dayInWords, today } from "./days";
import { readRoute, renameAddress, type LevelRoute } from "./route";
import type { Remark } from "./set-pieces";
import { keptLevel, reach } from "./storage";

/** What the gallery knows of a level beyond its board. */
export interface Level {
  /** What it is stored under: its code, or a set piece's address. */
  id: string;
  code: string | null;
  title: string;
  /** The address that opens it on any day. */
  address: string;
  /** The page that it is listed on, if that is not its game's menu. */
  parent?: string;
  next?: { label: string; address: string };
  /** Deals it afresh, with no hints counted. */
  deal(signal: AbortSignal): Promise<Game>;
  comment?(game: Game): Remark;
  onWin?(): void;
}

export interface Opened {
  level: Level;
  game: Game;
}

/** The moves that help adds to a win when its stars are counted. */
export const HELP_COSTS = { hint_cost: 1, aid_cost: 5 };

const CAMPAIGN_SEED = "gallery";
const SHARED = "Shared level";
/** A short code can ask for a level that would fill the memory. */
const FOR_STRANGERS = { memory: 256 * 2 ** 20 };

export const randomSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

export function withCosts(game: Game): Game {
  game.set({ star_rule: HELP_COSTS });
  return game;
}

/** The game of a save, or `null` if it is damaged. */
export function tryToLoad(save: Save | undefined): AnyGame | null {
  try {
    return save ? load(save) : null;
  } catch (error) {
    if (error instanceof WinnableError) return null;
    throw error;
  }
}

const resume = (id: string | null) => tryToLoad(keptLevel(id ?? "")?.save);

export const dailyCode = (name: Name, day: string) =>
  encode(CATALOGUE[name].daily, { daily: day }).code;

export const campaignCode = ({ spec }: Campaign, level: number) =>
  encode(spec, { level, seed: CAMPAIGN_SEED }).code;

function coded(code: string, title: string, limits: OpenOptions = {}): Level {
  const deal = async (signal: AbortSignal) =>
    withCosts(await openAsync(code, { ...limits, signal }));
  const next = { label: "New level", address: `/like/${code}` };
  return { id: code, code, title, address: code, next, deal };
}

function newLevel(spec: Spec, title: string, limits?: OpenOptions): Level {
  return coded(encode(spec, { seed: randomSeed() }).code, title, limits);
}

function dailyLevel(name: Name, day: string): Level {
  const level = coded(dailyCode(name, day), `Daily, ${dayInWords(day)}`);
  const next = { label: "More levels", address: `/${name}` };
  return { ...level, address: `/${name}/daily/${day}`, next };
}

function campaignLevel(name: Name, campaign: Campaign, number: number): Level {
  const parent = `/${name}/${campaign.id}`;
  const isOnlyCampaign = CATALOGUE[name].campaigns.length === 1;
  const title = isOnlyCampaign ? `Level ${number}` : `${campaign.title}, level ${number}`;
  return {
    ...coded(campaignCode(campaign, number), title),
    address: `${parent}/${number}`,
    parent,
    next: { label: "Next level", address: `${parent}/${number + 1}` },
    onWin: () => reach(parent, number + 1),
  };
}

function sharedLevel(text: string): Level {
  const { code } = decode(text);
  const kept = keptLevel(code);
  // The player may know this level as one of a campaign, or as a daily puzzle.
  const route = readRoute(kept?.address ?? "");
  const listed = route.page === "campaign" || route.page === "daily" ? levelAt(route) : null;
  return listed?.code === code ? listed : coded(code, kept?.title ?? SHARED, FOR_STRANGERS);
}

function levelAt(route: LevelRoute): Level {
  switch (route.page) {
    case "code":
      return sharedLevel(route.code);
    case "like": {
      const { code, spec } = decode(route.code);
      const kept = keptLevel(code);
      // The title of a kind suits its next level too, but a date or a level's number does not.
      const isOfKind = kept?.address === code && kept.title !== SHARED;
      return newLevel(spec, isOfKind ? kept.title : "Free play", FOR_STRANGERS);
    }
    case "sample": {
      const { code } = decode(route.code);
      const next = { label: "Back to the designer", address: "/designer" };
      const level = coded(code, "Sample level", FOR_STRANGERS);
      return { ...level, address: `/sample/${code}`, parent: next.address, next };
    }
    case "new":
      return newLevel(route.kind.spec, route.kind.title);
    case "daily":
      return dailyLevel(route.name, route.day ?? today());
    case "campaign":
      return campaignLevel(route.name, route.campaign, route.level);
    case "set-piece": {
      const { name, board, ...piece } = route.piece;
      return { ...piece, id: piece.address, code: null, deal: async () => paste(name, board) };
    }
  }
}

export async function openLevel(route: LevelRoute, signal: AbortSignal): Promise<Opened> {
  const level = levelAt(route);
  const game = resume(level.id) ?? (await level.deal(signal));
  // A reload must not deal yet another level.
  if (route.page === "new" || route.page === "like") renameAddress(level.address);
  return { level, game };
}
