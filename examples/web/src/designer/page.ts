// The designer's page: edit a spec, see its levels and its campaign, and take them away.

import { dealAsync, packAsync, WinnableError, type Name, type Spec } from "winnable";

import { isTooLarge } from "../boards/index";
import { CATALOGUE, NAMES } from "../catalogue";
import { button, copy, h, picture } from "../dom";
import { count } from "../messages";
import { topBar } from "../pages/parts";
import { renameAddress } from "../route";
import { aboutCampaign, campaignSpec, drawCurve } from "./curve";
import { draftOf, keepDraft, openingDraft } from "./drafts";
import { specForm, specInOneLine } from "./form";
import { Job } from "./job";

const SAMPLES = 4;
const TYPING_PAUSE_MS = 250;

function choice(label: string, options: [value: string, text: string][], chosen?: string) {
  const select = h(
    "select",
    {},
    ...options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );
  return Object.assign(h("label", {}, label, select), { select });
}

const amounts = (...numbers: number[]) =>
  numbers.map((number): [string, string] => [String(number), String(number)]);

async function sample(spec: Spec, seed: number, signal: AbortSignal): Promise<HTMLElement> {
  const game = await dealAsync(spec, { seed, signal });
  if (isTooLarge(game.view))
    throw new RangeError(
      "These levels have too many pieces to draw here. A pack can still hold them.",
    );
  const { par, optimal } = game.state;
  // A deal with no promise has no par, and cannot be rated.
  const rates = par === null ? null : await game.rateAsync({ signal });
  const facts = rates
    ? `${optimal ? "Proved par" : "Par"} ${par}, won ${rates.win_rate}%`
    : "No promise";
  return h(
    "a",
    { class: "card", href: `#/sample/${game.code}` },
    picture(game.svg(), ""),
    h("span", {}, h("b", {}, `Seed ${seed}`), h("small", {}, facts)),
  );
}

function download(name: string, data: unknown): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(data)], { type: "application/json" }));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function designerPage(specText: string, visit: AbortSignal): HTMLElement {
  const values = openingDraft(specText);
  let form = specForm(values.game, values);
  const game = choice(
    "Game",
    NAMES.map((name) => [name, CATALOGUE[name].title]),
    values.game,
  );
  const curveLength = choice("Levels", amounts(14, 42, 126), "42");
  const packSource = choice("From", [
    ["spec", "this spec"],
    ["campaign", "the campaign"],
  ]);
  const packLength = choice("Levels", amounts(10, 50, 200));
  const [text, samples, about, curve] = [
    h("pre", { id: "spec" }),
    h("div", { class: "cards covers samples" }),
    h("p"),
    h("div"),
  ];
  const [sampling, charting, sharing, packing] = [
    new Job(visit),
    new Job(visit),
    new Job(visit),
    new Job(visit),
  ];

  const showSamples = () =>
    sampling.run("Dealing…", async (signal) => {
      const spec = form.read();
      text.textContent = specInOneLine(spec);
      renameAddress(`/designer/${encodeURIComponent(JSON.stringify(spec))}`);
      keepDraft(spec);
      about.textContent = aboutCampaign(spec.game);
      form.blame();
      samples.replaceChildren();
      try {
        for (let seed = 1; seed <= SAMPLES; seed++)
          samples.append(await sample(spec, seed, signal));
      } catch (error) {
        if (!signal.aborted && error instanceof WinnableError) form.blame(error.field);
        throw error;
      }
      return "Pick one to play it. “Won” is by a simulated casual player.";
    });

  const showCurve = () =>
    charting.run("Dealing and rating…", async (signal) => {
      const levels = Number(curveLength.select.value);
      await drawCurve(curve, campaignSpec(form.read()), { levels, signal });
      return "";
    });

  const copySpec = () =>
    sharing.run("", async () =>
      (await copy(JSON.stringify(form.read()))) ? "Copied." : "Select the spec above, and copy it.",
    );

  const downloadPack = () =>
    packing.run("Dealing…", async (signal) => {
      const isCampaign = packSource.select.value === "campaign";
      const spec = isCampaign ? campaignSpec(form.read()) : form.read();
      const start = isCampaign ? { level: 1 } : { seed: 1 };
      const pack = await packAsync(spec, {
        ...start,
        count: Number(packLength.select.value),
        signal,
      });
      download(`${spec.game}-pack.json`, pack);
      return `The pack has ${count(pack.levels.length, "level")}, each with its solution.`;
    });

  let typing: ReturnType<typeof setTimeout> | undefined;
  const oninput = () => {
    clearTimeout(typing);
    sampling.status.dataset.state = "busy";
    typing = setTimeout(showSamples, TYPING_PAUSE_MS);
  };
  visit.addEventListener("abort", () => clearTimeout(typing));
  const fields = h("div", { oninput }, form.element);
  game.select.onchange = () => {
    const name = game.select.value as Name;
    form = specForm(name, draftOf(name));
    fields.replaceChildren(form.element);
    void charting.run("", async () => (curve.replaceChildren(), ""));
    void showSamples();
  };
  void showSamples();

  const part = (title: string, ...content: HTMLElement[]) =>
    h("section", {}, h("h2", {}, title), ...content);
  const bar = (...content: HTMLElement[]) => h("div", { class: "bar" }, ...content);
  return h(
    "main",
    { class: "list designer" },
    topBar("/", "Level designer"),
    h("div", { class: "editor" }, part("Options", bar(game), fields)),
    h("div", { class: "preview" }, part("Sample levels", samples, sampling.status)),
    h(
      "div",
      { class: "results" },
      part("Spec", text, bar(button({ label: "Copy the spec", run: copySpec })), sharing.status),
      part(
        "Campaign",
        about,
        bar(curveLength, button({ label: "Draw the curve", run: showCurve })),
        curve,
        charting.status,
      ),
      part(
        "Pack",
        bar(
          packSource,
          packLength,
          button({ label: "Download a pack", run: downloadPack }, "primary"),
        ),
        packing.status,
      ),
    ),
  );
}
