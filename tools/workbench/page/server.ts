// What the page asks of the development server.

import type { Build } from '../protocol.ts';
import type { OpenFile } from './panel.ts';

const ask = async <Answer>(route: string, init?: RequestInit): Promise<Answer> => {
  const response = await fetch(route, init);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
};

export const fetchBuild = (): Promise<Build> => ask('build');

export const openFile = async (path: string): Promise<OpenFile> => {
  type Stored = { text: string; version: string };
  const route = `file?path=${encodeURIComponent(path)}`;
  let stored = await ask<Stored>(route);
  return {
    text: stored.text,
    save: async body => {
      stored = await ask<Stored>(`${route}&version=${stored.version}`, { method: 'PUT', body });
    },
  };
};
