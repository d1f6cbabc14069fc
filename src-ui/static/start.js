import start from "./hahmo_ui.js";

const { dataset } = document.documentElement;
if (dataset.notice !== "old") {
  start().catch((error) => {
    dataset.notice = "failed";
    throw error;
  });
}
