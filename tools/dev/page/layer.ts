// The overlay's place in the game's page: a shadow tree that the game's styles and queries do not reach.

import { element } from '../../shared/dom.ts';

const STYLE = `
  :host { all: initial; position: fixed; inset: 0; z-index: 2147483647; pointer-events: none }
  section, p, pre { position: absolute; margin: 0; padding: 10px 14px; box-sizing: border-box; border-radius: 10px;
    font: 13px/1.5 system-ui, sans-serif; color: #e8ebf2; background: #161922ee; box-shadow: 0 6px 24px #0006 }
  [hidden] { display: none }
  section { top: 12px; right: 12px; width: 244px; max-height: calc(100% - 24px); overflow: auto; pointer-events: auto }
  p { bottom: 12px; left: 50%; translate: -50% }
  pre { inset: auto 12px 12px; max-height: 60%; overflow: auto; white-space: pre-wrap; pointer-events: auto;
    font-family: ui-monospace, monospace; border-left: 4px solid #ff6b6b }
  dl { display: grid; grid-template-columns: auto 1fr; margin: 6px 0 8px; font-variant-numeric: tabular-nums }
  dt, kbd, small { color: #98a1b6 }
  dd { margin: 0; text-align: right }
  canvas { display: block; width: 100%; height: 36px; border-radius: 4px; background: #0005 }
  button, a { display: flex; justify-content: space-between; box-sizing: border-box; width: 100%; margin-top: 3px;
    padding: 3px 10px; border: 0; border-radius: 6px; font: inherit; color: inherit; text-decoration: none;
    background: #ffffff12; cursor: pointer }
  button:hover, a:hover { background: #ffffff24 }
  button:disabled { opacity: 0.4; cursor: default }
  button[aria-pressed=true], button[aria-pressed=true] kbd { background: #ffb454; color: #1b1405 }
  small { display: block; margin-top: 6px }`;

export const host: HTMLElement = document.createElement('pinch3d-overlay');
const shadow = host.attachShadow({ mode: 'open' });
shadow.append(element('style', {}, STYLE));

/** The host joins the page only once there is something to show. */
export const show = (part: HTMLElement): void => {
  shadow.append(part);
  if (!host.isConnected) document.documentElement.append(host);
};

const notice = element('p', { role: 'status' });

/** One line at the foot of the page. It stays for `seconds`, or until the next. */
export const say = (text: string, seconds?: number): void => {
  notice.textContent = text;
  for (const animation of notice.getAnimations()) animation.cancel();
  if (seconds) notice.animate({ opacity: 0 }, { delay: seconds * 1000, duration: 300, fill: 'forwards' });
  show(notice);
};

// Saved now, since a recorded game's `fetch` only answers between ticks.
const realFetch = fetch.bind(window);
const realText = Response.prototype.text;

export const post = async (route: string, value: unknown): Promise<string> => {
  const response = await realFetch(`/__workbench/${route}`, { method: 'POST', body: JSON.stringify(value) });
  const text = await realText.call(response);
  if (!response.ok) throw new Error(text);
  return JSON.parse(text);
};
