// What the language and WebGL provide, read from TypeScript's own declarations. They are the same on every machine,
// which the running Node's prototypes are not.

import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Each interface's members, with the value of those that are a number. */
let interfaces: Map<string, Map<string, number | undefined>> | undefined;

const folder = dirname(createRequire(import.meta.url).resolve('typescript'));

const declarationFiles = (): string[] => readdirSync(folder).filter(name => /^lib\.(es.*|dom)\.d\.ts$/.test(name));

const readInterfaces = (): NonNullable<typeof interfaces> => {
  const found: typeof interfaces = new Map();
  for (const file of declarationFiles()) {
    const declaration =
      file === 'lib.dom.d.ts'
        ? /^()interface (WebGL2?RenderingContext)\w*.*\{\r?$([\s\S]*?)^\}/gm
        : /^( *)interface (\w+).*\{\r?$([\s\S]*?)^\1\}/gm;
    for (const [, , name, body] of readFileSync(join(folder, file), 'latin1').matchAll(declaration)) {
      const members = found.get(name) ?? new Map();
      found.set(name, members);
      for (const [, key, value] of body.matchAll(/^ +(?:readonly )?(\w+)(?:: (-?\d\w*);|\??[:(<])/gm)) {
        members.set(key, value ? Number(value) : undefined);
      }
    }
  }
  return found;
};

const membersOf = (type: string): Map<string, number | undefined> | undefined =>
  (interfaces ??= readInterfaces()).get(type);

const INTERFACES: Record<string, string[]> = {
  array: ['Array'],
  numbers: ['Float32Array', 'Uint8Array'],
  map: ['Map'],
  set: ['Set'],
  promise: ['Promise'],
  iterator: ['Generator', 'IteratorObject'],
  function: ['Function'],
  string: ['String'],
  number: ['Number'],
  symbol: ['Symbol'],
  statics: ['ObjectConstructor'],
  webgl: ['WebGLRenderingContext'],
  webgl2: ['WebGLRenderingContext', 'WebGL2RenderingContext'],
};

/** Whether every value of this kind has the property. */
export const isBuiltIn = (kind: string, name: string): boolean =>
  name in Object.prototype || !!INTERFACES[kind]?.some(type => membersOf(type)?.has(name));

/** Makes a test of whether `pattern` finds a name anywhere in the declarations. */
const createNameTest = (pattern: RegExp): ((name: string) => boolean) => {
  let names: Set<string> | undefined;
  const findIn = (file: string): string[] =>
    [...readFileSync(join(folder, file), 'latin1').matchAll(pattern)].map(([, name]) => name);
  return name => (names ??= new Set(declarationFiles().flatMap(findIn))).has(name);
};

/** Any other global is an element's id, comes from a script that is not part of the program, or is missing. */
export const isStandardGlobal = createNameTest(/^declare \w+ (\w+)/gm);

export const isStandardMethod = createNameTest(/^ +(\w+)[(<]/gm);

export const webglConstant = (kind: string, name: string): number | undefined =>
  INTERFACES[kind].map(type => membersOf(type)?.get(name)).find(value => value !== undefined);
