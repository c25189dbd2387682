// One game's page: its daily puzzle, games in progress, campaigns and kinds of level.

import type { Name } from "winnable";

import { CATALOGUE } from "../catalogue";
import { dayInWords, today } from "../days";
import { h } from "../dom";
import { dailyCode } from "../levels";
import { SET_PIECES } from "../set-pieces";
import { bestOf, reached, unfinished } from "../storage";
import { helpButton } from "./help";
import { card, continueCard, result, section, topBar } from "./parts";

export function menuPage(name: Name): HTMLElement {
  const { title, campaigns, kinds } = CATALOGUE[name];
  const day = today();
  const daily = card(
    `/${name}/daily`,
    "Daily puzzle",
    dayInWords(day),
    result(bestOf(dailyCode(name, day))),
  );
  daily.classList.add("featured");
  const maps = campaigns.map(({ id, title }) =>
    card(`/${name}/${id}`, title, `Level ${reached(`/${name}/${id}`)}`),
  );
  const pieces = SET_PIECES.filter((piece) => piece.name === name);
  return h(
    "main",
    { class: "list" },
    topBar("/", title, undefined, helpButton(name)),
    daily,
    section("Campaigns", maps),
    section(
      "Continue",
      unfinished()
        .filter((kept) => kept.name === name)
        .map(continueCard),
    ),
    section(
      "Learn",
      pieces.map(({ address, title, about }) => card(address, title, about)),
      "broad",
    ),
    section(
      "Free play",
      kinds.map(({ id, title, about }) => card(`/${name}/new/${id}`, title, about)),
    ),
  );
}
