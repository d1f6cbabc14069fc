// Left to itself, the browser would ask for each font only after a first layout without it. Laying out a specimen
// readies them while the wasm compiles.
Promise.allSettled([...document.fonts].map((font) => font.load())).then(() => {
  const specimen = document.querySelector("#specimen");
  specimen.hidden = false;
  specimen.getBoundingClientRect();
  specimen.remove();
});
