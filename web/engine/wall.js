// A worker for somebody else's code. Made from a data: address, it has an origin of its own, so it
// cannot reach the page's storage or another worker. It is under the page's security policy, so it
// cannot reach another host. It gets all that it needs by message, its script first.

const MOST_MEMORY = 384 << 20;

const BOOT = `
for (let scope = self; scope; scope = Object.getPrototypeOf(scope)) {
  for (const name of ["fetch", "XMLHttpRequest", "WebSocket", "WebSocketStream", "WebTransport",
    "EventSource", "Worker"]) delete scope[name];
}
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * 65536 > ${MOST_MEMORY}) throw new RangeError("out of memory");
  return grow.call(this, pages);
};
onmessage = ({ data: script }) => {
  const early = [];
  onmessage = (event) => early.push(event);
  import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })))
    .then(() => early.splice(0).forEach(onmessage), reportError);
};`;

/** @param {string} script */
export function walledWorker(script) {
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(BOOT)}`, { type: "module" });
  worker.postMessage(script);
  return worker;
}
