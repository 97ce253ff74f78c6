import { expect, test } from 'vitest';
import { ENGINE_ADDRESSES, isEngineAddress, isRelayAddress, RELAY_ADDRESS } from './addresses.ts';

test.each([
  ['wss://relay.js13kgames.com/game/room', RELAY_ADDRESS, true],
  ['https://RELAY.js13kgames.com', RELAY_ADDRESS, true],
  ['wss://relay.js13kgames.com.example.invalid/game', RELAY_ADDRESS, false],
  ['wss://example.invalid/relay/game', 'wss://example.invalid/relay', true],
  ['wss://example.invalid/relays', 'wss://example.invalid/relay/', false],
])('%s is below the relay %s: %s', (address, relay, expected) => {
  expect(isRelayAddress(new URL(address), relay)).toBe(expected);
});

test.each([
  ['https://play.js13kgames.com/2031/webxr/three.module.js', true],
  ['https://js13kgames.com/2025/webxr/aframe.js', true],
  ['https://js13kgames.com/webxr-src/2021/babylon.js', true],
  ['http://own.invalid/2026/webxr/aframe.js', true],
  ['https://play.js13kgames.com/2026/webxr/../other.js', false],
  ['https://js13kgames.com/src/library.js', false],
  ['https://example.invalid/2026/webxr/aframe.js', false],
])('%s is a hosted engine: %s', (address, expected) => {
  expect(isEngineAddress(new URL(address), ENGINE_ADDRESSES, 'own.invalid')).toBe(expected);
});
