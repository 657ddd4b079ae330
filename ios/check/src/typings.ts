// Reads @nativescript/types-ios, which is generated from the real SDK's headers, one declaration to a line.
import { check, read } from "./files.js";

export interface Declaration {
  /** The line itself, without its indentation. */
  text: string;
  since: number;
  deprecated: number;
  /** By name, with "static " before that of a class member. */
  members: Map<string, Declaration>;
}

const topLevel = /^(?:declare (?:const enum|class|const|var|function)|(interface)) (\w+)/;
const member = /^\t(static )?(?:readonly )?(\w+)/;

/** Top-level declarations by name, with "interface " before that of a protocol or a struct. */
export function readTypings(frameworks: string[]): Map<string, Declaration> {
  const declarations = new Map<string, Declaration>();
  for (const framework of frameworks) {
    const path = `node_modules/@nativescript/types-ios/lib/ios/objc-x86_64/objc!${framework}.d.ts`;
    // The typings rename UIEvent, which is also a browser's.
    const file = read(check, path).replaceAll("_UIEvent", "UIEvent");
    let owner: Declaration | undefined;
    let availability = { since: 0, deprecated: Infinity };
    for (const line of file.split("\n")) {
      const tag = /@(since|deprecated) (\d+(?:\.\d+)?)/.exec(line);
      if (tag) availability = { ...availability, [tag[1] as string]: Number(tag[2]) };
      const top = topLevel.exec(line);
      const match = top ?? member.exec(line);
      if (!match) continue;
      const declaration = { text: line.trim(), ...availability, members: new Map() };
      const key = match[1] ? `${match[1].trim()} ${match[2]}` : `${match[2]}`;
      availability = { since: 0, deprecated: Infinity };
      if (top) declarations.set(key, (owner = declaration));
      else owner?.members.set(key, declaration);
    }
  }
  return declarations;
}

/** The kinds of a declaration's parameters, then that of its result or value. */
export function kindsOf({ text }: Declaration): string[] {
  const flat = text.replaceAll(/: \([^()]*\) =>/g, ": block").replaceAll(/\/\*.*?\*\/|\/\/.*/g, "");
  return [...flat.matchAll(/: (\w+)/g)].map(([, kind]) => (kind === "interop" ? "pointer" : `${kind}`));
}
