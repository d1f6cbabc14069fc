// A release build opens no console window on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

fn main() {
    #[cfg(target_os = "linux")]
    paint_on_processor_without_gpu();
    hahmo_app::run();
}

/// WebKitGTK would paint on an emulated GPU, which takes several times the processor time.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "WebKitGTK reads this choice only from the environment")]
fn paint_on_processor_without_gpu() {
    const CHOICE: &str = "WEBKIT_SKIA_ENABLE_CPU_RENDERING";
    if !std::path::Path::new("/dev/dri").exists() && std::env::var_os(CHOICE).is_none() {
        // SAFETY: this is the first thing that `main` does, so no other thread can be reading the environment.
        unsafe { std::env::set_var(CHOICE, "1") };
    }
}
