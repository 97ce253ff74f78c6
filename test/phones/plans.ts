// How each template and game is played by touch.
//   buttons: for each label but Pause and Mute, an expression that is false before it is pressed and true soon after.
//   readyAfter: the ticks that a new game takes before every button works, if any.
//   state: where the state is, if not in `state`. For `const front = startGame(...)`, it is 'front.state'.
//   place: where the player is. A game with none is played by taps alone, and has no stick and no Pause.
//   end and win: the quickest way to an ending, and the way to the best one, each with the words that it ends on,
//     and the ticks until its menu shows, if more than 90. `phone.choose(words)` taps a button of a menu on the way.

import { fileURLToPath } from 'node:url';
import { voyage } from '../../games/abyss/test/voyage.ts';

const path = name => fileURLToPath(new URL(name, import.meta.url));
const templateBot = (name, label) => phone => phone.runBot(path('bots.ts'), [label], name);
const gameBot =
  (file, pad, ...args) =>
  phone =>
    phone.runBot(path(`../../games/${file}`), pad, ...args);

/** Leaves the thumbs where they are until the game stops. */
const waitForEnd = async phone => {
  for (let seconds = 0; seconds < 400 && (await phone.state()) === 'play'; seconds += 2) await phone.step(120);
};

const BREACH_PAD = { 0: 'Jump', 5: 'Bomb', 6: 'Claw', 7: 'Fire' };
const CRYPT_PAD = { 0: 'Strike', 1: 'Dodge' };
const PROWL_PAD = { 0: 'Jump', 2: 'Dash' };
const ABYSS_PAD = { 0: 'Rise', 1: 'Sink', 6: 'Boost', 7: 'Fire' };
const ROUNDUP_PAD = { 0: 'Drift', 2: 'Honk' };

export const PLANS = {
  'templates/walk': {
    state: 'game.state',
    place: 'game.hero.position',
    buttons: { Jump: 'game.hero.velocity.y > 1' },
    end: [templateBot('findGems', 'Jump'), 'You found them all'],
  },
  'templates/first-person': {
    place: 'game.hero.position',
    // The bot cannot reach the cup without it.
    buttons: { Use: null },
    end: [templateBot('findCup', 'Use'), 'The cup is yours'],
  },
  'templates/dungeon': {
    state: 'front.state',
    place: 'game.hero.position',
    buttons: {},
    end: [templateBot('meetGhost'), 'Caught'],
    win: [templateBot('escapeDungeon'), 'You escaped'],
  },
  'templates/driving': {
    place: 'game.car.position',
    buttons: { Drift: 'game.car.traction < 2' },
    end: [waitForEnd, 'Out of time'],
    win: [templateBot('popBalloons'), 'All popped'],
  },
  'templates/racer': {
    place: 'game.car.position',
    buttons: { Drift: 'game.car.traction < 4' },
    // The countdown.
    readyAfter: 180,
    end: [
      async phone => {
        await phone.steer({ x: 0, z: 1 });
        await waitForEnd(phone);
      },
      'Left behind',
    ],
    win: [templateBot('winRace', 'Drift'), 'You win'],
  },
  'templates/marble': {
    place: 'game.marble.position',
    buttons: { Flip: 'game.flippers[0].angle > 0.3' },
    end: [
      async phone => {
        // Each fall costs five seconds.
        await phone.steer({ x: 0, z: -1 });
        await waitForEnd(phone);
      },
      'Out of time',
    ],
    win: [templateBot('rollHome', 'Flip'), 'You made it'],
  },
  'templates/online': {
    place: 'game.hero.position',
    buttons: { Slam: 'game.hero.position.y > 0' },
    // A leap from the night before has to end, and recharge.
    readyAfter: 50,
    end: [waitForEnd, 'The fire is out'],
    win: [templateBot('guardFire', 'Slam'), 'Dawn!'],
  },
  'templates/xr': {
    state: "game.seconds <= 0 ? 'end' : game.isRunning ? 'play' : 'title'",
    buttons: {},
    end: [waitForEnd, 'You scored', 250],
  },
  'templates/caves': {
    place: 'game.sub.position',
    buttons: { Up: 'game.sub.pitch > 0.03', Down: 'game.sub.pitch < 0', Dig: 'holes.length > 1' },
    end: [waitForEnd, 'Out of air'],
  },
  'games/breach': {
    state: 'front.state',
    place: 'game.hero.position',
    buttons: {
      Fire: 'game.reload > 0',
      Jump: 'game.hero.velocity.y > 1',
      Claw: "game.weapon === 'claw'",
      Bomb: 'game.power < 150',
    },
    end: [
      async phone => {
        // Five falls into the sea.
        await phone.steer({ x: -1, z: 0 });
        await waitForEnd(phone);
      },
      'Broken',
    ],
    win: [
      async phone => {
        for (let lives = 0; lives < 9; lives++) {
          await gameBot('breach/test/bot.ts', BREACH_PAD, 'wrecker')(phone);
          if ((await phone.state()) !== 'lost') return;
          await phone.step(90);
          await phone.choose();
          // A little later each time, or it would fall in just the same way.
          await phone.step(lives * 9 + 1);
        }
      },
      'Talos falls',
      210,
    ],
  },
  'games/keep': {
    state: 'front.state',
    place: 'game.hero.position',
    // The bot cannot get into the castle without it.
    buttons: { Use: null },
    end: [
      async phone => {
        await phone.steer({ x: 0, z: -1 });
        await phone.step(170);
        await phone.steer({ x: -1, z: 0 });
        await waitForEnd(phone);
      },
      'The moat has you',
    ],
    win: [gameBot('keep/test/bot.ts', ['Use']), 'You escaped', 210],
  },
  'games/crypt': {
    state: 'front.state',
    place: 'game.knight.position',
    buttons: { Strike: 'game.knight.attacks > 0', Dodge: 'game.dodging > 0' },
    end: [gameBot('crypt/test/bot.ts', CRYPT_PAD, "front.state === 'lost'", false), 'You have fallen', 150],
    win: [
      async phone => {
        // A boon or a fall opens a menu, which hides the bot's buttons.
        for (let menus = 0; menus < 40; menus++) {
          await gameBot('crypt/test/bot.ts', CRYPT_PAD, "!!document.querySelector('nav')")(phone);
          if ((await phone.state()) === 'won') return;
          await phone.step(150);
          await phone.choose();
        }
      },
      'The King is slain',
      270,
    ],
  },
  'games/abyss': {
    state: 'front.state',
    place: 'game.sub.position',
    buttons: {
      Fire: 'game.torpedoes.length > 0',
      Rise: 'game.sub.pitch > 0.03',
      Sink: 'game.sub.pitch < 0',
      Boost: '!!game.isBoosting',
    },
    end: [gameBot('abyss/test/wreck.ts', ABYSS_PAD), 'Hull breached', 130],
    win: [
      phone => voyage({ ...phone, read: phone.game.read, sail: () => gameBot('abyss/test/bot.ts', ABYSS_PAD)(phone) }),
      'Daylight',
      190,
    ],
  },
  'games/prowl': {
    state: 'front.state',
    place: 'game.fox.position',
    buttons: { Jump: 'game.fox.velocity.y > 1', Dash: 'game.dashing > 0' },
    // A new game starts with the 0.4 s rest that follows a dash.
    readyAfter: 30,
    end: [
      async phone => {
        // Falls are free before the first lantern.
        await gameBot('prowl/test/bot.ts', PROWL_PAD, 1)(phone);
        await phone.steer({ x: 1, z: 0 });
        await waitForEnd(phone);
      },
      'The dark closes in',
    ],
    win: [
      async phone => {
        for (let lives = 0; lives < 20; lives++) {
          await gameBot('prowl/test/bot.ts', PROWL_PAD, 13, 40_000, true)(phone);
          if ((await phone.state()) !== 'lost') return;
          await phone.step(90);
          await phone.choose();
        }
      },
      'The sky is lit',
      270,
    ],
  },
  'games/roundup': {
    state: 'front.state',
    place: 'game.truck.position',
    buttons: { Drift: 'game.truck.traction < 2', Honk: 'game.horn > 0' },
    end: [waitForEnd, 'Blown away', 130],
    win: [gameBot('roundup/test/bot.ts', ROUNDUP_PAD), 'Safe and dry', 130],
  },
};
