// A WebSocket to the relay, replaced. It never touches the network: the driver carries what it sends to Node, and what
// comes back arrives on the injected clock. A socket to any other address is the browser's own, and meets the proxy.

import { isRelayAddress } from '../addresses.ts';
import type { SocketEvent } from '../protocol.ts';
import { beforeNextTask, globals, type Loose } from './patch.ts';

const STATES = { CONNECTING: 0, OPEN: 1, CLOSING: 2, CLOSED: 3 };
const [NO_CODE, BROKEN] = [1005, 1006];
// Saved now, since the game's own reading of a blob is held back until a tick.
const { arrayBuffer: readBlob } = Blob.prototype;

const bytesOf = (data: ArrayBuffer | ArrayBufferView): number[] => [
  ...(ArrayBuffer.isView(data) ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength) : new Uint8Array(data)),
];

/** `tell` hears what the game does. Returns a function that hands the game what the relay did. */
export const installSockets = (
  relayAddress: string,
  tell: (event: SocketEvent) => void,
): ((events: SocketEvent[]) => void) => {
  const { WebSocket: RealSocket, setTimeout } = globalThis;
  const sockets: RelaySocket[] = [];

  class RelaySocket extends EventTarget {
    url: string;
    readyState = STATES.CONNECTING;
    binaryType: BinaryType = 'blob';
    bufferedAmount = 0;
    protocol = '';
    extensions = '';

    constructor(address: string | URL, protocols?: string | string[]) {
      super();
      const url = new URL(address, location.href);
      if (url.href.includes('#')) throw new DOMException("A WebSocket's address cannot have a #.", 'SyntaxError');
      this.url = url.href.replace(/^http/, 'ws');
      // biome-ignore lint/correctness/noConstructorReturn: one class must serve both kinds, so that a game can extend it.
      if (!isRelayAddress(url, relayAddress)) return new RealSocket(address, protocols);
      for (const type of ['open', 'message', 'error', 'close']) {
        Reflect.set(this, `on${type}`, null);
        this.addEventListener(type, event => (this as Loose)[`on${type}`]?.call(this, event));
      }
      tell({ socket: sockets.push(this) - 1, type: 'open', data: this.url });
    }

    send(data: unknown): void {
      if (this.readyState === STATES.CONNECTING) {
        throw new DOMException(
          "Failed to execute 'send' on 'WebSocket': Still in CONNECTING state.",
          'InvalidStateError',
        );
      }
      if (this.readyState !== STATES.OPEN) return;
      const event: SocketEvent = { socket: sockets.indexOf(this), type: 'message' };
      if (data instanceof Blob) beforeNextTask(readBlob.call(data).then(buffer => (event.data = bytesOf(buffer))));
      else event.data = data instanceof ArrayBuffer || ArrayBuffer.isView(data) ? bytesOf(data) : String(data);
      tell(event);
    }

    close(code = NO_CODE): void {
      if (this.readyState >= STATES.CLOSING) return;
      tell({ socket: sockets.indexOf(this), type: 'close', code: this.readyState === STATES.OPEN ? code : BROKEN });
      this.readyState = STATES.CLOSING;
    }
  }
  Object.assign(RelaySocket.prototype, STATES);
  globals.WebSocket = Object.assign(RelaySocket, STATES);

  const deliver = ({ socket: index, type, data, code }: SocketEvent): void => {
    const socket = sockets[index];
    if (type === 'open' && socket.readyState === STATES.CONNECTING) {
      socket.readyState = STATES.OPEN;
      socket.dispatchEvent(new Event('open'));
    } else if (type === 'message' && socket.readyState === STATES.OPEN) {
      const buffer = Array.isArray(data) && new Uint8Array(data).buffer;
      const content = !buffer ? data : socket.binaryType === 'blob' ? new Blob([buffer]) : buffer;
      socket.dispatchEvent(new MessageEvent('message', { data: content, origin: new URL(socket.url).origin }));
    } else if (type === 'close' && socket.readyState !== STATES.CLOSED) {
      socket.readyState = STATES.CLOSED;
      if (code === BROKEN) socket.dispatchEvent(new Event('error'));
      socket.dispatchEvent(new CloseEvent('close', { code, wasClean: code !== BROKEN }));
    }
  };
  return events => {
    for (const event of events) setTimeout(() => deliver(event), event.delay);
  };
};
