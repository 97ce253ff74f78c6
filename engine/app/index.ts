export { startLoop } from './loop.ts';
