// The Go side as ebitenmobile sees it when it builds for iOS.
import { execFileSync } from "node:child_process";
import { root } from "./files.js";

export const engine = "github.com/hajimehoshi/ebiten/v2";
export const boundPackages = ["./mobile", `${engine}/mobile/ebitenmobileview`];

export const run = (command: string, args: string[], env: NodeJS.ProcessEnv = {}): string =>
  execFileSync(command, args, { cwd: root, env: { ...process.env, ...env }, encoding: "utf8" }).trim();

export const runForIOS = (command: string, args: string[]): string =>
  run(command, args, { GOOS: "ios", GOARCH: "arm64", CGO_ENABLED: "1" });
