// A game's standard campaign as a chart: how often the casual player wins each level, and its par.

import { campaignOptions, dealAsync, type Name, type Spec } from "winnable";

import { h, svg } from "../dom";
import { specInOneLine } from "./form";

interface Rated {
  winRate: number;
  par: number;
}

const CHART = { width: 480, height: 210, left: 42, right: 34, top: 12, bottom: 26 };
const ROUND = 7;

/** The spec less the options that the standard campaign chooses itself. */
export function campaignSpec(spec: Spec): Spec {
  const taken: readonly string[] = campaignOptions[spec.game];
  const options = Object.entries(spec).filter(([name]) => taken.includes(name));
  return { game: spec.game, ...Object.fromEntries(options), generator: 2 };
}

export function aboutCampaign(game: Name): string {
  const taken = campaignOptions[game].join(", ").replaceAll("_", " ");
  return taken === ""
    ? "This game's standard campaign chooses every option itself, so yours do not change it."
    : `The standard campaign keeps your ${taken.replace(/, ([^,]+)$/, " and $1")}, and chooses the other options itself.`;
}

function chart(rated: Rated[], levels: number): SVGElement {
  const { width, height, left, right, top, bottom } = CHART;
  const x = (index: number) => left + (index * (width - left - right)) / (levels - 1);
  const y = (share: number) => height - bottom - share * (height - top - bottom);
  const mostPar = 10 * Math.ceil(Math.max(1, ...rated.map(({ par }) => par)) / 10);
  const line = (look: string, share: (level: Rated) => number) =>
    svg("polyline", {
      class: look,
      points: rated.map((level, index) => `${x(index)},${y(share(level))}`).join(" "),
    });
  const grid = [0, 0.5, 1].flatMap((share) => [
    svg("line", { x1: left, x2: width - right, y1: y(share), y2: y(share) }),
    svg(
      "text",
      { class: "rate", x: left - 6, y: y(share) + 4, "text-anchor": "end" },
      `${100 * share}%`,
    ),
    svg("text", { class: "par", x: width - right + 6, y: y(share) + 4 }, String(mostPar * share)),
  ]);
  const step = ROUND * Math.ceil(levels / ROUND / 5);
  const ticks = Array.from({ length: Math.floor(levels / step) + 1 }, (_, tick) =>
    Math.max(1, tick * step),
  );
  return svg(
    "svg",
    {
      class: "curve",
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": `Win rates by level: ${rated.map(({ winRate }) => `${winRate}%`).join(", ")}`,
    },
    ...grid,
    ...ticks.map((level) =>
      svg("text", { x: x(level - 1), y: height - 6, "text-anchor": "middle" }, String(level)),
    ),
    line("par", ({ par }) => par / mostPar),
    line("rate", ({ winRate }) => winRate / 100),
  );
}

/** Deals and rates the campaign's first levels, and draws the chart again after each. */
export async function drawCurve(
  into: HTMLElement,
  spec: Spec,
  options: { levels: number; signal: AbortSignal },
): Promise<void> {
  const { levels, signal } = options;
  const legend = h(
    "p",
    { class: "legend" },
    h("b", { class: "rate" }, "Win rate"),
    h("b", { class: "par" }, "Par"),
    h("code", {}, specInOneLine(spec)),
  );
  const rated: Rated[] = [];
  for (let level = 1; level <= levels; level++) {
    const game = await dealAsync(spec, { level, signal });
    const { win_rate } = await game.rateAsync({ signal });
    signal.throwIfAborted();
    rated.push({ winRate: win_rate, par: game.state.par ?? 0 });
    into.replaceChildren(chart(rated, levels), legend);
  }
}
