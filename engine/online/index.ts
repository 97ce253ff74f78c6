export { createPlayers, type Players, type RemotePlayer, stepPlayers } from './players.ts';
export { type Message, receive } from './receive.ts';
export { isSendTick, joinRoom, leaveRoom, type Room, send, stepRoom } from './room.ts';
export { createShared, type Shared, stepShared } from './shared.ts';
