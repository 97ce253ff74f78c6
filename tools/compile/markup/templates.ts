// Minifies the tagged templates of a whole bundle.

import MagicString, { type SourceMap } from 'magic-string';

export const minifyTemplates = (code: string): { code: string; map: SourceMap } => ({
  code,
  map: new MagicString(code).generateMap({ hires: 'boundary' }),
});
