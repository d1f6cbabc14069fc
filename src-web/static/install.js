// The web app always runs from the service worker's cache, so that its files are of one version and work offline.

/** @param {string} notice */
function show(notice) {
  document.documentElement.dataset.notice = notice;
}

/** @returns {Promise<void>} Never, if the page is to be loaded again. */
async function install() {
  show("loading");
  const registration = await navigator.serviceWorker.register("sw.js");
  const [bar, channel] = [document.querySelector("progress"), new BroadcastChannel(registration.scope)];
  channel.onmessage = ({ data }) => bar?.setAttribute("value", data);
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  await new Promise((resolve, reject) => {
    const look = () => {
      if (worker?.state === "activated") resolve(undefined);
      if (worker?.state === "redundant") reject(new Error("the download failed"));
    };
    worker?.addEventListener("statechange", look);
    look();
  });
  // This page may be of another version than the one that was kept.
  location.reload();
}

// It may come before the frontend has started.
addEventListener("beforeinstallprompt", (offer) => {
  offer.preventDefault();
  Object.assign(window, { installOffer: offer });
});

if (!isSecureContext) {
  show("insecure");
} else if (!navigator.serviceWorker || !navigator.locks || !navigator.storage?.getDirectory) {
  show("old");
} else if (document.documentElement.dataset.notice !== "old") {
  const starting = navigator.serviceWorker.controller ? import("./start.js") : install();
  starting.catch(() => show("failed"));
}
