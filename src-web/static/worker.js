// The backend's worker. Its name says how it is to open, and each message is [id, name, body, write id].

import start, { answer, open } from "./hahmo_worker.js";

/** @param {unknown} cause */
const reportCrash = (cause) => postMessage([null, false, String(cause)]);
Object.assign(self, { reportCrash });
addEventListener("error", (event) => reportCrash(event.message));
addEventListener("unhandledrejection", (event) => reportCrash(event.reason));

const opened = start().then(() => open(self.name));

addEventListener("message", async ({ data: [id, name, body, write] }) => {
  await opened;
  try {
    postMessage([id, true, await answer(name, body, write)]);
  } catch (error) {
    if (typeof error !== "string") throw error;
    postMessage([id, false, error]);
  }
});
