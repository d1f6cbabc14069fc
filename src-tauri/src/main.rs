// No console window on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(target_os = "linux")]
mod webkit_gtk;

#[cfg_attr(target_os = "linux", expect(unsafe_code, reason = "WebKitGTK is tuned through the environment"))]
fn main() {
    #[cfg(target_os = "linux")]
    for (name, value) in webkit_gtk::tuning() {
        // SAFETY: no other thread has been started, so none can be reading the environment.
        unsafe { std::env::set_var(name, value) };
    }
    hahmo_app::run();
}
