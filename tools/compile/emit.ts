import remapping from '@jridgewell/remapping';
import type { EncodedSourceMap } from '@jridgewell/trace-mapping';
import { minify } from 'terser';
import type { Prepared } from './project.ts';
import { type Knobs, resolveKnobs } from './settings.ts';

export const emitScript = async (
  prepared: Prepared,
  given?: Knobs,
): Promise<{ script: string; map?: EncodedSourceMap }> => {
  const knobs = resolveKnobs(given);
  const result = await minify(prepared.code, {
    module: true,
    ecma: 2020,
    compress: { passes: 2, comparisons: !!knobs.comparisons },
    format: { comments: false },
    sourceMap: !!prepared.maps,
  });
  const script = /\bawait\b/.test(result.code!) ? `(async()=>{${result.code}})()` : `{${result.code}}`;
  const map = prepared.maps && (remapping([result.map as string, ...prepared.maps], () => null) as EncodedSourceMap);
  return { script, map };
};
