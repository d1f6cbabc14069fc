import start from "./hahmo_ui.js";

start();
