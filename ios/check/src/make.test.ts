// Runs make ios in a scratch copy, with a PATH of stand-in tools that record their arguments.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { generated, minimumVersion, read, root } from "./files.js";
import { run } from "./go.js";

/** Each tool's name, and the shell commands that decide its status. */
type Tools = Record<string, string>;
const mac: Tools = { go: "", xcodebuild: "", xcrun: "" };

function make(tools: Tools, env: NodeJS.ProcessEnv = {}) {
  const directory = mkdtempSync(join(generated, "make-"));
  for (const file of ["ios/ios.mk", "ios/tools.sh", "ios/Config.xcconfig"]) cpSync(join(root, file), join(directory, file));
  const bin = join(directory, "bin");
  mkdirSync(bin);
  mkdirSync(join(directory, "assets"));
  writeFileSync(join(directory, "assets/VERSION"), "4.5.6\n");
  writeFileSync(join(directory, "calls"), "");
  for (const name of ["make", "sh", "cat", "sed", "mkdir", "echo"]) symlinkSync(run("which", [name]), join(bin, name));
  for (const [name, body] of Object.entries(tools)) {
    writeFileSync(join(bin, name), `#!/bin/sh\necho "${name} $*" >>calls\n${body}\n`, { mode: 0o755 });
  }
  const { status, stderr } = spawnSync("make", ["-f", "ios/ios.mk", "ios"], {
    cwd: directory,
    env: { PATH: bin, ...env },
    encoding: "utf8",
  });
  return { status, stderr, directory, calls: read(directory, "calls").trim().split("\n") };
}

const lacks: [string, Tools, NodeJS.ProcessEnv, RegExp[]][] = [
  ["every missing tool at once", {}, {}, [/missing Go/, /missing Xcode, which needs macOS/]],
  ["Xcode when only the command line tools are there", { ...mac, xcodebuild: "exit 1" }, {}, [/xcode-select/]],
  ["Xcode's first launch", { ...mac, xcodebuild: '[ "$1" = -version ]' }, {}, [/-runFirstLaunch/]],
  ["a missing SDK", { ...mac, xcrun: '[ "$2" = iphoneos ]' }, {}, [/missing the iphonesimulator SDK/]],
  ["the missing parts of a key", mac, { IOS_KEY_PATH: "absent.p8" }, [/absent\.p8/, /IOS_KEY_ID/, /IOS_KEY_ISSUER/]],
];
for (const [name, tools, env, messages] of lacks) {
  test(`make ios names ${name}, and builds nothing`, () => {
    const { status, stderr, calls } = make(tools, env);
    assert.notEqual(status, 0);
    for (const message of messages) assert.match(stderr, message);
    assert.deepEqual(calls.filter((call) => / bind | -project /.test(call)), []);
  });
}

test("make ios binds, then builds for the simulator, unsigned and with the one version", () => {
  const { status, stderr, calls, directory } = make(mac);
  assert.equal(status, 0, stderr);
  assert.equal(
    calls.at(-2),
    `go tool ebitenmobile bind -target ios -iosversion ${minimumVersion} -trimpath -o ios/build/Mobile.xcframework ./mobile`,
  );
  assert.match(`${calls.at(-1)}`, /platform=iOS Simulator CODE_SIGNING_ALLOWED=NO CINDERCROWN_SERVICES=NO build$/);
  assert.equal(read(directory, "ios/build/Version.xcconfig"), "MARKETING_VERSION = 4.5.6\nCURRENT_PROJECT_VERSION = 4.5.6\n");
});

test("make ios archives when given a team, with the key and the build number", () => {
  const key = { IOS_KEY_PATH: "calls", IOS_KEY_ID: "KEY", IOS_KEY_ISSUER: "ISSUER" };
  const { status, stderr, calls, directory } = make(mac, { IOS_TEAM: "TEAM", IOS_BUILD_NUMBER: "7", ...key });
  assert.equal(status, 0, stderr);
  assert.match(`${calls.at(-1)}`, /platform=iOS -archivePath .* DEVELOPMENT_TEAM=TEAM archive$/);
  assert.match(`${calls.at(-1)}`, /-authenticationKeyPath calls -authenticationKeyID KEY -authenticationKeyIssuerID ISSUER/);
  assert.match(read(directory, "ios/build/Version.xcconfig"), /CURRENT_PROJECT_VERSION = 7\n/);
});

test("make ios stops when the binding fails", () => {
  const { status, calls } = make({ ...mac, go: "exit 1" });
  assert.notEqual(status, 0);
  assert.match(`${calls.at(-1)}`, /ebitenmobile bind/);
});
