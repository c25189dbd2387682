// Shows the page that the address names.

import { designerPage } from "./designer/page";
import { h } from "./dom";
import { openLevel } from "./levels";
import { failure } from "./messages";
import { takeOverOldSaves } from "./old-saves";
import { homePage } from "./pages/home";
import { mapPage } from "./pages/map";
import { menuPage } from "./pages/menu";
import { codeForm, notice } from "./pages/parts";
import { playPage } from "./pages/play";
import { readRoute, type Route } from "./route";

/** Aborted when the player leaves the page, which ends its work and its listeners. */
let visit = new AbortController();

function show(page: HTMLElement, isBusy = false): void {
  document.body.replaceChildren(page);
  document.body.ariaBusy = String(isBusy);
  const heading = page.querySelector("h1");
  const words = heading?.innerText.replace(/\n+/g, " · ") ?? "";
  document.title = words.startsWith("winnable") ? words : `${words} · winnable`;
  scrollTo(0, 0);
  heading?.focus({ preventScroll: true });
}

async function showRoute(route: Route, signal: AbortSignal): Promise<void> {
  switch (route.page) {
    case "home":
      return show(homePage());
    case "menu":
      return show(menuPage(route.name));
    case "map":
      return show(mapPage(route.name, route.campaign));
    case "designer":
      return show(designerPage(route.spec, signal));
    case "unknown":
      return show(notice("There is no such page"));
    default: {
      show(notice("Dealing…"), true);
      const opened = await openLevel(route, signal);
      signal.throwIfAborted();
      const { element, start } = playPage(opened, signal);
      show(element);
      start();
    }
  }
}

async function followAddress(): Promise<void> {
  visit.abort();
  const { signal } = (visit = new AbortController());
  let route: Route | undefined;
  try {
    route = readRoute(location.hash.slice(1));
    takeOverOldSaves();
    await showRoute(route, signal);
  } catch (error) {
    if (signal.aborted) return;
    const form = route?.page === "code" && codeForm(route.code);
    show(notice("That did not open", h("p", { role: "alert" }, failure(error)), form));
  }
}

addEventListener("hashchange", followAddress);
void followAddress();
