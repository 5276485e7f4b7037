/**
 * Opens one connection, which carries whole messages, reliably and in order. It calls `open` once it can send,
 * `message` for each that comes, and `close` when it has ended or could not be made.
 * @typedef {(on: {open(): void, message(data: Uint8Array): void, close(): void}) => {send(data: Uint8Array): void, close(): void}} Transport
 */

/** A transport over WebSockets. @param {string | URL} url It may be relative to the page. @returns {Transport} */
export function webSocket(url) {
  const address = new URL(url, globalThis.location?.href).href.replace(/^http/, 'ws');
  return (on) => {
    const socket = new WebSocket(address);
    socket.binaryType = 'arraybuffer';
    socket.onopen = on.open;
    socket.onmessage = ({ data }) => on.message(new Uint8Array(data));
    socket.onclose = socket.onerror = on.close;
    return {
      send: (data) => socket.readyState === WebSocket.OPEN && socket.send(/** @type {any} */ (data)),
      close: () => socket.close(),
    };
  };
}
