//! What differs between a native program and a browser's worker: tasks, timers, and how requests are made.

cfg_select! {
    target_family = "wasm" => {
        mod browser;
        pub use browser::*;
    }
    _ => {
        mod native;
        pub use native::*;
    }
}
