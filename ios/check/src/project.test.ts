import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { test } from "node:test";
import { parse as parseProject } from "@bacons/xcode/json";
import { parse as parseScheme } from "@bacons/xcode/scheme";
import { XMLValidator } from "fast-xml-parser";
import { app, config, ios, read, sources } from "./files.js";
import { boundPackages, run, runForIOS } from "./go.js";

/** The parts of a project's objects that the checks read. */
interface Item {
  isa: string;
  name?: string;
  path?: string;
  sourceTree?: string;
  children?: string[];
  files?: string[];
  fileRef?: string;
  mainGroup?: string;
  buildPhases?: string[];
  productReference?: string;
  baseConfigurationReference?: string;
  buildSettings?: Record<string, unknown>;
}

const text = read(ios, "Cindercrown.xcodeproj/project.pbxproj");
const project = parseProject(text);
const items = new Map(Object.entries(project.objects as unknown as Record<string, Item>));

function item(id: string | undefined): Item {
  const found = items.get(id ?? "");
  assert.ok(found, `no object has the id ${id}`);
  return found;
}

const all = (isa: string): Item[] => [...items.values()].filter((each) => each.isa === isa);

function pathsUnder(id: string | undefined, directory: string): [Item, string][] {
  const found = item(id);
  const path = join(directory, found.path ?? "");
  return found.children?.flatMap((child) => pathsUnder(child, path)) ?? [[found, path]];
}

const paths = new Map(pathsUnder(item(project.rootObject).mainGroup, ios));

function phase(isa: string): string[] {
  const phases = all("PBXNativeTarget").flatMap((target) => target.buildPhases?.map(item) ?? []);
  const files = phases.filter((each) => each.isa === isa).flatMap((each) => each.files ?? []);
  return files.map((id) => `${paths.get(item(item(id).fileRef))}`).sort();
}

test("every object of the project is defined once, and used", () => {
  const ids: string[] = text.match(/\b[0-9A-F]{24}\b/g) ?? [];
  assert.deepEqual(new Set(ids), new Set(items.keys()));
  assert.equal(text.match(/\bisa = /g)?.length, items.size);
  assert.deepEqual(ids.filter((id) => ids.indexOf(id) === ids.lastIndexOf(id)), []);
});

test("the project names exactly the app's files, its configuration and the framework that make builds", () => {
  const named = [...paths].filter(([file]) => file.sourceTree === "<group>").map(([, path]) => relative(ios, path));
  const present = readdirSync(app).map((name) => `Cindercrown/${name}`);
  assert.deepEqual(named.sort(), [...present, "Config.xcconfig", "build/Mobile.xcframework"].sort());
});

test("the target compiles every source", () => {
  assert.deepEqual(phase("PBXSourcesBuildPhase"), [...sources(".m"), ...sources(".swift")].sort());
});

test("the target bundles the asset catalog and the privacy manifest", () => {
  assert.deepEqual(phase("PBXResourcesBuildPhase"), [join(app, "Assets.xcassets"), join(app, "PrivacyInfo.xcprivacy")]);
});

test("the target links what the Go packages ask for, which a static framework cannot", () => {
  const list = (format: string) => runForIOS("go", ["list", "-deps", "-f", format, ...boundPackages]);
  const directives = list('{{if .Standard}}{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\\n"}}{{end}}{{end}}')
    .split(/\n+/)
    .flatMap((file) => [...read(file).matchAll(/^\/\/go:cgo_ldflag "(.+)"/gm)].map(([, flag]) => flag));
  const flags = [list('{{join .CgoLDFLAGS " "}}'), ...directives].join(" ");
  const needed = [...flags.matchAll(/-framework (\w+)|-l(\w+)/g)].map(([, framework, library]) =>
    framework ? `${framework}.framework` : `lib${library}.tbd`,
  );
  assert.ok(needed.includes("GLKit.framework"), flags);
  const linked = phase("PBXFrameworksBuildPhase").map((path) => basename(path));
  assert.deepEqual([...needed, "Mobile.xcframework"].filter((name) => !linked.includes(name)), []);
});

test("the files that build settings name exist", () => {
  const settings = all("XCBuildConfiguration").map((each) => each.buildSettings ?? {});
  const plists = settings.map((each) => each.INFOPLIST_FILE).filter(Boolean);
  const icons = settings.map((each) => each.ASSETCATALOG_COMPILER_APPICON_NAME).filter(Boolean);
  assert.deepEqual([plists.length, icons.length], [2, 2]);
  for (const path of [
    ...plists,
    ...icons.map((name) => `Cindercrown/Assets.xcassets/${name}.appiconset`),
    config.get("CINDERCROWN_ENTITLEMENTS_YES"),
  ]) {
    assert.ok(existsSync(join(ios, `${path}`)), `${path}`);
  }
});

test("Debug and Release both take Config.xcconfig, and override neither it nor the version", () => {
  const configurations = all("XCBuildConfiguration");
  const based = configurations.filter((each) => each.baseConfigurationReference);
  assert.deepEqual(
    based.map((each) => `${each.name} ${item(each.baseConfigurationReference).path}`).sort(),
    ["Debug Config.xcconfig", "Release Config.xcconfig"],
  );
  const reserved = [...config.keys(), "MARKETING_VERSION", "CURRENT_PROJECT_VERSION"];
  const keys = configurations.flatMap((each) => Object.keys(each.buildSettings ?? {}));
  assert.deepEqual(keys.filter((key) => reserved.includes(key)), []);
});

test("the bundle id is written in one place", () => {
  const id = `${config.get("PRODUCT_BUNDLE_IDENTIFIER")}`;
  assert.equal(run("git", ["grep", "--untracked", "-lF", id, "--", "ios"]), "ios/Config.xcconfig");
});

test("the shared scheme builds, runs and archives the target", () => {
  const xml = read(ios, "Cindercrown.xcodeproj/xcshareddata/xcschemes/Cindercrown.xcscheme");
  assert.equal(XMLValidator.validate(xml), true);
  const { buildAction, launchAction, archiveAction } = parseScheme(xml);
  const entry = buildAction?.entries?.[0];
  for (const reference of [entry?.buildableReference, launchAction?.buildableProductRunnable?.buildableReference]) {
    const target = item(reference?.blueprintIdentifier);
    assert.equal(reference?.blueprintName, target.name);
    assert.equal(reference?.buildableName, item(target.productReference).path);
    assert.equal(reference?.referencedContainer, "container:Cindercrown.xcodeproj");
  }
  assert.equal(entry?.buildForArchiving, true);
  assert.equal(archiveAction?.buildConfiguration, "Release");
});
