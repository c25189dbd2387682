// The main entry point: every game, and the calls of a server or a designer.

export * from "./desk.js";
export * from "./entries/all/index.js";
export { campaignOptions } from "./generated/campaigns.js";
export type { Layouts, NamedLayout } from "./generated/shared.js";
