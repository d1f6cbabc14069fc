use std::io;

/// Ctrl+C, or the system's request to end. The handlers are in place when this returns, and
/// the function that it returns waits for one of them.
pub fn wait_for_stop_signal() -> io::Result<impl FnOnce() + Send> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let entered = runtime.enter();
    cfg_select! {
        unix => {
            use tokio::signal::unix::{SignalKind, signal};
            let mut interrupt = signal(SignalKind::interrupt())?;
            let mut terminate = signal(SignalKind::terminate())?;
        }
        _ => {
            let mut interrupt = tokio::signal::windows::ctrl_c()?;
            let mut terminate = tokio::signal::windows::ctrl_close()?;
        }
    }
    drop(entered);
    Ok(move || {
        runtime.block_on(async {
            tokio::select! {
                _ = interrupt.recv() => {}
                _ = terminate.recv() => {}
            }
        });
    })
}
