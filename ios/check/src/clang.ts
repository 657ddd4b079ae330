// Runs clang for an iPhone target, against the stand-in SDK and the generated headers.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { check, generated, minimumVersion } from "./files.js";

export interface CType {
  qualType: string;
  desugaredQualType?: string;
}

/** The parts of clang's JSON syntax tree that the checks read. */
export interface Node {
  kind?: string;
  name?: string;
  inner?: Node[];
  isImplicit?: boolean;
  type?: CType;
  returnType?: CType;
  super?: { name?: string };
  protocols?: { name: string }[];
  instance?: boolean;
  class?: boolean;
  readonly?: boolean;
  selector?: string;
  value?: string;
}

export const sdk = join(check, "sdk");

const flags = [
  ["-x", "objective-c", `--target=arm64-apple-ios${minimumVersion}`, "-std=gnu17", "-fobjc-arc", "-fsyntax-only"],
  ["-fmodules", `-fmodules-cache-path=${join(generated, "modules")}`],
  ["-nostdlibinc", "-I", sdk, "-I", generated, "-F", generated, "-DCINDERCROWN_SERVICES=YES"],
  ["-Werror", "-Wall", "-Wextra", "-Wconversion", "-Wshadow", "-Wno-unused-parameter"],
  ["-Wundeclared-selector", "-Wmissing-prototypes", "-Wimplicit-retain-self", "-Woverriding-method-mismatch"],
  // gobind's headers draw this one.
  ["-Wno-atimport-in-framework-header"],
].flat();

/** Throws clang's diagnostics, if it has any. */
export const clang = (args: string[], input = ""): string =>
  execFileSync("clang-14", [...flags, ...args], { input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });

// The dump leaves out what comes from a module.
const textual = ["-fno-implicit-module-maps", `-fmodule-map-file=${join(sdk, "textual.modulemap")}`];

export const syntaxTree = (args: string[], input?: string): Node =>
  JSON.parse(clang([...textual, "-Xclang", "-ast-dump=json", ...args], input)) as Node;

export const children = (node: Node, kind: string): Node[] => (node.inner ?? []).filter((child) => child.kind === kind);

export const walk = (node: Node): Node[] => [node, ...(node.inner ?? []).flatMap(walk)];
