// Where things are, and how they are read.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parse as parseConfig } from "@bacons/xcode/xcconfig";

export const root = resolve(import.meta.dirname, "../../..");
export const ios = join(root, "ios");
export const app = join(ios, "Cindercrown");
export const check = join(ios, "check");
/** Filled by prepare.ts. */
export const generated = join(ios, "build/check");
export const bindingHeaders = join(generated, "Mobile.framework/Headers");

export const read = (...path: string[]): string => readFileSync(join(...path), "utf8");

export const sources = (extension: string): string[] =>
  readdirSync(app)
    .filter((name) => name.endsWith(extension))
    .map((name) => join(app, name));

export const config = new Map(
  parseConfig(read(ios, "Config.xcconfig")).buildSettings.map(({ key, value }) => [key, value]),
);
export const minimumVersion = config.get("IPHONEOS_DEPLOYMENT_TARGET");
