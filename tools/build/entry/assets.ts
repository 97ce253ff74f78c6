// Moves a file into the page as a `data:` address, where every use of its name is known to be a plain load and the
// packer codes it in fewer bytes than the zip does.

import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { applyEdits, attribute, type Edit, type Element, elementsOf, hasAttribute } from '../../compile/elements.ts';
import { type Node, nameOf, type Program, walk } from '../../compile/syntax/tree.ts';
import { estimateModelPage } from '../../pack/model-page.ts';
import { isAscii } from '../../pack/plain-page.ts';
import { LIGHT_MODELS } from '../../pack/presets.ts';
import { variablesOf } from './globals.ts';
import { textOfFiles } from './layout.ts';
import { isScriptName, mayAskFor, names, resolveName } from './names.ts';
import { shrinkPng } from './png.ts';
import { type Draft, isHtml, parseCode, scriptsOf } from './scripts.ts';
import { addressesIn } from './sheets.ts';
import { stringLiteral } from './spelling.ts';
import { type Survey, surveyPage } from './survey.ts';

/** A place that names a file, and what to put there instead, if this file can be given that way. */
interface Use extends Omit<Edit, 'text'> {
  address: string;
  spell: (name: string, content: Uint8Array) => string | undefined;
}

const MEDIA_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.avif': 'image/avif',
  '.bmp': 'image/bmp',
  '.ico': 'image/x-icon',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
  '.woff': 'font/woff',
  '.ttf': 'font/ttf',
};
const DATA_TYPES: Record<string, string> = { ...MEDIA_TYPES, '.json': 'application/json', '.wasm': 'application/wasm' };
/** The two headers of a file in a zip, each of which also holds its name. */
const HEADER_BYTES = 76;
const READS_ADDRESSES = /\.\s*(src|currentSrc)\b(?!\s*=[^=])|["'`]src["'`]|[{,]\s*src\s*[,}]|\[src\b/;
const READS_STYLES =
  /\.\s*(background\w*|cssText|cursor|content)\b(?!\s*=[^=])[\s\S]*getComputedStyle|getComputedStyle[\s\S]*\.\s*background(Image)?\b(?!\s*=[^=])/;
const KNOWS_ITS_ADDRESS =
  /\b(importScripts|import|fetch|XMLHttpRequest|location|Worker|Request|WebSocket|EventSource|caches)\b/;

const dataAddress = (
  types: Record<string, string>,
  name: string,
  content: Uint8Array,
  otherwise?: string,
): string | undefined => {
  const type = types[posix.extname(name).toLowerCase()] ?? otherwise;
  if (type === undefined) return undefined;
  const bytes = Buffer.from(content);
  if (!isUtf8(bytes) || bytes.includes(0)) return `data:${type};base64,${bytes.toString('base64')}`;
  // An address loses its tabs and line breaks, and the spaces at its end.
  return `data:${type},${bytes.toString().replace(/[^ -~]+|[%#\\]|<(?=\/s|!--)| $/gi, encodeURIComponent)}`;
};

const cssString = (text: string): string => (text.includes("'") ? `"${text.replaceAll('"', '%22')}"` : `'${text}'`);

const usesInMarkup = (draft: Draft, element: Element, survey: Survey): Use[] => {
  const { startTag, endTag, attrs } = element.sourceCodeLocation ?? {};
  if (!isHtml(element) || !startTag) return [];
  if (
    element.tagName === 'style' &&
    endTag &&
    !survey.findsSheets &&
    !hasAttribute(element, 'id') &&
    !READS_STYLES.test(survey.text)
  ) {
    const offset = startTag.endOffset;
    return addressesIn(draft.text.slice(offset, endTag.startOffset))
      .filter(({ isImport }) => !isImport)
      .map(({ start, end, address }) => ({
        start: start + offset,
        end: end + offset,
        address,
        spell: (name, content) => {
          const data = dataAddress(MEDIA_TYPES, name, content);
          return data && `url(${cssString(data)})`;
        },
      }));
  }
  const isIcon =
    element.tagName === 'link' && /^(shortcut )?icon$/i.test(attribute(element, 'rel') ?? '') && !survey.findsSheets;
  const key = isIcon ? 'href' : element.tagName === 'img' && !READS_ADDRESSES.test(survey.text) ? 'src' : '';
  if (!attrs?.[key]) return [];
  const spell: Use['spell'] = (name, content) => {
    const data = dataAddress(MEDIA_TYPES, name, content);
    return data && `${key}=${cssString(data.replaceAll('&', '%26'))}`;
  };
  return [{ start: attrs[key].startOffset, end: attrs[key].endOffset, address: attribute(element, key)!, spell }];
};

const usesInScript = (program: Program, offset: number, survey: Survey): Use[] => {
  const variables = variablesOf(program);
  const parents = new Map<unknown, Node | undefined>();
  walk(program, (node, parent) => void parents.set(node, parent));
  const isBuiltIn = (node: Node, name: string): boolean =>
    node.type === 'Identifier' &&
    node.name === name &&
    !variables.get(node) &&
    !new RegExp(`\\b${name}\\s*=[^=]|function ${name}\\b`).test(survey.text);

  /** What the value of a node is used for, if it has one use. It is followed through a variable or a parameter. */
  const purposeOf = (node: Node, steps = 3): string | undefined => {
    const parent = parents.get(node)!;
    const follow = (identifier: Node): string | undefined => {
      const variable = [...variables.values()].find(each => each?.identifiers.includes(identifier as never));
      // Other scripts and markup can read what a classic script declares at its top.
      if (!steps || !variable || (variable.scope.block === (program as unknown) && program.sourceType !== 'module'))
        return undefined;
      const purposes = new Set(
        variable.references.filter(use => use.isRead()).map(use => purposeOf(use.identifier as Node, steps - 1)),
      );
      return purposes.size === 1 ? [...purposes][0] : undefined;
    };
    if (parent.type === 'VariableDeclarator') return follow(parent.id);
    if (parent.type === 'AssignmentExpression') {
      const isSource =
        parent.operator === '=' &&
        parent.right === node &&
        parent.left.type === 'MemberExpression' &&
        nameOf(parent.left) === 'src';
      const isDropped = /^(ExpressionStatement|SequenceExpression)$/.test(parents.get(parent)!.type);
      return isSource && isDropped && !READS_ADDRESSES.test(survey.text) ? 'picture' : undefined;
    }
    if (!('arguments' in parent) || parent.arguments.some(({ type }) => type === 'SpreadElement')) return undefined;
    const isOnly = parent.arguments.length === 1 && parent.arguments[0] === node;
    if (isOnly && isBuiltIn(parent.callee, 'fetch'))
      return /\.\s*(url|headers)\b/.test(survey.text) ? undefined : 'data';
    if (isOnly && isBuiltIn(parent.callee, 'Worker')) return 'worker';
    const callee = variables.get(parent.callee);
    if (callee?.defs.length !== 1 || callee.references.some(use => use.isWrite() && !use.init)) return undefined;
    const definition = callee.defs[0].node as Node;
    const func =
      callee.defs[0].type === 'Parameter'
        ? undefined
        : definition.type === 'VariableDeclarator' && definition.id.type === 'Identifier'
          ? definition.init
          : definition;
    const parameter = func && 'params' in func ? func.params[parent.arguments.indexOf(node as never)] : undefined;
    return parameter && !/\b(arguments|eval|with)\b/.test(survey.text) ? follow(parameter) : undefined;
  };

  const spellers: Record<string, (name: string, content: Uint8Array) => string | undefined> = {
    picture: (name, content) => {
      const data = dataAddress(MEDIA_TYPES, name, content);
      return data && stringLiteral(data);
    },
    data: (name, content) => stringLiteral(dataAddress(DATA_TYPES, name, content, '')!),
    worker: (name, content) => {
      const code = Buffer.from(content).toString();
      if (!isScriptName(name) || !isUtf8(content) || KNOWS_ITS_ADDRESS.test(code)) return undefined;
      return `URL.createObjectURL(new Blob([${stringLiteral(code)}],{type:"text/javascript"}))`;
    },
  };
  return [...parents.keys()].flatMap((key): Use[] => {
    const node = key as Node;
    const address =
      node.type === 'Literal'
        ? node.value
        : node.type === 'TemplateLiteral' && !node.expressions.length && node.quasis[0].value.cooked;
    if (typeof address !== 'string' || !/^[^\n]{1,200}\.\w+$/.test(address)) return [];
    const spell: Use['spell'] = (name, content) => {
      const purpose = purposeOf(node);
      return purpose === 'worker' && /\bURL\s*=[^=]/.test(survey.text)
        ? undefined
        : spellers[purpose ?? '']?.(name, content);
    };
    return [{ start: node.start + offset, end: node.end + offset, address, spell }];
  });
};

const isWorthEmbedding = (name: string, content: Uint8Array, edits: Edit[]): boolean => {
  const cost = (text: string): number => estimateModelPage(text, LIGHT_MODELS[0]);
  const asFile =
    Math.min(content.length, deflateRawSync(content, { level: 9 }).length) + HEADER_BYTES + 3 * name.length;
  const text = edits.map(edit => edit.text).join('');
  // Base 64 costs at least its six bits a character.
  return !(text.includes(';base64,') && text.length * 0.5 > asFile) && cost(text) - cost(' ') < asFile;
};

export const embedFiles = (draft: Draft, survey: Survey): Draft => {
  if (survey.isOpaque || !draft.files.size) return draft;
  const elements = elementsOf(draft.text);
  const readsScripts = survey.findsScripts && survey.readsText;
  const uses = [
    ...elements.flatMap(element => usesInMarkup(draft, element, survey)),
    ...scriptsOf(draft, elements).flatMap(({ element, isModule }) => {
      const { startTag, endTag } = element.sourceCodeLocation!;
      const program = parseCode(draft.text.slice(startTag!.endOffset, endTag!.startOffset), isModule);
      const isRead = readsScripts || hasAttribute(element, 'id') || hasAttribute(element, 'src');
      return program && !isRead ? usesInScript(program, startTag!.endOffset, survey) : [];
    }),
  ].filter(({ address }) => isAscii(address) && !/[#?\\]/.test(address));

  const files = new Map(draft.files);
  const edits: Edit[] = [];
  for (const [name, content] of draft.files) {
    const own = uses.filter(({ address }) => resolveName(address, draft.name) === name);
    const spelled = own.flatMap(({ start, end, spell }) => {
      const text = spell(name, content);
      return text === undefined ? [] : [{ start, end, text }];
    });
    if (!own.length || spelled.length < own.length) continue;
    const blanked = applyEdits(
      draft.text,
      own.map(use => ({ ...use, text: ' x ' })),
    );
    const rest = [
      surveyPage({ ...draft, text: blanked }, false).text,
      ...scriptsOf({ ...draft, text: blanked }).map(({ element }) => attribute(element, 'src')),
    ].join('\n');
    const isWanted =
      mayAskFor(rest, name) ||
      names(
        textOfFiles(draft.files, other => other === name),
        name,
      );
    if (isWanted || !isWorthEmbedding(name, content, spelled)) continue;
    files.delete(name);
    edits.push(...spelled);
  }
  return { ...draft, files, text: applyEdits(draft.text, edits) };
};

/** Recompresses the PNGs that the page spells out, each of which must be a whole string or `url()`. */
export const shrinkEmbeddedPngs = async (draft: Draft, survey: Survey): Promise<Draft> => {
  if (survey.readsBytes || /\batob\b|fromBase64/.test(survey.text)) return draft;
  const edits: Edit[] = [];
  for (const { 0: digits, index } of draft.text.matchAll(/(?<=data:image\/png;base64,)[\w+/]+=*(?=\\?["'`)\s>])/g)) {
    const png = Buffer.from(digits, 'base64');
    const smaller = await shrinkPng(png);
    if (smaller !== png)
      edits.push({ start: index, end: index + digits.length, text: Buffer.from(smaller).toString('base64') });
  }
  return { ...draft, text: applyEdits(draft.text, edits) };
};
