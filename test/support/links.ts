// Finds the broken links in a set of files, reading Markdown and naming headings as GitHub does.

import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import GithubSlugger from 'github-slugger';
import { marked } from 'marked';
import { parseFragment } from 'parse5';

const NOT_LOCAL = /^([a-z][a-z\d+.-]*:|\/\/)/i;

/** Every file below `folder`, with forward slashes, apart from those in the folders called one of `skipped`. */
export const filesBelow = (folder, skipped = []) =>
  readdirSync(folder, { withFileTypes: true }).flatMap(entry => {
    if (skipped.includes(entry.name)) return [];
    if (!entry.isDirectory()) return [entry.name];
    return filesBelow(join(folder, entry.name), skipped).map(path => `${entry.name}/${path}`);
  });

const nodesOf = node => [node, ...(node.childNodes ?? []).flatMap(nodesOf)];

const valuesOf = (nodes, names) =>
  nodes.flatMap(({ attrs = [] }) => attrs.filter(({ name }) => names.includes(name)).map(({ value }) => value));

const textOf = element =>
  nodesOf(element)
    .map(({ value = '' }) => value)
    .join('');

/** It goes through HTML, so that links written as HTML count too. */
const readPage = path => {
  const nodes = nodesOf(parseFragment(marked.parse(readFileSync(path, 'utf8'))));
  const slugger = new GithubSlugger();
  const headings = nodes.filter(({ nodeName }) => /^h[1-6]$/.test(nodeName));
  return {
    links: valuesOf(nodes, ['href', 'src']).filter(link => !NOT_LOCAL.test(link)),
    anchors: [...headings.map(heading => slugger.slug(textOf(heading))), ...valuesOf(nodes, ['id', 'name'])],
  };
};

/** The local links in the Markdown among `files`, which are paths from `folder`, and those that lead to none of `files`. */
export const checkLinks = (folder, files) => {
  const pages = new Map(files.filter(path => path.endsWith('.md')).map(path => [path, readPage(join(folder, path))]));
  const leadsSomewhere = (from, link) => {
    const [address, anchor] = link.split('#').map(decodeURIComponent);
    const target = address ? posix.join(posix.dirname(from), address).replace(/\/$/, '') : from;
    const isThere = target === '.' || files.some(path => path === target || path.startsWith(`${target}/`));
    if (!isThere || address.startsWith('/')) return false;
    const page = pages.get(target) ?? pages.get(posix.join(target, 'README.md'));
    return !anchor || !!page?.anchors.includes(anchor);
  };
  const links = [...pages].flatMap(([from, page]) => page.links.map(link => ({ from, link })));
  return {
    count: links.length,
    broken: links.filter(({ from, link }) => !leadsSomewhere(from, link)).map(({ from, link }) => `${from}: ${link}`),
  };
};
