// A campaign's levels, with the best result of each. The campaign is endless, and no level is locked.

import type { Name } from "winnable";

import { CATALOGUE, type Campaign } from "../catalogue";
import { button, h } from "../dom";
import { campaignCode } from "../levels";
import { resultOf } from "../messages";
import { bestOf, reached } from "../storage";
import { card, topBar } from "./parts";

/** The standard campaigns go in rounds of seven levels, and the sixth of each is hard. */
const ROUND = 7;
const HARD = 6;
const PAGE = 6 * ROUND;
const MOST_AT_ONCE = 10 * PAGE;

function stop(map: string, campaign: Campaign, level: number, isNext: boolean): HTMLElement {
  const best = bestOf(campaignCode(campaign, level));
  const result = best && resultOf(best);
  const isHard = level % ROUND === HARD;
  const link = h(
    "a",
    {
      href: `#${map}/${level}`,
      class: [best && "won", isHard && "hard"].filter(Boolean).join(" "),
      "aria-label": [`Level ${level}`, isHard && "hard", result?.words].filter(Boolean).join(", "),
      "aria-current": isNext && "step",
    },
    h("b", {}, String(level)),
    h("span", { class: "stars" }, result?.mark ?? (isHard ? "hard" : "")),
  );
  return h("li", {}, link);
}

export function mapPage(name: Name, campaign: Campaign): HTMLElement {
  const map = `/${name}/${campaign.id}`;
  const next = reached(map);
  const list = h("ol", { class: "map" });
  const last = Math.ceil((next + ROUND) / PAGE) * PAGE;
  let shown = Math.max(0, last - MOST_AT_ONCE);
  const showUpTo = (level: number) => {
    while (shown < level) list.append(stop(map, campaign, ++shown, shown === next));
  };
  showUpTo(last);
  const play = card(`${map}/${next}`, `Play level ${next}`, "Or pick any level below");
  play.classList.add("featured");
  const more = button({ label: "More levels", run: () => showUpTo(shown + PAGE) });
  return h(
    "main",
    { class: "list narrow" },
    topBar(`/${name}`, campaign.title, CATALOGUE[name].title),
    play,
    list,
    more,
  );
}
