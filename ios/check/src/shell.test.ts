import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { test } from "node:test";
import { children, clang, syntaxTree, walk } from "./clang.js";
import { app, bindingHeaders, generated, read, sources } from "./files.js";
import { descendants, ofKind, parseSwift } from "./swift.js";

const binding = read(bindingHeaders, "Mobile.objc.h");
const bindingDeclarations = walk(syntaxTree(["-"], "#import <Mobile/Mobile.h>"));

test("gobind skips nothing of package mobile", () => {
  assert.match(binding, /BOOL MobileStart\(/);
  assert.doesNotMatch(binding, /\/\/ skipped/);
});

for (const file of sources(".m")) {
  test(`${basename(file)} compiles without a warning, and each of its methods can be reached`, () => {
    assert.doesNotThrow(() => clang([file]));
    const nodes = walk(syntaxTree([file]));
    const methodsIn = (kinds: string[]) =>
      nodes.filter((node) => kinds.includes(node.kind ?? "")).flatMap((node) => children(node, "ObjCMethodDecl"));
    const known = new Set([
      ...methodsIn(["ObjCInterfaceDecl", "ObjCProtocolDecl"]).map((method) => method.name),
      ...nodes.map((node) => node.selector),
    ]);
    // To clang, a misspelt override or delegate method is only a new method.
    const strays = methodsIn(["ObjCImplementationDecl"]).filter((method) => !known.has(method.name));
    assert.deepEqual(strays.map((method) => method.name), []);
  });
}

test("a Host that lacks a method does not compile", () => {
  const host = read(app, "CINHost.m").replace("- (void)buy {", "- (void)purchase {");
  assert.throws(() => clang(["-I", app, "-"], host), /'buy' in protocol 'MobileHost' not implemented/);
});

test("the shell calls every function of the binding but Back, which iOS lacks", () => {
  const shell = [...sources(".m"), ...sources(".swift")].map((file) => read(file)).join("\n");
  const uncalled = bindingDeclarations
    .filter(({ kind, name }) => kind === "FunctionDecl" && name?.startsWith("Mobile") && !shell.includes(`${name}(`))
    .map(({ name }) => name);
  assert.deepEqual(uncalled, ["MobileBack"]);
});

test("the binding's thermal levels are the system's, which the shell passes on as they are", () => {
  const definitions = read(generated, "src/gobind/Mobile_darwin.m");
  ["Nominal", "Fair", "Serious", "Critical"].forEach((level, value) => {
    assert.match(definitions, new RegExp(`MobileThermal${level} = ${value};`));
  });
});

test("the host calls each method that Swift exports", () => {
  // That it calls no other is clang's to say.
  const exported = walk(syntaxTree(["-"], '#import "Cindercrown-Swift.h"'))
    .filter((node) => node.kind === "ObjCInterfaceDecl" && node.name === "CINStore")
    .flatMap((node) => children(node, "ObjCMethodDecl"))
    .map((method) => method.name);
  const sent = walk(syntaxTree([join(app, "CINHost.m")]))
    .filter((node) => node.kind === "ObjCMessageExpr" && node.inner?.[0]?.type?.qualType === "CINStore *")
    .map((message) => message.selector)
    .filter((selector) => selector !== "init");
  assert.notEqual(exported.length, 0);
  assert.deepEqual(new Set(sent), new Set(exported));
});

for (const file of sources(".swift")) {
  const nodes = descendants(parseSwift(file));

  test(`${basename(file)} parses`, () => {
    // The parser recovers by wrapping what it cannot read, or by inventing an empty token.
    const faults = nodes.filter((node) => node.kind() === "ERROR" || node.text() === "");
    assert.deepEqual(faults.map((node) => `line ${node.range().start.line + 1}: ${node.text()}`), []);
  });

  test(`${basename(file)} uses the binding as it is declared`, () => {
    const uses = ofKind(nodes, "simple_identifier").filter((node) => /^Mobile\w/.test(node.text()));
    assert.notEqual(uses.length, 0);
    for (const use of uses) {
      const declaration = bindingDeclarations.find(({ name }) => name === use.text());
      assert.ok(declaration, `the binding has no ${use.text()}`);
      if (declaration.kind === "FunctionDecl") {
        const passed = ofKind(use.next()?.child(0)?.children() ?? [], "value_argument");
        assert.equal(passed.length, children(declaration, "ParmVarDecl").length, `arguments of ${use.text()}`);
      }
    }
  });
}
