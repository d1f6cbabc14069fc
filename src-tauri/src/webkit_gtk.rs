//! Choices that WebKitGTK reads only from the environment.

use std::env;
use std::path::Path;

/// At the default of 150, compiling wasm that runs only briefly costs a launch more than it saves.
const LATE_COMPILING: (&str, &str) = ("JSC_thresholdForBBQOptimizeAfterWarmUp", "15000");
/// Without a GPU, the window would load an emulated one and draw through it, which is slower than drawing directly.
const DRAWING_DIRECTLY: [(&str, &str); 2] = [("GDK_GL", "disable"), ("WEBKIT_DISABLE_DMABUF_RENDERER", "1")];

/// The variables to set. One that the user has set is left alone.
pub fn tuning() -> impl Iterator<Item = (&'static str, &'static str)> {
    let drawing = (!Path::new("/dev/dri").exists()).then_some(DRAWING_DIRECTLY).into_iter().flatten();
    [LATE_COMPILING].into_iter().chain(drawing).filter(|(name, _)| env::var_os(name).is_none())
}
