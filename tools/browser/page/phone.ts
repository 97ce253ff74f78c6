// The page's half of the phone run. Touches are the browser's own, so this only watches, and says where to tap.

import type { PhoneProbe, PhoneSurvey } from '../protocol.ts';
import { isShown, leadsAway } from './controls.ts';
import { globals, listen, wrapMethod } from './patch.ts';
import type { Note } from './watch.ts';

/** In quirks mode it is the body that reports the page's width. */
const layoutWidth = (): number =>
  (document.compatMode === 'BackCompat' ? document.body : document.documentElement)?.clientWidth ?? innerWidth;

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
