//! Choices that WebKitGTK reads only from the environment.

use std::env;
use std::path::Path;

/// The page's code runs in short bursts, so most compiling costs more than it saves. The optimising compilers would
/// take a core from the first dozen rolls.
const LESS_COMPILING: [(&str, &str); 3] =
    [("JSC_thresholdForBBQOptimizeAfterWarmUp", "15000"), ("JSC_useOMGJIT", "0"), ("JSC_useDFGJIT", "0")];
/// Without a GPU, WebKitGTK would paint on an emulated one, which takes several times the processor time.
const PAINTING_ON_PROCESSOR: (&str, &str) = ("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1");

/// The variables to set. One that the user has set is left alone.
pub fn tuning() -> impl Iterator<Item = (&'static str, &'static str)> {
    let painting = (!Path::new("/dev/dri").exists()).then_some(PAINTING_ON_PROCESSOR);
    LESS_COMPILING.into_iter().chain(painting).filter(|(name, _)| env::var_os(name).is_none())
}
