// The parts of the phone that run in the page. Each function travels as text, so it can use nothing else of this file.

/** Runs before the game. Frames then come only from `runTicks`, and each request for pointer lock is counted. */
export const holdFrames = () => {
  // The page loads once before it becomes a phone, and the game need not start then.
  if (!navigator.maxTouchPoints) {
    const removeScripts = () => document.querySelectorAll('script').forEach(script => script.remove());
    new MutationObserver(removeScripts).observe(document, { childList: true, subtree: true });
  }
  let waiting = [];
  let ticks = 0;
  let skipsDrawing = false;
  const gl = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(gl).filter(name =>
    /^(draw(Arrays|Elements)|clear$|copyTex|generateMipmap)/.test(name),
  )) {
    const original = gl[name];
    gl[name] = function (...args) {
      if (!skipsDrawing) original.apply(this, args);
    };
  }
  const requestLock = Element.prototype.requestPointerLock;
  Element.prototype.requestPointerLock = function (...args) {
    phone.lockRequests++;
    return requestLock.apply(this, args);
  };
  // A game's first fader is its mute.
  const { createGain } = AudioContext.prototype;
  AudioContext.prototype.createGain = function () {
    const node = createGain.call(this);
    phone.mute ??= node;
    return node;
  };
  globalThis.requestAnimationFrame = callback => waiting.push(callback);
  globalThis.phone = {
    lockRequests: 0,
    ticks: () => ticks,
    isReady: () => waiting.length > 0,
    runTicks: (count, draws = false) => {
      // Showing a canvas is slow too, and a clear one still takes touches.
      document.querySelector('canvas').style.opacity = draws ? 1 : 0;
      for (const until = ticks + count; ticks < until; ) {
        // A frame may hold up to five ticks, as on a slow phone. The extra microsecond outweighs rounding.
        ticks = Math.min(ticks + 5, until);
        skipsDrawing = !draws || ticks < until;
        const callbacks = waiting;
        waiting = [];
        for (const callback of callbacks) callback(ticks * (1000 / 60 + 0.001));
        skipsDrawing = false;
      }
    },
  };
};

/** Where the button with this label is, or nothing if it is not showing. */
export const findButton = label => {
  const button = [...document.querySelectorAll('div, button')].find(
    element => element.textContent === label && element.checkVisibility(),
  );
  const { x, y, width, height } = button?.getBoundingClientRect() ?? {};
  return width ? { x: x + width / 2, y: y + height / 2 } : undefined;
};

/** The labels of the open menu's buttons, in order. */
export const menuLabels = () => [...document.querySelectorAll('nav button')].map(button => button.textContent);

/** Names whatever is off the screen, lies over something else, or is too small to read or to hit. */
export const layoutFaults = labels => {
  const [SMALLEST_FONT, SMALLEST_BUTTON] = [12, 44];
  const faults = [];
  const elements = document.querySelectorAll('div, p, h1, button, canvas ~ canvas');
  const pieces = [...elements].flatMap(element => {
    if (!element.checkVisibility()) return [];
    const name = element.textContent || element.tagName;
    const { fontSize, backgroundImage } = getComputedStyle(element);
    const box = element.getBoundingClientRect();
    const range = document.createRange();
    range.selectNodeContents(element);
    if (element.textContent && parseFloat(fontSize) < SMALLEST_FONT) faults.push(`"${name}" is too small to read`);
    if (element.tagName === 'BUTTON' || (element.tagName === 'DIV' && labels.includes(name))) {
      if (Math.min(box.width, box.height) < SMALLEST_BUTTON) faults.push(`"${name}" is too small to hit`);
      if (range.getBoundingClientRect().width > box.width || range.getClientRects().length > 1)
        faults.push(`"${name}" spills out of its button`);
      return [{ name, boxes: [box] }];
    }
    // A chart or a meter fills its box, and text only its lines.
    if (element.tagName === 'CANVAS' || backgroundImage.startsWith('linear')) return [{ name, boxes: [box] }];
    return [{ name, boxes: [...range.getClientRects()].filter(line => line.width) }];
  });
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  pieces.forEach(({ name, boxes }, index) => {
    if (boxes.some(box => box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight))
      faults.push(`"${name}" is off the screen`);
    for (const other of pieces.slice(0, index))
      if (boxes.some(box => other.boxes.some(otherBox => overlap(box, otherBox))))
        faults.push(`"${name}" lies over "${other.name}"`);
  });
  return faults;
};

/**
 * Lets a bot that was written for a gamepad play with thumbs: what it asks of the pad goes to Node's `moveThumbs`, and comes
 * back as touches. `labels` names the touch button for each of the pad's.
 */
export const lendThumbsToBots = labels => {
  const { player } = pinch3dDriver;
  const DEAD_ZONE = 0.2;
  const LOOK_RADIANS_PER_TICK = 0.05;
  /** A touch takes a whole frame of the browser's to arrive, so changes that no thumb would make are left out. */
  const [LEAST_PUSH, LEAST_TURN] = [0.06, 0.008];
  const readStick = (x = 0, z = 0) => {
    const push = Math.hypot(x, z);
    const gain = push > DEAD_ZONE ? (push - DEAD_ZONE) / (1 - DEAD_ZONE) / push : 0;
    return { x: x * gain, z: z * gain };
  };
  let sent = { move: readStick(), buttons: [] };
  let pad = { axes: [], buttons: [] };
  Object.defineProperty(player, 'tick', { get: phone.ticks, configurable: true });
  player.input = async state => (pad = state);
  player.step = async (ticks = 1) => {
    const move = readStick(pad.axes[0], pad.axes[1]);
    const look = readStick(pad.axes[2], pad.axes[3]);
    const [yaw, pitch] = [look.x, look.z].map(push => -push * LOOK_RADIANS_PER_TICK * ticks);
    const buttons = pad.buttons.flatMap((value, index) => (value ? [labels[index]] : []));
    const steers = Math.hypot(move.x - sent.move.x, move.z - sent.move.z) > (move.x || move.z ? LEAST_PUSH : 0);
    const turns = Math.hypot(yaw, pitch) > LEAST_TURN;
    if (steers || turns || `${buttons}` !== `${sent.buttons}`) {
      sent = { move: steers ? move : sent.move, buttons };
      await moveThumbs({ ...sent, ...(turns && { yaw, pitch }) });
    }
    phone.runTicks(ticks);
  };
};
