// The gallery's HTML. All links are relative, so the site works from any folder or host.

import { type Project, SHELVES } from './projects.ts';

const asText = (text: string): string => text.replace(/[&<>"]/g, character => `&#${character.charCodeAt(0)};`);

const STYLE = `
  body { max-width: 1200px; margin: auto; padding: 2rem 1.2rem; background: #14121f; color: #e8e4f4; font: 16px/1.5 system-ui, sans-serif }
  h1 { margin: 0; font-size: 2.6rem } h2 { margin-top: 2.5rem; text-transform: capitalize }
  a { color: #ffb36b } p { margin: 0.4rem 0; color: #b5aecb }
  section { display: grid; gap: 1.2rem; grid-template-columns: repeat(auto-fill, minmax(220px, 1fr)) }
  section.games { grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr)) }
  article { display: flex; flex-direction: column; overflow: hidden; border-radius: 10px; background: #211d33 }
  article > :not(a) { margin: 0.5rem 0.9rem } article p { flex: 1; font-size: 0.9rem }
  img { display: block; width: 100%; aspect-ratio: 8 / 5; object-fit: cover } a:hover img { filter: brightness(1.15) }
  h3 { display: flex; justify-content: space-between; text-transform: capitalize } h3 span { color: #8fe0b0; font-weight: 400 }
  pre { overflow: auto; padding: 1rem; border-radius: 10px; background: #211d33; font-size: 0.85rem }`;

const page = (title: string, body: string, head = ''): string =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${asText(title)}</title><link rel="icon" href="data:,">${head}<style>${STYLE}</style>${body}`;

const card = ({ path, name, summary, zipBytes }: Project): string => {
  const picture = `<img src="${path}/picture.jpg" alt="A view of ${asText(name)}">`;
  const links = zipBytes ? `<a href="${path}/index.html">Play</a> · <a href="${path}/game.zip">Zip</a> · ` : '';
  return `<article>
  <a${zipBytes ? ` href="${path}/index.html"` : ''}>${picture}</a>
  <h3>${asText(name.replaceAll('-', ' '))} <span>${zipBytes ? `${zipBytes.toLocaleString('en')} B` : 'building…'}</span></h3>
  <p>${asText(summary)}</p>
  <div>${links}<a href="${path}/source.html">Source</a></div>
</article>`;
};

export const indexPage = (projects: Project[]): string => {
  const shelves = SHELVES.map(shelf => {
    const cards = projects.filter(({ path }) => path.startsWith(`${shelf}/`)).map(card);
    return `<h2>${shelf}</h2><section class="${shelf}">${cards.join('')}</section>`;
  });
  const intro = '<h1>pinch3d</h1><p>Write a 3D game in plain, readable TypeScript. Ship it in 13,312 bytes.</p>';
  const isBuilt = projects.every(({ zipBytes }) => zipBytes);
  return page('pinch3d', intro + shelves.join(''), isBuilt ? '' : '<meta http-equiv="refresh" content="5">');
};

export const sourcePage = ({ path, sources }: Project): string =>
  page(
    path,
    `<a href="../../index.html">Gallery</a><h1>${asText(path)}</h1>` +
      sources.map(file => `<h4>${asText(file.path)}</h4><pre>${asText(file.text)}</pre>`).join(''),
  );
