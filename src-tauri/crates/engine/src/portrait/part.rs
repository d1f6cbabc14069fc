//! One layer file. The format is line-based, so it needs no XML parser.

pub struct Part {
    pub flags: Vec<&'static str>,
    /// Names and transforms.
    pub frames: Vec<(&'static str, &'static str)>,
    pub groups: Vec<Group>,
}

pub struct Group {
    pub z: i32,
    needs: Vec<&'static str>,
    shuns: Vec<&'static str>,
    pub frame: Option<&'static str>,
    pub clips: Vec<&'static str>,
    pub defines: Option<&'static str>,
    pub body: String,
}

impl Part {
    pub fn parse(text: &'static str) -> Self {
        let mut lines = text.lines();
        let root = lines.next().unwrap_or_default();
        let frames = attributes(root).filter_map(|(name, value)| Some((name.strip_prefix("frame-")?, value))).collect();
        let mut groups = Vec::new();
        while let Some(line) = lines.find(|line| line.starts_with("<g ")) {
            groups.push(Group {
                z: attribute(line, "z").and_then(|z| z.parse().ok()).unwrap_or(0),
                needs: words(line, "if"),
                shuns: words(line, "unless"),
                frame: attribute(line, "frame"),
                clips: words(line, "clip"),
                defines: attribute(line, "defines"),
                body: lines.by_ref().take_while(|line| !line.starts_with("</g>")).map(str::trim).collect(),
            });
        }
        Self { flags: words(root, "flags"), frames, groups }
    }
}

impl Group {
    pub fn shows(&self, flags: &[&str]) -> bool {
        self.needs.iter().all(|flag| flags.contains(flag)) && !self.shuns.iter().any(|flag| flags.contains(flag))
    }
}

/// The `data-*` attributes of a tag, without that prefix.
fn attributes(line: &str) -> impl Iterator<Item = (&str, &str)> {
    line.split(" data-").skip(1).filter_map(|rest| {
        let (name, rest) = rest.split_once("=\"")?;
        Some((name, rest.split_once('"')?.0))
    })
}

fn attribute<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    attributes(line).find(|(own, _)| *own == name).map(|(_, value)| value)
}

fn words<'a>(line: &'a str, name: &str) -> Vec<&'a str> {
    attribute(line, name).unwrap_or_default().split_whitespace().collect()
}
