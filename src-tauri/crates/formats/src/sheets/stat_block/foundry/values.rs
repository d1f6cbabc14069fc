//! Words, texts and numbers as Foundry takes them.

pub fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// Foundry also acts on `[[…]]` and `@UUID[…]`, after it has read the HTML. A word joiner parts them unseen.
pub fn html(text: &str) -> String {
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!("<p>{}</p>", escaped.replace('[', "\u{2060}[\u{2060}"))
}

pub fn bonus(number: i32) -> String {
    if number == 0 { String::new() } else { number.to_string() }
}
