//! Choices that WebKitGTK reads only from the environment.

use std::env;
use std::path::Path;

/// At the default of 150, compiling wasm that runs only briefly costs a launch more than it saves.
const LATE_COMPILING: (&str, &str) = ("JSC_thresholdForBBQOptimizeAfterWarmUp", "15000");
/// Without a GPU, WebKitGTK would paint on an emulated one, which takes several times the processor time.
const PAINTING_ON_PROCESSOR: (&str, &str) = ("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1");

/// The variables to set. One that the user has set is left alone.
pub fn tuning() -> impl Iterator<Item = (&'static str, &'static str)> {
    let painting = (!Path::new("/dev/dri").exists()).then_some(PAINTING_ON_PROCESSOR);
    [LATE_COMPILING].into_iter().chain(painting).filter(|(name, _)| env::var_os(name).is_none())
}
