// Reads Swift with tree-sitter, which knows its syntax and nothing of its types.
import swift from "@ast-grep/lang-swift";
import { parse, registerDynamicLanguage, type SgNode } from "@ast-grep/napi";
import { read } from "./files.js";

registerDynamicLanguage({ swift });

export const parseSwift = (file: string): SgNode => parse("swift", read(file)).root();

export const descendants = (node: SgNode): SgNode[] => [node, ...node.children().flatMap(descendants)];

export const ofKind = (nodes: SgNode[], kind: string): SgNode[] => nodes.filter((node) => node.kind() === kind);

const childText = (node: SgNode, kind: string): string => ofKind(node.children(), kind)[0]?.text() ?? "";

const bridged = new Map([["String", "NSString *"]]);

/** The name in a public declaration's `@objc(…)`. */
function exportedName(declaration: SgNode): string | undefined {
  const modifiers = childText(declaration, "modifiers");
  return /\bpublic\b/.test(modifiers) ? /@objc\((.+?)\)/.exec(modifiers)?.[1] : undefined;
}

function method(declaration: SgNode, selector: string): string {
  const parameters = ofKind(declaration.children(), "parameter").map((parameter) => {
    const type = bridged.get(childText(parameter, "user_type"));
    if (!type) throw new Error(`${selector}: no Objective-C type is listed for ${parameter.text()}`);
    return type;
  });
  if (selector.split(":").length - 1 !== parameters.length) {
    throw new Error(`${selector} does not take ${parameters.length} arguments`);
  }
  if (declaration.children().some((child) => ["->", "async", "throws"].includes(child.text()))) {
    throw new Error(`${selector}: only plain methods without a result are translated`);
  }
  let index = 0;
  return `- (void)${selector.replaceAll(":", () => `:(${parameters[index]})argument${index++} `)};`;
}

/** What the Swift compiler would write of a file into the app's -Swift.h header. */
export function objectiveCInterface(file: SgNode): string {
  return ofKind(file.children(), "class_declaration")
    .filter(exportedName)
    .flatMap((type) => [
      `@interface ${exportedName(type)} : ${childText(type, "inheritance_specifier")}`,
      ...ofKind(descendants(type), "function_declaration").flatMap((declaration) => {
        const selector = exportedName(declaration);
        return selector ? [method(declaration, selector)] : [];
      }),
      "@end\n",
    ])
    .join("\n");
}
