// Runs first, and in any browser, so it is in the oldest JavaScript.

document.documentElement.lang = /^fi\b/.test(navigator.language) ? "fi" : "en";

if (
  !("WebAssembly" in window && "CSS" in window && "AbortSignal" in window && "timeout" in AbortSignal) ||
  !CSS.supports("color", "color-mix(in srgb, red, blue)") ||
  !CSS.supports("selector(:has(a))")
) {
  document.documentElement.setAttribute("data-notice", "old");
}
