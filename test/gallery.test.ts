import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { indexPage, sourcePage } from '../gallery/pages.ts';
import { findProjects } from '../gallery/projects.ts';

test('every project has a picture, a summary and its source', () => {
  for (const { path, picture, summary, sources } of findProjects()) {
    expect(existsSync(picture), picture).toBe(true);
    expect(summary.length, path).toBeGreaterThan(20);
    expect(summary, path).not.toMatch(/This file|Each tick|\/\/|[`*]|\]\(/);
    expect(sources.map(file => file.path)).toContain('src/main.ts');
  }
});

test('a card links to a game only once it is built, and source stays text', () => {
  const project = { path: 'games/a', name: 'a', summary: '<b>', sources: [{ path: 'x.ts', text: '</pre><script>' }] };
  expect(indexPage([project])).not.toMatch(/game\.zip|<b>/);
  expect(indexPage([{ ...project, zipBytes: 13000 }])).toMatch(/13,000 B[\s\S]*games\/a\/game\.zip/);
  expect(sourcePage(project)).toContain('&#60;/pre&#62;&#60;script&#62;');
});
