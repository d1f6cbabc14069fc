#[tauri::command]
async fn now() -> String {
    format!("{:?}", std::time::Instant::now())
}

fn main() {
    let app = tauri::Builder::default().invoke_handler(tauri::generate_handler![now]);
    app.run(tauri::generate_context!()).expect("the window opens");
}
