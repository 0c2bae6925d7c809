// The page's side of the service worker (sw.js).

// The build puts all scripts in one folder, which stands beside sw.js.
const script = new URL("../sw.js", import.meta.url).href;
/** The build names this folder after the release. */
const release = new URL(".", import.meta.url).href;
const SETTLE_MS = 2000;

/**
 * Keeps the site for use with no network. Where the browser will not, nothing else changes.
 * @param {(apply: () => void) => void} onUpdate called when a newer release is ready to use
 */
export async function keepOffline(onUpdate) {
  try {
    const workers = navigator.serviceWorker;
    const greet = () => {
      // Another site, higher up on this origin, may control the page until ours does.
      if (workers.controller?.scriptURL === script) workers.controller.postMessage(release);
    };
    workers.onmessage = ({ data }) => {
      if (data === "outdated") onUpdate(() => location.reload());
    };
    workers.oncontrollerchange = greet;
    greet();
    const registration = await workers.register(script, { updateViaCache: "none" });
    // Once this page's last requests are over, a new release can take over without disturbing it.
    const invite = () => {
      registration.installing?.addEventListener("statechange", invite);
      setTimeout(() => registration.waiting?.postMessage("take over"), SETTLE_MS);
    };
    registration.onupdatefound = invite;
    invite();
    // An installed app may stay open for weeks without a navigation.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  } catch {
    // No service workers here, or storage is blocked: the site needs the network, as any other.
  }
}
