// Holds each declaration of the stand-in SDK to the real one: name, types, value and availability.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { children, type CType, type Node, sdk, syntaxTree, walk } from "./clang.js";
import { minimumVersion } from "./files.js";
import { type Declaration, kindsOf, readTypings } from "./typings.js";

const headers = readdirSync(sdk, { recursive: true, encoding: "utf8" }).filter((name) => name.includes("/"));
const frameworks = headers.map((name) => name.split("/")[0] as string);
const real = readTypings(["ObjectiveC", "CoreFoundation", "Dispatch", "UIUtilities", ...frameworks]);
const stubs = (syntaxTree(["-"], headers.map((name) => `#import <${name}>\n`).join("")).inner ?? []).filter(
  (node) => !node.isImplicit,
);

/** Variadic and inline functions, which the typings leave out. */
const untyped = ["NSLog", "dispatch_get_main_queue"];
/** The typings' mark for what is to be deprecated in no version yet. */
const notYet = 100000;

const kinds: [RegExp, string][] = [
  [/\(\^|^dispatch_block_t/, "block"],
  [/\*.*\*$|^void \*|^ObjectType .*\*$/, "pointer"],
  [/^(NSString|NSNotificationName|SEL)\b/, "string"],
  [/^(NSNumber|NSU?Integer|int|double)\b/, "number"],
  [/^BOOL/, "boolean"],
  [/^id<NSObject>/, "NSObjectProtocol"],
  [/^(id|ObjectType|KeyType)$/, "any"],
  [/^Class/, "typeof"],
  [/^dispatch_queue_t/, "NSObject"],
];

/** A C type as the typings spell it. */
function kindOf(type: CType | undefined): string {
  const name = (type?.qualType ?? "").replaceAll(/const|__strong|__weak|__autoreleasing|__unsafe_unretained/g, "").trim();
  const plain = name.replace(/(?<!^id)<.*>/, "");
  return kinds.find(([pattern]) => pattern.test(plain))?.[1] ?? `${/^(?:id<)?(\w+)/.exec(plain)?.[1]}`;
}

function find(declarations: Map<string, Declaration>, name: string | undefined): Declaration {
  const declaration = declarations.get(name ?? "");
  assert.ok(declaration, `the SDK has no ${name}`);
  assert.ok(declaration.since <= Number(minimumVersion), `${name} needs iOS ${declaration.since}`);
  assert.ok(declaration.deprecated >= notYet, `${name} is deprecated since iOS ${declaration.deprecated}`);
  return declaration;
}

const parameterKinds = (node: Node): string[] => children(node, "ParmVarDecl").map(({ type }) => kindOf(type));

function ancestors(name: string): string[] {
  const parent = / extends (\w+)/.exec(real.get(name)?.text ?? "")?.[1];
  return parent ? [parent, ...ancestors(parent)] : [];
}

function checkMembers(stub: Node, { members }: Declaration): void {
  for (const method of children(stub, "ObjCMethodDecl").filter((node) => !node.isImplicit)) {
    const name = method.name?.replaceAll(/:(\w?)/g, (_, initial: string) => initial.toUpperCase());
    const result = kindOf(method.returnType).replace("instancetype", method.instance ? "this" : `${stub.name}`);
    const found = kindsOf(find(members, method.instance ? name : `static ${name}`));
    assert.deepEqual([...parameterKinds(method), result], found, name);
  }
  for (const property of children(stub, "ObjCPropertyDecl")) {
    const found = find(members, property.class ? `static ${property.name}` : property.name);
    assert.deepEqual([kindOf(property.type)], kindsOf(found), property.name);
    assert.equal(property.readonly ?? false, found.text.includes("readonly "), `${property.name} is read-only`);
  }
}

function checkClass(stub: Node): void {
  checkMembers(stub, find(real, stub.name));
  if (stub.super?.name) assert.ok(ancestors(`${stub.name}`).includes(stub.super.name), `extends ${stub.super.name}`);
}

function checkProtocol(stub: Node): void {
  const spelling = (name?: string) => (name === "NSObject" ? "NSObjectProtocol" : name);
  const found = find(real, `interface ${spelling(stub.name)}`);
  checkMembers(stub, found);
  for (const { name } of stub.protocols ?? []) assert.match(found.text, new RegExp(` ${spelling(name)}\\b`));
}

function checkEnum(stub: Node): void {
  for (const constant of children(stub, "EnumConstantDecl")) {
    if (!stub.name) {
      assert.deepEqual(kindsOf(find(real, constant.name)), ["number"]);
      continue;
    }
    // The typings drop the start that a constant's name shares with its type's.
    const { members } = find(real, stub.name);
    const name = [...members.keys()].find((rest) => {
      const start = constant.name?.slice(0, -rest.length) ?? "";
      return start + rest === constant.name && stub.name?.startsWith(start);
    });
    const value = walk(constant).find((node) => node.value !== undefined)?.value;
    assert.match(find(members, name ?? constant.name).text, new RegExp(`= ${value},?$`));
  }
}

function checkStruct(stub: Node): void {
  const fields = children(stub, "FieldDecl").map(({ name }) => name);
  assert.deepEqual(fields, [...find(real, `interface ${stub.name}`).members.keys()]);
}

function checkVariable(stub: Node): void {
  assert.deepEqual([kindOf(stub.type)], kindsOf(find(real, stub.name)));
}

function checkFunction(stub: Node): void {
  assert.deepEqual(parameterKinds(stub), kindsOf(find(real, stub.name)).slice(0, -1));
}

const checks = new Map([
  ["ObjCInterfaceDecl", checkClass],
  ["ObjCProtocolDecl", checkProtocol],
  ["EnumDecl", checkEnum],
  ["RecordDecl", checkStruct],
  ["VarDecl", checkVariable],
  ["FunctionDecl", checkFunction],
]);

// The typings have no typedefs. A name may be declared ahead of its definition: one test takes both.
const definitions = stubs.filter((node) => node.kind !== "TypedefDecl" && !untyped.includes(node.name ?? ""));
for (const name of new Set(definitions.map((node) => node.name))) {
  test(`${name ?? "each unnamed enumeration"} is as the SDK declares it`, () => {
    for (const stub of definitions.filter((node) => node.name === name)) {
      const check = checks.get(stub.kind ?? "");
      assert.ok(check, `nothing checks a ${stub.kind}`);
      check(stub);
    }
  });
}
