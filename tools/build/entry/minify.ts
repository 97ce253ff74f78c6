// Takes out white space and comments, and shortens local names, where nothing could notice. Terser prints the code,
// with its optimiser off. Global names stay, since markup and other scripts may use them.

import { type DefaultTreeAdapterTypes as Html, parse, serialize } from 'parse5';
import { minify } from 'terser';
import {
  applyEdits,
  attribute,
  type Edit,
  type Element,
  elementsOf,
  hasAttribute,
  replaceElement,
  textOf,
} from '../../compile/elements.ts';
import { mangleCautiously } from '../../compile/mangle.ts';
import { minifyHtml } from '../../compile/markup/page.ts';
import { findNamingVariables } from '../../compile/passes/function-names.ts';
import { contains, type Node, nameOf, type Program, walk } from '../../compile/syntax/tree.ts';
import { isAscii } from '../../pack/plain-page.ts';
import { charsetOf } from './encoding.ts';
import { variablesOf } from './globals.ts';
import { type Draft, isHtml, parseCode, replaceContent, scriptsOf } from './scripts.ts';
import { minifySheet } from './sheets.ts';
import { fitForPage } from './spelling.ts';
import type { Survey } from './survey.ts';

/** Ways to run text as code, which a function's text may be on its way to. */
const RUNS_TEXT =
  /\beval\b|\bFunction\s*(\((?!\s*["']return this["']\s*\))|\.prototype\.toString)|\b(Worker|[wW]orklet)\b[\s\S]*\b(Blob|data:)|\b(Blob|data:)[\s\S]*(Worker|[wW]orklet)\b|["'`]script["'`]/;
const CUTS_TEXT = /^(slice|substr|substring|match|matchAll|replace|replaceAll|split|indexOf|includes)$/;

const isFunction = (node: Node | null | undefined): boolean => /Function|^Class(Ex|De)/.test(node?.type ?? '');

/** The values that a node turns into text. */
const stringified = (node: Node): Node[] => {
  if (node.type === 'TemplateLiteral') return node.expressions;
  if (node.type === 'BinaryExpression' && node.operator === '+') {
    const isText = (side: Node): boolean =>
      side.type === 'TemplateLiteral' || (side.type === 'Literal' && typeof side.value === 'string');
    return [...(isText(node.left) ? [node.right] : []), ...(isText(node.right) ? [node.left] : [])];
  }
  if (node.type !== 'CallExpression') return [];
  const { callee } = node;
  if (callee.type === 'Identifier' && callee.name === 'String') return node.arguments;
  return callee.type === 'MemberExpression' && nameOf(callee) === 'toString' && !node.arguments.length
    ? [callee.object]
    : [];
};

/** Whether the code may read the text of one of its functions. */
export const readsFunctions = (text: string, programs: Program[]): boolean => {
  if (RUNS_TEXT.test(text)) return true;
  // A regular expression reads a function as text, and one that holds only a comment is there to be read.
  const isNote = (node: Node): boolean =>
    'params' in node &&
    'body' in node.body &&
    !(node.body.body as Node[]).length &&
    node.body.end - node.body.start > 6;
  if (/\.(exec|match)\b/.test(text) && programs.some(program => contains(program, isNote))) return true;
  const functions = new Set(programs.flatMap(findNamingVariables));
  const methods = new Set<string | undefined>();
  for (const program of programs) {
    walk(program, node => {
      if (/^(Function|Class)Declaration$/.test(node.type) && 'id' in node && node.id?.type === 'Identifier')
        functions.add(node.id.name);
      if ('key' in node && 'computed' in node && isFunction(node.value)) methods.add(nameOf(node));
    });
  }
  return programs.some(program => {
    const variableOf = variablesOf(program);
    const mayBeFunction = (node: Node, isCut: boolean): boolean => {
      if (node.type === 'MemberExpression') return isCut && !node.computed && methods.has(nameOf(node));
      if (node.type !== 'Identifier') return isFunction(node);
      const definitions = variableOf.get(node)?.defs;
      if (!definitions) return functions.has(node.name);
      return definitions.some(({ type, node }) =>
        type === 'Parameter'
          ? isCut
          : isFunction(node.type === 'VariableDeclarator' ? (node.init as Node) : (node as Node)),
      );
    };
    return contains(program, node => {
      // Digits are split one from another, and a function's text is not.
      const cut =
        node.type === 'CallExpression' &&
        node.callee.type === 'MemberExpression' &&
        CUTS_TEXT.test(nameOf(node.callee) ?? '') &&
        !node.arguments.some(each => each.type === 'Literal' && each.value === '')
          ? stringified(node.callee.object)
          : [];
      return (
        cut.some(value => mayBeFunction(value, true)) || stringified(node).some(value => mayBeFunction(value, false))
      );
    });
  });
};

export const asksNames = ({ text, hasLibraries }: Survey): boolean =>
  hasLibraries || /\.\s*name\b|["'`]name["'`]|[{,]\s*name\s*[,}:=]|\.stack\b/.test(text);

const minifyScript = async (
  code: string,
  program: Program,
  draft: Draft,
  survey: Survey,
): Promise<string | undefined> => {
  const isModule = program.sourceType === 'module';
  // Where the encoding is open, a character and its escape may differ, and Terser keeps only one of the two.
  const isAsTyped = !draft.encoding && !isAscii(code);
  if (isAsTyped && /\\(u|x[89a-f]|[23][0-7]{2})/i.test(code)) return undefined;
  const cautious = mangleCautiously(program);
  const keepsNames = asksNames(survey);
  const reserved = [
    ...((typeof cautious === 'object' && cautious.reserved) || []),
    ...(keepsNames ? findNamingVariables(program) : []),
  ];
  const result = await minify(code, {
    module: isModule,
    ecma: 2020,
    compress: false,
    keep_classnames: keepsNames,
    keep_fnames: keepsNames,
    mangle: cautious && { reserved },
    format: { comments: false, wrap_func_args: false, ascii_only: !isAsTyped, shebang: false },
  }).catch(() => undefined);
  const minified = result?.code?.replace(/;$/, '');
  return minified !== undefined && parseCode(minified, isModule) ? fitForPage(minified, isModule) : undefined;
};

export const minifyScripts = async (draft: Draft, survey: Survey): Promise<Draft> => {
  const scripts = scriptsOf(draft).map(script => ({
    ...script,
    program: parseCode(script.code ?? '', script.isModule),
  }));
  const programs = scripts.flatMap(({ program }) => program ?? []);
  if (survey.isOpaque || (survey.findsScripts && survey.readsText) || readsFunctions(survey.text, programs))
    return draft;
  const edits: Edit[] = [];
  for (const { element, code, program } of scripts) {
    const isRead = survey.readsText && (hasAttribute(element, 'id') || hasAttribute(element, 'class'));
    if (!program || hasAttribute(element, 'src') || isRead) continue;
    const minified = await minifyScript(code!, program, draft, survey);
    if (minified !== undefined) edits.push(replaceContent(element, minified));
  }
  return { ...draft, text: applyEdits(draft.text, edits) };
};

const isPlainSheet = (element: Element): boolean =>
  element.tagName === 'style' &&
  isHtml(element) &&
  !!element.sourceCodeLocation?.endTag &&
  element.attrs.every(({ name }) => name === 'media' || (name === 'type' && attribute(element, name) === 'text/css'));

/** Drops what the parser would supply by itself, and keeps each cut only if the document stays the same. */
const dropImplied = (markup: string): string => {
  const outline = (text: string): string => {
    const document: Html.Document = parse(text);
    return document.mode + serialize(document);
  };
  const wanted = outline(markup);
  return [/<\/html>/i, /<\/body>/i, /<\/head>/i, /<html>/i, /<head>/i, /<body>/i].reduce((text, tag) => {
    const shorter = text.replace(tag, '');
    return outline(shorter) === wanted ? shorter : text;
  }, markup);
};

export const minifyMarkup = (draft: Draft, survey: Survey): Draft => {
  if (survey.findsScripts && survey.findsSheets) return draft;
  const elements = elementsOf(draft.text);
  const scripts = scriptsOf(draft, elements);
  let token = 'pinch3d_script';
  while (draft.text.includes(token)) token += '_';
  const inline = scripts.filter(({ element }) => !hasAttribute(element, 'src'));
  const markup = applyEdits(draft.text, [
    ...inline.map(({ element }, index) => replaceContent(element, `${token}${index};`)),
    ...(survey.findsSheets ? [] : elements.filter(isPlainSheet)).map(element =>
      replaceContent(element, minifySheet(textOf(element))),
    ),
    // The packed page declares its encoding by itself.
    ...(/["'`]meta\b/.test(survey.text) ? [] : elements.filter(charsetOf)).map(element => replaceElement(element, '')),
  ]);
  // The markup's minifier takes one program, and only reads it.
  const program = inline.map(({ code }) => `(async()=>{${code}\n})()`).join(';');
  const canMinify = !survey.hasLibraries && parseCode(program, false);
  const text = dropImplied(canMinify ? minifyHtml(markup, program) : markup);
  return { ...draft, text: text.replace(new RegExp(`${token}(\\d+);`, 'g'), (_, index) => inline[index].code!) };
};
