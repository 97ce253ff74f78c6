// Takes the packers off a page's scripts, one layer at a time.

import { applyEdits, hasAttribute, replaceElement } from '../../compile/elements.ts';
import { isAscii } from '../../pack/plain-page.ts';
import { calleeOf, findDecoder, mayHoldDecoder } from './decoders.ts';
import type { Sandbox } from './sandbox.ts';
import { type Draft, parseCode, replaceContent, type Script, scriptsOf } from './scripts.ts';
import { fitForPage } from './spelling.ts';
import { restoreLeftovers, type Surroundings, unwrap } from './unwrap.ts';

export interface Unpacked {
  draft: Draft;
  /** The packers that were taken off. */
  packers: Set<'Roadroller' | 'RegPack or JSCrush'>;
  /** Whether a Roadroller decoder was found, whatever became of it. */
  hadRoadroller: boolean;
  /** Why a decoder stays. */
  failure?: string;
}

const MOST_DECODERS = 16;

const inspect = ({ code, isModule }: Script) => {
  const program = code !== undefined && mayHoldDecoder(code) ? parseCode(code, isModule) : undefined;
  const decoder = program && findDecoder(code!, program);
  return decoder && { program, decoder };
};

export const holdsDecoder = (draft: Draft): boolean => scriptsOf(draft).some(inspect);

const surroundingsOf = (draft: Draft, scripts: Script[], own?: Script): Surroundings => {
  const others = scripts.filter(script => script !== own);
  const seen = others.filter(script => !inspect(script));
  const markup = applyEdits(
    draft.text,
    scripts.map(({ element }) => replaceElement(element, '')),
  );
  return {
    programs: seen.flatMap(({ code = '', isModule }) => parseCode(code, isModule) ?? []),
    text: [markup, ...seen.map(({ code }) => code)].join('\n'),
    hasUnseen: others.length > seen.length || others.some(({ code }) => code === undefined),
  };
};

/** The next draft, or why there is none. */
const unpackScript = async (
  draft: Draft,
  scripts: Script[],
  script: Script,
  sandbox: Sandbox,
): Promise<Draft | string> => {
  const { program, decoder } = inspect(script)!;
  const { element, file, code = '' } = script;
  const answer = await sandbox.run(decoder.code);
  if ('error' in answer) return answer.error;
  const readsTables = 'the game reads its tables';
  // Decoded text is not read in the page's encoding, so the page must have one.
  const encoding = draft.encoding ?? (isAscii(answer.text) ? undefined : 'utf-8');

  const writes = decoder.call ? calleeOf(code, decoder.call) === 'document.write' : answer.wasWritten;
  const isAlone = decoder.statements?.length === program.body.filter(node => node.type !== 'EmptyStatement').length;
  const isInPlace = !script.isModule && !hasAttribute(element, 'src');
  if (writes && isAlone && isInPlace && program.body.some(node => node === decoder.statements![0])) {
    // The emptied script stays, or a doctype after it would begin to count.
    const { endOffset } = element.sourceCodeLocation!;
    const withScript = (prelude: string): Draft => {
      const edits = [replaceContent(element, prelude), { start: endOffset, end: endOffset, text: answer.text }];
      return { ...draft, encoding, text: applyEdits(draft.text, edits) };
    };
    const { programs, text } = surroundingsOf(withScript(''), scriptsOf(withScript('')));
    const prelude = restoreLeftovers(answer.leftovers, programs, text);
    return prelude === undefined ? readsTables : withScript(prelude);
  }

  const unwrapped = unwrap(code, program, decoder, answer, surroundingsOf(draft, scripts, script));
  if (unwrapped === undefined) return readsTables;
  if (file !== undefined) return { ...draft, encoding, unpacked: new Map(draft.unpacked).set(file, unwrapped) };
  const fit = fitForPage(unwrapped, script.isModule);
  return fit
    ? { ...draft, encoding, text: applyEdits(draft.text, [replaceContent(element, fit)]) }
    : 'its code cannot stand in a page';
};

export const unpackScripts = async (draft: Draft, sandbox: Sandbox): Promise<Unpacked> => {
  const result: Unpacked = { draft, packers: new Set(), hadRoadroller: false };
  const failed = new Set<string | undefined>();
  for (let round = 0; ; round++) {
    const scripts = scriptsOf(result.draft);
    const script = scripts.find(each => !failed.has(each.code) && inspect(each));
    if (!script) return result;
    if (round === MOST_DECODERS) return { ...result, failure: `the page has more than ${MOST_DECODERS} decoders` };
    const { isRoadroller } = inspect(script)!.decoder;
    result.hadRoadroller ||= isRoadroller;
    const next = await unpackScript(result.draft, scripts, script, sandbox);
    if (typeof next === 'string') {
      failed.add(script.code);
      result.failure = next;
    } else {
      result.draft = next;
      result.packers.add(isRoadroller ? 'Roadroller' : 'RegPack or JSCrush');
    }
  }
};
