import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { XMLValidator } from "fast-xml-parser";
import { parse } from "plist";
import { app, read, sources } from "./files.js";

const catalog = join(app, "Assets.xcassets");

function readPlist<T>(name: string): T {
  const xml = read(app, name);
  // The plist parser forgives broken XML.
  assert.equal(XMLValidator.validate(xml), true);
  return parse(xml) as T;
}

interface Info {
  CFBundleIdentifier: string;
  CFBundleShortVersionString: string;
  CFBundleVersion: string;
  UILaunchScreen: { UIColorName: string; UIImageName: string };
  UIApplicationSceneManifest: {
    UIApplicationSupportsMultipleScenes: boolean;
    UISceneConfigurations: { UIWindowSceneSessionRoleApplication: { UISceneDelegateClassName: string }[] };
  };
}

interface Privacy {
  NSPrivacyTracking: boolean;
  NSPrivacyCollectedDataTypes: unknown[];
  NSPrivacyAccessedAPITypes: { NSPrivacyAccessedAPIType: string; NSPrivacyAccessedAPITypeReasons: string[] }[];
}

test("Info.plist takes the id and the version from the build settings", () => {
  const info = readPlist<Info>("Info.plist");
  assert.deepEqual(
    [info.CFBundleIdentifier, info.CFBundleShortVersionString, info.CFBundleVersion],
    ["$(PRODUCT_BUNDLE_IDENTIFIER)", "$(MARKETING_VERSION)", "$(CURRENT_PROJECT_VERSION)"],
  );
});

test("there is one scene, and its delegate exists", () => {
  const manifest = readPlist<Info>("Info.plist").UIApplicationSceneManifest;
  assert.equal(manifest.UIApplicationSupportsMultipleScenes, false);
  const name = manifest.UISceneConfigurations.UIWindowSceneSessionRoleApplication[0]?.UISceneDelegateClassName;
  assert.match(read(app, `${name}.h`), new RegExp(`@interface ${name} : .*<UIWindowSceneDelegate>`));
});

test("the catalog has what the launch screen and the shell name", () => {
  const { UIColorName, UIImageName } = readPlist<Info>("Info.plist").UILaunchScreen;
  const colors = sources(".m").flatMap((file) => [...read(file).matchAll(/colorNamed:@"(\w+)"/g)].map(([, name]) => name));
  for (const set of [`${UIImageName}.imageset`, ...[UIColorName, ...colors].map((name) => `${name}.colorset`)]) {
    assert.ok(existsSync(join(catalog, set)), set);
  }
});

test("each folder of the catalog lists exactly the files in it", () => {
  for (const set of ["", ...readdirSync(catalog).filter((name) => name !== "Contents.json")]) {
    const { images = [] } = JSON.parse(read(catalog, set, "Contents.json")) as { images?: { filename?: string }[] };
    const files = readdirSync(join(catalog, set), { withFileTypes: true }).filter((entry) => entry.isFile());
    const listed = ["Contents.json", ...images.flatMap(({ filename }) => filename ?? [])];
    assert.deepEqual(files.map(({ name }) => name).sort(), listed.sort(), set);
  }
});

test("the icon is 1024 pixels square with no alpha channel, as the App Store demands", () => {
  const png = readFileSync(join(catalog, "AppIcon.appiconset/icon.png"));
  const truecolor = 2;
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20), png[25]], [1024, 1024, truecolor]);
});

test("the entitlements ask for the key-value store alone", () => {
  assert.deepEqual(readPlist("Cindercrown.entitlements"), {
    "com.apple.developer.ubiquity-kvstore-identifier": "$(TeamIdentifierPrefix)$(CFBundleIdentifier)",
  });
});

test("the privacy manifest claims no tracking or collection, and gives reasons for Go's clock and stat", () => {
  const privacy = readPlist<Privacy>("PrivacyInfo.xcprivacy");
  assert.equal(privacy.NSPrivacyTracking, false);
  assert.deepEqual(privacy.NSPrivacyCollectedDataTypes, []);
  assert.deepEqual(
    privacy.NSPrivacyAccessedAPITypes.map((api) => [api.NSPrivacyAccessedAPIType, ...api.NSPrivacyAccessedAPITypeReasons]),
    [
      ["NSPrivacyAccessedAPICategorySystemBootTime", "35F9.1"],
      ["NSPrivacyAccessedAPICategoryFileTimestamp", "C617.1"],
    ],
  );
});
