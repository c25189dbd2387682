// `node build/types.js MODULES`: writes the TypeScript types of specs, views, changes and replies.

import { mkdirSync, writeFileSync } from "node:fs";

import { compile } from "json-schema-to-typescript";

import { readSchemas } from "./schemas.js";

/**
 * Rust's `TileView` is `Tile` here.
 * @param {string} name
 */
const shortened = (name) => name.replace(/(?<=.)View$/, "");

/**
 * Writes `src/generated/NAME.ts`, with a type for each definition.
 * @param {string} name
 * @param {import("./schemas.js").Definitions} definitions
 */
async function writeTypes(name, definitions) {
  const titled = Object.entries(definitions).map(([key, schema]) => [
    key,
    { ...schema, title: shortened(key) },
  ]);
  const root = { anyOf: Object.keys(definitions).map((key) => ({ $ref: `#/$defs/${key}` })) };
  // A reference with a description of its own would become a second, numbered type.
  const schema = JSON.parse(
    JSON.stringify({ ...root, $defs: Object.fromEntries(titled) }),
    (_, value) =>
      value?.$ref === undefined
        ? value
        : { ...value, $ref: undefined, allOf: [{ $ref: value.$ref }] },
  );
  const options = { additionalProperties: false, bannerComment: "", maxItems: 2 };
  const types = await compile(JSON.parse(JSON.stringify(schema)), "Root", options);
  // A spec that is written `as const` has read-only lists.
  const lenient = types.replace(
    /^( +\w+\?: )(\w+\[\]|\[[\w, ]+\])(?: \| (\[[\w, ]+\]))?;/gm,
    (_, field, ...lists) =>
      `${field}${lists
        .slice(0, 2)
        .filter(Boolean)
        .map((list) => `readonly ${list}`)
        .join(" | ")};`,
  );
  writeFileSync(`src/generated/${name}.ts`, lenient.replace(/export type Root =[^;]*;\n/, ""));
}

const { spec, games, shared, campaigns } = readSchemas(process.argv[2]);
mkdirSync("src/generated", { recursive: true });
writeFileSync("src/generated/schema.json", JSON.stringify(spec));
writeFileSync(
  "src/generated/campaigns.ts",
  `/** The options that a game's campaign and daily puzzle take from a spec, beside \`generator\`. */
export const campaignOptions = ${JSON.stringify(campaigns)} as const;
`,
);
await writeTypes("shared", shared);

const imports = [];
const spaces = [];
const members = [];
for (const [name, definitions] of Object.entries(games)) {
  await writeTypes(name, { ...definitions, Spec: spec.$defs[name] });
  const space = name[0].toUpperCase() + name.slice(1);
  imports.push(`import type * as ${space} from "./${name}.js";`);
  spaces.push(`export type * as ${space} from "./${name}.js";\n`);
  const explanation = "ExplanationView" in definitions ? `${space}.Explanation` : "never";
  members.push(
    `  ${name}: { spec: ${space}.Spec; view: ${space}.View; change: ${space}.Change; explanation: ${explanation} };`,
  );
}
writeFileSync(
  "src/generated/games.ts",
  `${imports.join("\n")}\n\n/** Each game's shapes, by its name. */\nexport interface Games {\n${members.join("\n")}\n}\n`,
);
writeFileSync("src/generated/spaces.ts", spaces.join(""));
