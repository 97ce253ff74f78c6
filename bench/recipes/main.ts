// Are SVG recipes smaller as template strings, or as calls to typed helper functions? This builds Keep as it is, then
// with every element of its recipes and of the engine's rewritten as a call, and compares the two zips.
// The helper builds are only weighed, never run.

import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { buildProject } from '../../tools/build/project.ts';

const RECIPE_FILES = ['relief', 'materials', 'heights', 'lettering', 'skies']
  .map(name => `src/engine/texture/${name}.ts`)
  .concat('src/materials.ts');

type Style = 'strings' | 'options' | 'positions';

const TOKEN = /<(\w+)((?:\s+[\w-]+="[^"]*")*)\s*(\/?)>|<\/\w+>|\uE000(\d+)\uE001/g;
const HOLE = /\uE000(\d+)\uE001/g;

/** For each element, its attributes in the order first met, which become its helper's parameters. */
const parameters = new Map<string, string[]>();

const toCall = (style: Style, name: string, values: Map<string, string>): string => {
  const known = parameters.get(name) ?? [];
  parameters.set(name, known);
  for (const key of values.keys()) if (!known.includes(key)) known.push(key);
  if (style === 'options') return `helpers.${name}({${[...values].map(([key, value]) => `"${key}":${value}`)}},[`;
  const last = Math.max(...[...values.keys()].map(key => known.indexOf(key)));
  return `helpers.${name}([${known.slice(0, last + 1).map(key => values.get(key) ?? '')}],[`;
};

const toCalls = (style: Style, markup: string, holes: string[]): string => {
  const toValue = (text: string): string =>
    /^-?[\d.]+$/.test(text)
      ? text
      : /^\uE000\d+\uE001$/.test(text)
        ? holes[Number(text.slice(1, -1))]
        : `\`${text.replace(HOLE, (_, hole) => `\${${holes[hole]}}`).replace(/\b0\./g, '.')}\``;
  const parts = [...markup.matchAll(TOKEN)].map(([, name, attributes, closed, hole]) => {
    if (!name) return hole ? `${holes[Number(hole)]},` : ']),';
    const pairs = [...attributes.matchAll(/([\w-]+)="([^"]*)"/g)];
    return toCall(style, name, new Map(pairs.map(([, key, text]) => [key, toValue(text)]))) + (closed ? ']),' : '');
  });
  return `[${parts.join('')}].join('')`;
};

const rewrite = (style: Style, text: string): string => {
  const source = ts.createSourceFile('recipe.ts', text, ts.ScriptTarget.Latest, true);
  const print = (node: ts.Node): string => {
    if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === 'svg') {
      const { template } = node;
      if (!ts.isTemplateExpression(template)) return toCalls(style, template.text, []);
      const spans = template.templateSpans;
      const markup = template.head.text + spans.map((span, hole) => `\uE000${hole}\uE001${span.literal.text}`).join('');
      return toCalls(
        style,
        markup,
        spans.map(span => print(span.expression)),
      );
    }
    let printed = '';
    let at = node.getStart();
    node.forEachChild(child => {
      printed += text.slice(at, child.getStart()) + print(child);
      at = child.getEnd();
    });
    return printed + text.slice(at, node.getEnd());
  };
  return print(source);
};

const helpersFor = (style: Style): string =>
  style === 'options'
    ? `const element = (name, values, children) => \`<\${name} \${Object.entries(values).map(([key, value]) => \`\${key}="\${value}"\`).join(' ')}>\${children.join('')}</\${name}>\`;\n` +
      [...parameters.keys()]
        .map(name => `export const ${name} = (values, children) => element('${name}', values, children);`)
        .join('\n')
    : `const element = (name, keys, values, children) => \`<\${name} \${values.map((value, at) => \`\${keys[at]}="\${value}"\`).join(' ')}>\${children.join('')}</\${name}>\`;\n` +
      [...parameters]
        .map(
          ([name, keys]) =>
            `export const ${name} = (values, children) => element('${name}', ${JSON.stringify(keys)}, values, children);`,
        )
        .join('\n');

const zipBytes = async (style: Style): Promise<number> => {
  const folder = mkdtempSync(join(tmpdir(), 'pinch3d-bench-'));
  const edit = (file: string, change: (text: string) => string): void =>
    writeFileSync(join(folder, file), `// @ts-nocheck\n${change(readFileSync(join(folder, file), 'utf8'))}`);
  try {
    for (const part of ['src', 'index.html']) cpSync(join('games/keep', part), join(folder, part), { recursive: true });
    // The game is given its own copy of the engine's recipes, and the rest of the engine as usual.
    cpSync('engine/texture', join(folder, 'src/engine/texture'), { recursive: true });
    parameters.clear();
    for (const file of [...RECIPE_FILES, 'src/engine/texture/rasterize.ts'])
      edit(file, text =>
        text.replace(/import \{[^}]*\} from '\.\.\/.*/g, line =>
          line.replace(/'.*'/, "'pinch3d'").replace('check, ', ''),
        ),
      );
    for (const file of ['src/materials.ts', 'src/main.ts', 'src/props.ts'])
      edit(file, text => text.replace("'pinch3d'", "'./own.ts'"));
    const own = readFileSync('engine/texture/index.ts', 'utf8').match(
      /.*\/(relief|materials|heights|lettering|skies|rasterize)\.ts';/g,
    )!;
    writeFileSync(
      join(folder, 'src/own.ts'),
      `export * from 'pinch3d';\n${own.join('\n').replaceAll("'./", "'./engine/texture/")}`,
    );
    if (style !== 'strings') {
      for (const file of RECIPE_FILES)
        edit(
          file,
          text =>
            `import * as helpers from '${file.includes('engine') ? '../..' : '.'}/helpers.ts';\n${rewrite(style, text)}`,
        );
      writeFileSync(join(folder, 'src/helpers.ts'), `// @ts-nocheck\n${helpersFor(style)}`);
    }
    return (await buildProject(folder, { write: false, budget: Infinity })).zipBytes;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
};

const LABELS: Record<Style, string> = {
  strings: 'Template strings',
  options: 'A helper to an element, with named attributes',
  positions: 'A helper to an element, with attributes by position',
};
const chosen = process.argv.slice(2) as Style[];
for (const style of chosen.length ? chosen : (Object.keys(LABELS) as Style[]))
  console.log(`| ${LABELS[style]} | ${await zipBytes(style)} |`);
