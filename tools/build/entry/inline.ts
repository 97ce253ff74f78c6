// Takes linked scripts into the page. Each keeps an element of its own, and so its scope, its mode and its turn.

import { posix } from 'node:path';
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
import { FEELS_DEFERRAL } from '../../compile/page-scripts.ts';
import { contains } from '../../compile/syntax/tree.ts';
import { isAscii, scriptElement } from '../../pack/plain-page.ts';
import { asksNames, readsFunctions } from './minify.ts';
import { type Graph, graphOf, joinModules, knowsItsPlace } from './modules.ts';
import { resolveName } from './names.ts';
import { attributesExcept, type Draft, isHtml, linkedText, parseCode, type Script, scriptsOf } from './scripts.ts';
import { fitForPage } from './spelling.ts';
import { isWantedElsewhere, type Survey, surveyPage } from './survey.ts';

interface Taken {
  script: Script;
  code: string;
  files: string[];
}

const LOADING_ATTRIBUTES =
  /^(src|type|language|defer|async|charset|crossorigin|integrity|fetchpriority|referrerpolicy)$/;

/** A linked script that is `async` may run at any time, and its turn among the deferred is the safest one. */
export const waitsForMarkup = ({ element, isModule }: Script): boolean =>
  isModule || (hasAttribute(element, 'src') && (hasAttribute(element, 'defer') || hasAttribute(element, 'async')));

const classicCode = (draft: Draft, { element, file = '', code = '' }: Script): string | undefined => {
  const charset = attribute(element, 'charset');
  if (charset && !/^utf-?8$/i.test(charset)) return undefined;
  const text = draft.unpacked.has(file) ? code : linkedText(draft, file, charset);
  const isInPageFolder = posix.dirname(file) === posix.dirname(draft.name);
  const program = text === undefined ? undefined : parseCode(text, false);
  return program && !contains(program, node => knowsItsPlace(node, isInPageFolder)) ? text : undefined;
};

const takeScripts = async (draft: Draft, survey: Survey, scripts: Script[]): Promise<Taken[]> => {
  const graphs = new Map(
    scripts
      .filter(script => script.isModule && script.code !== undefined)
      .map(script => [script, graphOf(draft, script)]),
  );
  const filesOf = (graph: Graph): string[] => [...graph.modules.keys()].filter(name => name !== draft.name);
  const imported = [...graphs.values()].flatMap(filesOf);
  const maps = elementsOf(draft.text).filter(element => attribute(element, 'type') === 'importmap');
  const isMapped = maps.some(element => /"\.{0,2}\/|scopes/.test(textOf(element)));
  const taken: Taken[] = [];
  for (const script of scripts) {
    const graph = graphs.get(script);
    const files = graph ? filesOf(graph) : script.file === undefined ? [] : [script.file];
    if (!files.length || script.element.attrs.some(({ name }) => /^(on|id$|class$|for$)/.test(name))) continue;
    // A module runs once, however many scripts import it.
    if (
      graph &&
      (!graph.canJoin || isMapped || files.some(name => imported.indexOf(name) !== imported.lastIndexOf(name)))
    )
      continue;
    if (
      graph &&
      graph.modules.size > 1 &&
      readsFunctions(
        survey.text,
        [...graph.modules.values()].map(text => parseCode(text, true)!),
      )
    )
      continue;
    const text = graph ? await joinModules(graph, asksNames(survey)) : classicCode(draft, script);
    const code = text === undefined ? undefined : fitForPage(text, script.isModule);
    if (code !== undefined) taken.push({ script, code, files });
  }
  return taken;
};

const isAtEndOfBody = (text: string, code: string): boolean => {
  const last = elementsOf(text).at(-1)!;
  return (
    last.tagName === 'script' &&
    isHtml(last) &&
    textOf(last) === code &&
    (last.parentNode as Element).tagName !== 'head'
  );
};

const placeScripts = (
  draft: Draft,
  survey: Survey,
  scripts: Script[],
  taken: Taken[],
  mayMove: boolean,
): string | undefined => {
  const edits: Edit[] = [];
  const atEnd: Taken[] = [];
  // Running last is the same as being deferred, until one script before has really been deferred.
  let canRunLast = mayMove && !FEELS_DEFERRAL.test(survey.text);
  const tag = ({ script: { element, isModule }, code }: Taken): string =>
    `<script${attributesExcept(element, LOADING_ATTRIBUTES)}${isModule ? ' type=module' : ''}>${code}</script>`;
  for (const script of scripts) {
    const own = taken.find(each => each.script === script);
    const { element } = script;
    if (!own || script.isModule || !waitsForMarkup(script)) {
      if (own) edits.push(replaceElement(element, tag(own)));
      if (waitsForMarkup(script)) canRunLast = false;
    } else if (
      canRunLast &&
      (!survey.seesOrder || /^(\s|<\/(body|html)>)*$/i.test(draft.text.slice(element.sourceCodeLocation!.endOffset)))
    ) {
      edits.push(replaceElement(element, ''));
      atEnd.push(own);
    } else {
      const slot = {
        start: 0,
        end: own.code.length,
        at: 0,
        attributes: attributesExcept(element, LOADING_ATTRIBUTES),
        timing: 'deferred' as const,
      };
      edits.push(
        replaceElement(
          element,
          scriptElement(own.code, slot, 'document.head')
            .map(({ text }) => text)
            .join(''),
        ),
      );
      canRunLast = false;
    }
  }
  // The parser tells of a file before the page's own scripts ask for it, and some of those files are now gone.
  for (const element of elementsOf(draft.text)) {
    const name =
      /^(module)?preload$/i.test(attribute(element, 'rel') ?? '') &&
      resolveName(attribute(element, 'href'), draft.name);
    if (name && taken.some(({ files }) => files.includes(name))) edits.push(replaceElement(element, ''));
  }
  const text = applyEdits(draft.text, edits);
  if (!atEnd.length) return text;
  const end = text.search(/(<\/(body|html)>\s*)*$/i);
  return ['', '<body>']
    .map(opening => text.slice(0, end) + opening + atEnd.map(tag).join('') + text.slice(end))
    .find(moved => isAtEndOfBody(moved, atEnd.at(-1)!.code));
};

export const inlineScripts = async (draft: Draft, survey: Survey): Promise<Draft> => {
  if (survey.findsScripts) return draft;
  const scripts = scriptsOf(draft);
  let taken = await takeScripts(draft, survey, scripts);
  // A module is UTF-8 whatever the page is, so the page must now say so. That is safe only if the rest is ASCII.
  const isAllAscii = [draft.text, ...scripts.filter(({ isModule }) => !isModule).map(({ code = '' }) => code)].every(
    isAscii,
  );
  const needsUtf8 = ({ script, code }: Taken): boolean => !draft.encoding && script.isModule && !isAscii(code);
  if (!isAllAscii) taken = taken.filter(each => !needsUtf8(each));
  for (;;) {
    const text =
      placeScripts(draft, survey, scripts, taken, true) ?? placeScripts(draft, survey, scripts, taken, false)!;
    const files = new Map([...draft.files].filter(([name]) => !taken.some(each => each.files.includes(name))));
    const result = { ...draft, text, files, encoding: taken.some(needsUtf8) ? 'utf-8' : draft.encoding };
    const rest = surveyPage(result, survey.isOpaque);
    const linked = scriptsOf(result).flatMap(script =>
      script.isModule ? [...graphOf({ ...result, files: draft.files }, script).modules.keys()] : [],
    );
    const stillLinked = [...linked, ...scriptsOf({ ...result, files: draft.files }).map(({ file }) => file)];
    const free = taken.filter(
      each => !each.files.some(name => stillLinked.includes(name) || isWantedElsewhere(result, rest, name)),
    );
    if (free.length === taken.length) return result;
    taken = free;
  }
};
