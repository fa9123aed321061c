/** Live connections, and the patches that they are sent. */
export { serveSockets } from './sockets.ts';
