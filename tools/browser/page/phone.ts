// The page's half of the phone run. Touches are the browser's own, so this only watches, and says where to tap.

import type { PhoneProbe, PhoneSurvey, Spot } from '../protocol.ts';
import { globals, listen, wrapMethod } from './patch.ts';
import type { Note } from './watch.ts';

const PRESSES = ['click', 'pointerdown', 'pointerup', 'touchstart', 'touchend', 'mousedown', 'mouseup'];
const STARTS = /\b(start|play|begin|new game|continue|tap|click)\b/i;

const isShown = (element: Element): boolean => element.checkVisibility({ visibilityProperty: true });

/** In quirks mode it is the body that reports the page's width. */
const layoutWidth = (): number =>
  (document.compatMode === 'BackCompat' ? document.body : document.documentElement)?.clientWidth ?? innerWidth;

/** The element under a point of the screen, which shows only part of a page that is zoomed or scrolled. */
const elementAt = ({ x, y }: Spot): Element | null =>
  document.elementFromPoint(x + visualViewport!.offsetLeft, y + visualViewport!.offsetTop);

/** A link to another site, such as the author's, is no part of the game. */
const leadsAway = (spot: Spot): boolean => !!elementAt(spot)?.closest('a[href*="//"], a[href^="mailto:"]');

/** The middle of an element, if a finger there would reach it. */
const middleOf = (element: Element): Spot | undefined => {
  const { left, top, width, height } = element.getBoundingClientRect();
  const screen = visualViewport!;
  const spot = { x: left + width / 2 - screen.offsetLeft, y: top + height / 2 - screen.offsetTop };
  const isOnScreen = spot.x >= 0 && spot.x < screen.width && spot.y >= 0 && spot.y < screen.height;
  return isOnScreen && element.contains(elementAt(spot)) && !leadsAway(spot) ? spot : undefined;
};

const saysStart = (element: Element): boolean =>
  [...element.childNodes].some(node => node instanceof Text && STARTS.test(node.data));

/** Returns a function that finds a control which it has not found before. One that says "Start" comes first. */
const watchControls = (): (() => Spot | undefined) => {
  const listening = new WeakSet<EventTarget>();
  const found = new WeakSet<Element>();
  wrapMethod(Element.prototype, 'addEventListener', (original, element, args) => {
    if (PRESSES.includes(args[0])) listening.add(element);
    return original.apply(element, args);
  });
  const isControl = (element: Element): boolean =>
    listening.has(element) ||
    PRESSES.some(type => Reflect.get(element, `on${type}`)) ||
    element.matches('button, a[href], [role=button], input:is([type=button], [type=submit])') ||
    getComputedStyle(element).cursor === 'pointer';
  return () => {
    const fresh = [...document.querySelectorAll('body *')].filter(element => !found.has(element) && isShown(element));
    for (const element of [...fresh.filter(saysStart), ...fresh.filter(isControl)]) {
      const spot = middleOf(element);
      if (!spot) continue;
      found.add(element);
      return spot;
    }
  };
};

export interface Phone extends PhoneProbe {
  hasGesture: () => boolean;
  endTick: () => void;
}

export const installPhone = (note: Note): Phone => {
  let touched = false;
  listen('pointerdown', (event: Event) => (touched ||= event.isTrusted));
  // There is no other input, so from the first touch on, a request is its doing, in a handler or some ticks later.
  wrapMethod(Element.prototype, 'requestPointerLock', async () => {
    if (touched) note('lock', 'requestPointerLock()');
  });
  // A real phone grants these, and the emulation would refuse them or change its size.
  wrapMethod(Element.prototype, 'requestFullscreen', async () => {});
  wrapMethod(Document.prototype, 'exitFullscreen', async () => {});
  wrapMethod(globals.ScreenOrientation.prototype, 'lock', async () => {});

  // Found by their use, since a selector does not see into shadow roots.
  const canvases = new Set<HTMLCanvasElement>();
  wrapMethod(HTMLCanvasElement.prototype, 'getContext', (original, canvas, [type, options]) => {
    canvases.add(canvas);
    // In software, multisampling so many pixels would be most of the run's time.
    return original.call(canvas, type, { ...options, antialias: false });
  });
  wrapMethod(HTMLCanvasElement.prototype, 'transferControlToOffscreen', (original, canvas) => {
    canvases.add(canvas);
    return original.call(canvas);
  });
  let largest: PhoneSurvey['canvas'] = { width: 0, height: 0 };

  return {
    hasGesture: () => touched,
    endTick: () => {
      for (const canvas of canvases) {
        const { width, height } = canvas;
        if (width * height > largest.width * largest.height && isShown(canvas)) largest = { width, height };
      }
    },
    nextControl: watchControls(),
    spotAt: (across, down) => {
      const spot = { x: across * visualViewport!.width, y: down * visualViewport!.height };
      return leadsAway(spot) ? undefined : spot;
    },
    survey: () => ({
      layoutWidth: layoutWidth(),
      viewportTag: [...document.querySelectorAll<HTMLMetaElement>('meta[name=viewport i]')].at(-1)?.content,
      canvas: largest,
    }),
  };
};
