// Shortens statements: needless braces go, and neighbouring declarations of one type merge.
// A hole, directive or macro that may hide a statement is a wall that nothing moves across.

import { isBuiltinType, QUALIFIERS } from './language.ts';
import { closerOf, erase, type Token } from './tokens.ts';

interface Statement {
  start: number;
  end: number;
  /** It is exactly one statement that declares nothing, so it needs no braces. */
  single: boolean;
  /** It ends in an `if` that would take a following `else`. */
  openIf: boolean;
  /** The qualifiers and type, if it declares variables. */
  type?: string;
}

/** Thrown to leave a piece whose statements do not start and end within it. */
const UNREADABLE = new Error('unreadable');

export const shortenStatements = (
  tokens: Token[],
  isOpaque: (token: Token) => boolean,
  structs: Set<string>,
  merges: boolean,
): void => {
  const edits: (() => void)[] = [];
  const textAt = (index: number): string => tokens[index]?.text ?? '';
  const after = (open: number): number => {
    const close = /^[([{]$/.test(textAt(open)) ? closerOf(tokens, open) : -1;
    if (close < 0) throw UNREADABLE;
    return close + 1;
  };

  const readList = (start: number, end: number): Statement[] => {
    const list: Statement[] = [];
    for (let index = start; index < end; index = list.at(-1)!.end) {
      const [previous, statement] = [list.at(-1), read(index)];
      if (merges && statement.type && statement.type === previous?.type) {
        edits.push(() => {
          tokens[previous.end - 1].text = ',';
          erase(tokens.slice(statement.start, statement.start + statement.type!.split(' ').length));
        });
      }
      list.push(statement);
    }
    return list;
  };

  /** The body of an `if`, `else` or loop. */
  const readBody = (start: number): Statement => {
    if (textAt(start) !== '{') {
      const body = read(start);
      if (!body.single) throw UNREADABLE;
      return body;
    }
    const end = after(start);
    const [only, ...others] = readList(start + 1, end - 1);
    const block = { start, end, single: true, openIf: false };
    // Whatever follows the piece, or fills a hole, could begin with `else`.
    const elseMayFollow = textAt(end) === 'else' || !tokens[end] || isOpaque(tokens[end]) || !!tokens[end].directive;
    if (!only?.single || others.length || (only.openIf && elseMayFollow)) return block;
    edits.push(() => erase([tokens[start], tokens[end - 1]]));
    return { ...block, openIf: only.openIf };
  };

  const readSimple = (start: number): Statement => {
    let index = start;
    while (QUALIFIERS.has(textAt(index))) index++;
    const typed = (isBuiltinType(textAt(index)) || structs.has(textAt(index))) && textAt(index + 1) !== '(';
    const variables = typed && tokens[index + 1]?.kind === 'word' && textAt(index + 2) !== '(';
    const type = tokens.slice(start, index + 1).map(token => token.text);
    const declares =
      typed ||
      index > start ||
      /^(struct|precision|layout|case|default)$/.test(textAt(start)) ||
      (tokens[start + 1]?.kind === 'word' && textAt(start) !== 'return');
    for (index = start; textAt(index) !== ';'; ) {
      if (index >= tokens.length || textAt(index) === '}') throw UNREADABLE;
      if (textAt(index) === '{' && textAt(index - 1) === ')') {
        readList(index + 1, after(index) - 1);
        return { start, end: after(index), single: false, openIf: false };
      }
      if (textAt(index) === ':' && /^(case|default)$/.test(textAt(start))) break;
      if (index > start && /^(if|else|for|while|do|switch)$/.test(textAt(index))) throw UNREADABLE;
      index = /^[([{]$/.test(textAt(index)) ? after(index) : index + 1;
    }
    const plain = !tokens.slice(start, index).some(token => isOpaque(token) || token.directive);
    return {
      start,
      end: index + 1,
      single: plain && !declares,
      openIf: false,
      type: plain && variables ? type.join(' ') : undefined,
    };
  };

  const read = (start: number): Statement => {
    const token = tokens[start];
    if (!token) throw UNREADABLE;
    const wall = (end: number): Statement => ({ start, end, single: false, openIf: false });
    if (token.directive) return wall(tokens.findLastIndex(other => other.directive === token.directive) + 1);
    if (token.kind === 'hole' && !/^[-+*/=.([]/.test(textAt(start + 1))) {
      if (isOpaque(token) || /^(\uE000|\}|)$/.test(textAt(start + 1))) return wall(start + 1);
      // The hole may be a qualifier, so what follows it merges with nothing.
      return wall(read(start + 1).end);
    }
    if (token.text === '{') {
      readList(start + 1, after(start) - 1);
      return wall(after(start));
    }
    if (token.text === 'do') {
      const body = readBody(start + 1);
      return { start, end: after(body.end + 1) + 1, single: true, openIf: false };
    }
    if (token.text === 'else') return wall(readBody(start + 1).end);
    if (!/^(if|for|while)$/.test(token.text)) return readSimple(start);
    const body = readBody(after(start + 1));
    if (token.text !== 'if') return { ...body, start };
    if (textAt(body.end) !== 'else') return { ...body, start, openIf: true };
    return { ...readBody(body.end + 1), start };
  };

  try {
    readList(0, tokens.length);
  } catch (error) {
    if (error === UNREADABLE) return;
    throw error;
  }
  for (const edit of edits) edit();
};

/** `in` is the default for a parameter, and `(void)` is `()`. */
export const shortenSignatures = (tokens: Token[]): void => {
  tokens.forEach((token, index) => {
    const [before, next] = [tokens[index - 1]?.text, tokens[index + 1]?.text];
    if (token.directive || (before !== '(' && before !== ',')) return;
    if ((token.text === 'in' && isBuiltinType(next ?? '')) || (token.text === 'void' && next === ')')) token.text = '';
  });
};
