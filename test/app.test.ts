// @module-tag browser

import { describe, expect, test } from 'vitest';
import { useStage } from './support/stage.ts';

describe.each(['chromium', 'firefox'])('in %s', browserName => {
  const { run, open, runIn } = useStage(browserName);

  test('a label shows markup as text, and wraps a wide word on a narrow screen', async () => {
    const seen = await run(({ createLabel, createMeter }) => {
      const text = '<img src=x onerror=alert(1)> AVERYLONGTITLEWITHNOSPACES';
      createLabel('inset: 1em; font: 40px serif; letter-spacing: 0.3em')(text);
      createMeter('width: 100px; height: 9px; color: red')(0.25);
      const [label, meter] = document.querySelectorAll('div');
      return {
        same: label.textContent === text,
        elements: label.children.length,
        overflow: label.scrollWidth - label.clientWidth,
        fill: getComputedStyle(meter).backgroundImage,
      };
    });
    expect(seen).toEqual({ same: true, elements: 0, overflow: 0, fill: expect.stringContaining('rgb(255, 0, 0) 25%') });
  });

  test('a text field takes real keys and clicks from the game, until Enter', async () => {
    const game = await open();
    await runIn(game, ({ createTextField, keyboard, mouseButtons, readInput }) => {
      const [field, devices] = [
        createTextField('inset: 0; width: 99px; height: 50px', 4),
        [keyboard(), mouseButtons()],
      ];
      globalThis.seen = () => [field.value, Object.keys(readInput(devices).pressed)];
    });
    await game.click(20, 20);
    for (const code of ['KeyW', 'Space', 'KeyP', 'KeyA', 'KeyD', 'Enter']) await game.press(code);
    expect(await game.evaluate(() => seen())).toEqual(['w pa', []]);
    await game.press('KeyS');
    expect(await game.evaluate(() => seen())).toEqual(['w pa', ['KeyS']]);
    await game.close();
  });

  test('saves come back, and survive damaged, full and blocked storage', async () => {
    const seen = await run(({ load, save }) => {
      save('game:run', { best: 12 });
      const damaged = ['{', 'null', '"text"', '[1]', ''].map(text => {
        localStorage.setItem('game:best', text);
        return load('game:best', 7);
      });
      save('game:run', { best: 'x'.repeat(2e7) });
      const afterFull = load('game:run', { best: 0 });
      Object.defineProperty(globalThis, 'localStorage', {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
      save('game:best', 1);
      let unprefixed;
      try {
        save('best', 1);
      } catch (error) {
        unprefixed = error.message;
      }
      return { damaged, afterFull, blocked: load('game:best', 3), unprefixed };
    });
    expect(seen).toEqual({
      damaged: [7, 7, 7, 7, 7],
      afterFull: { best: 12 },
      blocked: 3,
      unprefixed: expect.stringContaining('"my-game:best"'),
    });
  });

  test('the context menu stays until the first touch', async () => {
    const seen = await run(({ touch }) => {
      touch();
      const opens = () => dispatchEvent(new Event('contextmenu', { cancelable: true }));
      const before = opens();
      dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch' }));
      return [before, opens()];
    });
    expect(seen).toEqual([true, false]);
  });

  test('three fingers steer, look and press at once, and let go cleanly', async () => {
    const page = await open({ live: false, touch: true });
    await runIn(page, ({ mouseButtons, readInput, touch }) => {
      const devices = [touch([['Space', '<b>']]), mouseButtons()];
      globalThis.read = () => readInput(devices);
    });
    const read = () => page.evaluate(() => globalThis.read());
    expect(await page.text()).toBe('');
    await page.touch(60, 150, 0);
    await page.touch(85, 150, 0);
    await page.touch(200, 60, 1);
    await page.touch(210, 50, 1);
    await page.touch(294, 174, 2);
    expect(await page.text()).toBe('<b>');
    expect(await read()).toMatchObject({
      move: { x: 0.5, z: 0 },
      lookYaw: -0.08,
      lookPitch: 0.08,
      pressed: { Space: true, Touch: true },
    });
    expect(await read()).toMatchObject({ move: { x: 0.5 }, lookYaw: 0, held: { Space: true } });
    for (const finger of [0, 1, 2]) await page.lift(finger);
    const released = await read();
    expect(released.move.x).toBe(0);
    expect(Object.values(released.held).filter(Boolean)).toEqual([]);
    await page.touch(200, 60);
    await page.lift();
    expect(Object.keys((await read()).pressed).sort()).not.toContain('Mouse0');
    expect(page.errors).toEqual([]);
    await page.close();
  });
});
