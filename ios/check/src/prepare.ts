// Generates the headers that a Mac would: Mobile.framework's, and the Swift file's.
import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bindingHeaders, generated, read, sources } from "./files.js";
import { boundPackages, engine, run, runForIOS } from "./go.js";
import { objectiveCInterface, parseSwift } from "./swift.js";

const modules = join(bindingHeaders, "../Modules");
rmSync(generated, { recursive: true, force: true });
mkdirSync(bindingHeaders, { recursive: true });
mkdirSync(modules);

// Built apart, since go tool would build gobind itself for iOS.
const gobind = join(generated, "gobind");
run("go", ["build", "-o", gobind, "github.com/ebitengine/gomobile/cmd/gobind"]);
runForIOS(gobind, ["-lang=go,objc", "-tags=ios", `-outdir=${generated}`, ...boundPackages]);

const packageHeaders = ["Mobile.objc.h", "Ebitenmobileview.objc.h", "Universe.objc.h"];
for (const name of [...packageHeaders, "ref.h"]) {
  copyFileSync(join(generated, "src/gobind", name), join(bindingHeaders, name));
}
writeFileSync(join(bindingHeaders, "Mobile.h"), packageHeaders.map((name) => `#include "${name}"\n`).join(""));

const engineDirectory = run("go", ["list", "-m", "-f", "{{.Dir}}", engine]);
writeFileSync(
  join(bindingHeaders, "MobileEbitenViewController.h"),
  read(engineDirectory, "cmd/ebitenmobile/_files/EbitenViewController.h").replaceAll("{{.PrefixUpper}}", "Mobile"),
);

const headers = readdirSync(bindingHeaders).map((name) => `header "${name}"`);
writeFileSync(join(modules, "module.modulemap"), `framework module Mobile { ${headers.join(" ")} export * }\n`);

const interfaces = sources(".swift").map((file) => objectiveCInterface(parseSwift(file)));
writeFileSync(join(generated, "Cindercrown-Swift.h"), ["#import <Foundation/Foundation.h>", ...interfaces].join("\n"));
