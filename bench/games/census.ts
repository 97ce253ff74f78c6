// Runs in the page before a game, and counts what it holds. It can use nothing from outside its own function.

export interface Census {
  glObjects: number;
  audioNodes: number;
}

export const installCensus = (): void => {
  const made: Record<keyof Census, WeakRef<object>[]> = { glObjects: [], audioNodes: [] };
  const watchMakers = (prototype: object, kind: keyof Census): void => {
    const methods = prototype as Record<string, (...args: unknown[]) => object>;
    for (const name of Object.getOwnPropertyNames(prototype).filter(name => name.startsWith('create'))) {
      const original = methods[name];
      methods[name] = function (...args) {
        const object = original.apply(this, args);
        made[kind].push(new WeakRef(object));
        return object;
      };
    }
  };
  watchMakers(WebGL2RenderingContext.prototype, 'glObjects');
  watchMakers(BaseAudioContext.prototype, 'audioNodes');
  // Sound never really plays under the injected clock, so the browser would keep every started node for ever.
  // The driver still holds each source until its time is up, and one that is never stopped counts as held.
  const playing = new Set<EventTarget>();
  for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
    prototype.start = function () {
      playing.add(this);
      this.addEventListener('ended', () => playing.delete(this), { once: true });
    };
  }
  AudioScheduledSourceNode.prototype.stop = () => {};

  const alive = (kind: keyof Census): number => (made[kind] = made[kind].filter(object => object.deref())).length;
  Object.assign(globalThis, {
    takeCensus: (): Census => ({ glObjects: alive('glObjects'), audioNodes: alive('audioNodes') }),
  });
};
