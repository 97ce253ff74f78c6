// The relay's protocol with no sockets and no clock: a message takes a number of ticks, so that every run is the same.

import { onTestFinished, vi } from 'vitest';
import { joinRoom, stepRoom } from './room.ts';

export const createNetwork = ({ delay = () => 1, ids = [], keepPrefix = false } = {}) => {
  const network = { tick: 0, isUp: true, tries: [], sockets: [], sent: [] };
  let queue = [];
  const open = () => network.sockets.filter(socket => socket.readyState === 1);
  /** As on a real connection, nothing overtakes. */
  const later = (socket, act) => {
    socket.due = Math.max(socket.due, network.tick + delay());
    queue.push({ due: socket.due, act });
  };
  const tell = (sockets, data) => {
    for (const socket of sockets) later(socket, () => socket.readyState === 1 && socket.onmessage({ data }));
  };

  class Socket {
    id = ids.shift() ?? `id${network.sockets.length}`;
    readyState = network.isUp ? 1 : 3;
    due = 0;
    constructor() {
      network.tries.push(network.tick);
      if (network.isUp) {
        tell(open(), `+${this.id}`);
        tell([this], `@${this.id}`);
      } else later(this, () => this.onclose());
      network.sockets.push(this);
    }
    send(text) {
      network.sent.push(text);
      const [prefix = '', to] = /^@(.*?)\|/.exec(text) ?? [];
      const hearers = open().filter(other => other !== this && (to ?? other.id) === other.id);
      tell(hearers, keepPrefix ? text : text.slice(prefix.length));
    }
    close() {
      this.readyState = 3;
      later(this, () => this.onclose());
      if (network.isUp) tell(open(), `-${this.id}`);
    }
  }
  vi.stubGlobal('WebSocket', Socket);
  onTestFinished(() => vi.unstubAllGlobals());

  const clients = [];
  return Object.assign(network, {
    /** `step` is the client's rules. While `isHidden`, it does not tick. */
    join: (step = _client => {}, more = {}) => {
      clients.push({ room: joinRoom('test', 'ws://127.0.0.1/'), step, isHidden: false, ...more });
      return clients.at(-1);
    },
    run: (ticks = 1) => {
      for (let left = ticks; left--; ) {
        network.tick++;
        const due = queue.filter(item => item.due <= network.tick);
        queue = queue.filter(item => item.due > network.tick);
        for (const { act } of due) act();
        for (const client of clients.filter(({ isHidden }) => !isHidden)) {
          stepRoom(client.room);
          client.step(client);
        }
      }
    },
    crash: () => {
      network.isUp = false;
      for (const socket of open()) socket.close();
    },
    /** Anything at all, as if from a peer. */
    inject: data => tell(open(), data),
  });
};
