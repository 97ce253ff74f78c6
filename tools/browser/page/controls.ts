// Finds the buttons of a page as a player would: by what shows, and by what it says.

import type { Spot } from '../protocol.ts';
import { wrapMethod } from './patch.ts';

const PRESSES = ['click', 'pointerdown', 'pointerup', 'touchstart', 'touchend', 'mousedown', 'mouseup'];
const STARTS = /\b(start|play|begin|new game|continue|tap|click)\b/i;
const ENTERS = /(?<![a-z])((web|enter)?[vx]r(button|btn)?|headset|immersive)(?![a-z])|🥽/i;

export const isShown = (element: Element): boolean => element.checkVisibility({ visibilityProperty: true });

/** The element under a point of the screen, which shows only part of a page that is zoomed or scrolled. */
const elementAt = ({ x, y }: Spot): Element | null =>
  document.elementFromPoint(x + visualViewport!.offsetLeft, y + visualViewport!.offsetTop);

/** A link to another site, such as the author's, is no part of the game. */
export const leadsAway = (spot: Spot): boolean => !!elementAt(spot)?.closest('a[href*="//"], a[href^="mailto:"]');

/** The middle of an element, if a finger there would reach it. */
const middleOf = (element: Element): Spot | undefined => {
  const { left, top, width, height } = element.getBoundingClientRect();
  const screen = visualViewport!;
  const spot = { x: left + width / 2 - screen.offsetLeft, y: top + height / 2 - screen.offsetTop };
  const isOnScreen = spot.x >= 0 && spot.x < screen.width && spot.y >= 0 && spot.y < screen.height;
  return isOnScreen && element.contains(elementAt(spot)) && !leadsAway(spot) ? spot : undefined;
};

const says = (words: RegExp, element: Element): boolean =>
  [...element.childNodes].some(node => node instanceof Text && words.test(node.data));

/** A button with only a picture of a headset has the word in its markup. */
const offersHeadset = (element: Element): boolean =>
  says(ENTERS, element) ||
  ['title', 'aria-label', 'value', 'id', 'class'].some(name => ENTERS.test(element.getAttribute(name) ?? ''));

/**
 * Returns a function that finds a control which it has not found before. One that says "Start" comes first, but with a
 * headset, one that says "VR" comes before that.
 */
export const watchControls = (hasHeadset: boolean): ((startsOver?: boolean) => Spot | undefined) => {
  const listening = new WeakSet<EventTarget>();
  let found = new WeakSet<Element>();
  wrapMethod(Element.prototype, 'addEventListener', (original, element, args) => {
    if (PRESSES.includes(args[0])) listening.add(element);
    return original.apply(element, args);
  });
  const isControl = (element: Element): boolean =>
    listening.has(element) ||
    PRESSES.some(type => Reflect.get(element, `on${type}`)) ||
    element.matches('button, a[href], [role=button], input:is([type=button], [type=submit])') ||
    getComputedStyle(element).cursor === 'pointer';
  return startsOver => {
    if (startsOver) found = new WeakSet();
    const fresh = [...document.querySelectorAll('body *')].filter(element => !found.has(element) && isShown(element));
    const controls = fresh.filter(isControl);
    const entrances = hasHeadset ? controls.filter(offersHeadset) : [];
    for (const element of [...entrances, ...fresh.filter(each => says(STARTS, each)), ...controls]) {
      const spot = middleOf(element);
      if (!spot) continue;
      found.add(element);
      return spot;
    }
  };
};
