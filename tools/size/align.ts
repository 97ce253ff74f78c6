// A source map points only at the start of a string. This lines a minified shader or picture up with its source,
// by their longest common run of tokens, so that each of its lines gets its own cost.

const TOKEN = /[a-z_]\w*|\d+|\S/gi;
const COMMENT = /(?<!:)\/\/.*|\/\*[\s\S]*?\*\/|<!--[\s\S]*?-->/g;
const MAX_CELLS = 16_000_000;

/** For each character of `minified`, an offset into `source`. Very long texts are stretched evenly instead. */
export const alignText = (minified: string, source: string): Uint32Array => {
  const offsets = new Uint32Array(minified.length);
  const ours = [...minified.matchAll(TOKEN)];
  const theirs = [...source.replace(COMMENT, comment => ' '.repeat(comment.length)).matchAll(TOKEN)];
  const width = theirs.length + 1;
  if ((ours.length + 1) * width > MAX_CELLS) return offsets.map((_, at) => (at * source.length) / minified.length);

  // Any name may have been renamed, so two names match weakly.
  const isName = (token: RegExpExecArray): boolean => /^[a-z_]/i.test(token[0]);
  const [ourNames, theirNames] = [ours.map(isName), theirs.map(isName)];
  const scores = new Uint16Array((ours.length + 1) * width);
  const paired = (i: number, j: number): number => {
    const gain = ours[i][0] === theirs[j][0] ? 2 : Number(ourNames[i] && theirNames[j]);
    return gain ? gain + scores[(i + 1) * width + j + 1] : -1;
  };
  for (let i = ours.length; i--; ) {
    for (let j = theirs.length; j--; ) {
      scores[i * width + j] = Math.max(paired(i, j), scores[(i + 1) * width + j], scores[i * width + j + 1]);
    }
  }
  for (let i = 0, j = 0; i < ours.length && j < theirs.length; ) {
    const best = scores[i * width + j];
    if (paired(i, j) === best) offsets.fill(theirs[j++].index, ours[i++].index);
    else if (scores[(i + 1) * width + j] === best) i++;
    else j++;
  }
  return offsets;
};
