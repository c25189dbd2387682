// A form for one game's spec, built from the package's JSON Schema. The library checks the values.

import type { Name, Spec } from "winnable";
import schema from "winnable/schema.json";

import { h } from "../dom";
import { capital } from "../messages";

/** The part of JSON Schema that a spec's fields use. */
interface Property {
  type?: string;
  description?: string;
  default?: unknown;
  enum?: (string | number)[];
  examples?: string[];
  minimum?: number;
  maximum?: number;
  items?: Property;
  maxItems?: number;
}

interface Field {
  name: string;
  control: HTMLInputElement | HTMLSelectElement;
  /** The value, or `undefined` to leave the field out. */
  read(): unknown;
}

export interface Form {
  element: HTMLElement;
  read(): Spec;
  /** Marks the field of this name as wrong, and clears any other mark. */
  blame(field?: string): void;
}

/** Fields that every game has come after the game's own. */
const LAST = ["win_rate", "par", "budget", "lot", "generator"];
/** A maximum this high only tells the size of an integer. */
const NO_REAL_LIMIT = 2 ** 31;

/** What is not a number stays text, so that the library's error can name it. */
const toNumber = (text: string) => (/^-?\d+$/.test(text) ? Number(text) : text);

function placeholder({ default: usual, minimum, maximum, items, maxItems }: Property): string {
  if (usual !== undefined) return String(usual);
  if (items?.type === "integer") return maxItems === 2 ? "such as 20, 40" : "such as 1, 2";
  return maximum !== undefined && maximum < NO_REAL_LIMIT ? `${minimum} to ${maximum}` : "";
}

function makeField(name: string, property: Property, value: unknown): Field {
  if (property.type === "boolean") {
    const control = h("input", { type: "checkbox", checked: value === true });
    return { name, control, read: () => control.checked || undefined };
  }
  if (property.enum) {
    const choices = property.enum;
    const unset = h(
      "option",
      { value: "" },
      property.default === undefined ? "not set" : `not set (${property.default})`,
    );
    const options = choices.map((choice) =>
      h("option", { selected: choice === value }, String(choice)),
    );
    const control = h("select", {}, unset, ...options);
    return {
      name,
      control,
      read: () => choices.find((choice) => String(choice) === control.value),
    };
  }
  const hasNumbers = (property.items ?? property).type === "integer";
  const control = h("input", {
    value: Array.isArray(value)
      ? value.join(hasNumbers ? ", " : " ")
      : value === undefined
        ? ""
        : String(value),
    placeholder: placeholder(property),
    list: property.examples !== undefined && `examples-${name}`,
    inputmode: property.type === "integer" && "numeric",
    autocapitalize: "off",
    autocomplete: "off",
  });
  const read = () => {
    const text = control.value.trim();
    if (text === "") return undefined;
    if (!property.items) return hasNumbers ? toNumber(text) : text;
    if (!hasNumbers) return text.split(/\s+/);
    // A pair is most often a range, which may be written as 20-40.
    const between = property.maxItems === 2 ? /[\s,]+|(?<=\d)[-–]/ : /[\s,]+/;
    return text.split(between).filter(Boolean).map(toNumber);
  };
  return { name, control, read };
}

function row({ name, control }: Field, { description = "", examples }: Property): HTMLElement {
  control.name = control.id = `spec-${name}`;
  control.setAttribute("aria-describedby", `about-${name}`);
  // Every second part of a description is in backticks.
  const parts = description
    .split("`")
    .map((part, index) => (index % 2 ? h("code", {}, part) : part));
  const label = h("label", { for: control.id }, capital(name.replaceAll("_", " ")));
  return h(
    "div",
    { class: "field" },
    label,
    control,
    examples &&
      h("datalist", { id: `examples-${name}` }, ...examples.map((value) => h("option", { value }))),
    h("small", { id: `about-${name}` }, ...parts),
  );
}

/** JSON with spaces in it, at which a narrow page can break the line. */
export const specInOneLine = (spec: Spec) => JSON.stringify(spec, null, 1).replace(/\n */g, " ");

export function specForm(game: Name, values: Record<string, unknown>): Form {
  const properties = schema.$defs[game].properties as Record<string, Property>;
  // What has a default is what every level of the game has, so it leads.
  const rank = (name: string) =>
    LAST.indexOf(name) * 2 + (properties[name].default === undefined ? 1 : 0);
  const names = Object.keys(properties)
    .filter((name) => name !== "game")
    .sort((a, b) => rank(a) - rank(b));
  const fields = names.map((name) => makeField(name, properties[name], values[name]));
  return {
    element: h(
      "div",
      { class: "fields" },
      ...fields.map((field) => row(field, properties[field.name])),
    ),
    read: () => {
      const entries = fields
        .map(({ name, read }) => [name, read()])
        .filter(([, value]) => value !== undefined);
      return { game, ...Object.fromEntries(entries) };
    },
    blame: (field) => {
      for (const { name, control } of fields) control.ariaInvalid = name === field ? "true" : null;
    },
  };
}
