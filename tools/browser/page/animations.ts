// CSS animations and transitions follow the injected clock, so two runs show the same picture at the same tick.

import { listen } from './patch.ts';

const endEvent = (animation: Animation): Event | undefined => {
  if (animation instanceof CSSAnimation) {
    return new AnimationEvent('animationend', { bubbles: true, animationName: animation.animationName });
  }
  if (animation instanceof CSSTransition) {
    return new TransitionEvent('transitionend', { bubbles: true, propertyName: animation.transitionProperty });
  }
};

/** Returns a function that moves every animation to a time in milliseconds. */
export const installAnimations = (): ((now: number) => void) => {
  const starts = new WeakMap<Animation, number>();
  // The real events arrive with real frames, which is at no particular tick.
  for (const type of ['animationend', 'transitionend']) {
    listen(type, event => event.isTrusted && event.stopImmediatePropagation());
  }
  return now => {
    for (const animation of document.getAnimations()) {
      if (animation.playState === 'running') {
        starts.set(animation, now);
        animation.pause();
      }
      const start = starts.get(animation);
      if (start === undefined) continue;
      const elapsed = (now - start) * Math.abs(animation.playbackRate);
      const end = Number(animation.effect?.getComputedTiming().endTime);
      if (elapsed < end || !animation.playbackRate) {
        animation.currentTime = animation.playbackRate < 0 ? end - elapsed : elapsed;
        continue;
      }
      starts.delete(animation);
      animation.finish();
      const event = endEvent(animation);
      if (event) (animation.effect as KeyframeEffect).target?.dispatchEvent(event);
    }
  };
};
