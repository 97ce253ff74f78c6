// The overlay's hold on the engine. The server passes some engine functions through `pinch3dWrap` as they load (see
// WATCHED in server.ts), and each part of the overlay stands in front of those that it needs.

import type { Loose } from '../../browser/page/patch.ts';

type Hook = (original: Loose, args: Loose[], name: string) => unknown;

const hooks: [RegExp, Hook][] = [];

export const around = (names: RegExp, hook: Hook): void => void hooks.push([names, hook]);

export const installHooks = (): void => {
  const pinch3dWrap = (name: string, original: Loose): unknown =>
    hooks
      .filter(([names]) => names.test(name))
      .reduce(
        (inner, [, hook]) =>
          (...args: unknown[]) =>
            hook(inner, args, name),
        original,
      );
  Object.assign(globalThis, { pinch3dWrap });
};

/** A value that lasts through reloads of this tab. It is the overlay's own, and is written as the page goes. */
export const remember = <Value>(name: string, current: () => Value): Value | undefined => {
  const key = `pinch3d:${name}`;
  addEventListener('pagehide', () => sessionStorage.setItem(key, JSON.stringify(current() ?? null)));
  return JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? undefined;
};
