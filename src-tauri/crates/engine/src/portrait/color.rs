//! Turns tokens such as `$skin-shade` into colours. Users' colours are parsed and printed anew, so no text of theirs
//! reaches the SVG.

use std::fmt::Write;

use hahmo_api::Text;

use super::likeness::Likeness;

type Rgb = [u32; 3];

const PLAIN_CLOTH: [u32; 5] = [0x4f6b7a, 0x7a4a3c, 0x55683f, 0x6a4a68, 0x35586a];

pub struct Palette([(&'static str, Rgb); 5]);

impl Palette {
    pub fn new(likeness: &Likeness) -> Self {
        let given = |hex: Option<&Text>, default| rgb(hex.and_then(|hex| parse(hex)).unwrap_or(default));
        let cloth = |len| likeness.stream("cloth").index(len);
        Self([
            ("skin", given(likeness.skin.as_ref(), 0xdba67e)),
            ("hair", given(likeness.hair.as_ref(), 0x4a2f25)),
            ("eyes", given(likeness.eyes.as_ref(), 0x5a3520)),
            ("cloth", given(likeness.cloth.get(cloth(likeness.cloth.len())), PLAIN_CLOTH[cloth(PLAIN_CLOTH.len())])),
            ("backdrop", given(likeness.backdrop.as_ref(), 0x9d94ab)),
        ])
    }

    pub fn paint(&self, svg: &str) -> String {
        let mut pieces = svg.split('$');
        let mut painted = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (token, rest) = piece.split_at(piece.find('"').unwrap_or(0));
            let (base, shade) = token.split_once('-').unwrap_or((token, ""));
            let [red, green, blue] = self.color(base, shade);
            let _ = write!(painted, "#{red:02x}{green:02x}{blue:02x}{rest}");
        }
        painted
    }

    fn color(&self, base: &str, shade: &str) -> Rgb {
        let own = self.0.iter().find(|(name, _)| *name == base).map_or(rgb(0xff00ff), |(_, color)| *color);
        // Grey shadows dirty skin and pale cloth, so those get warm ones.
        let shadow = rgb(match base {
            "skin" => 0x5a2038,
            _ if own[0] > 205 => 0x7a4630,
            _ => 0x24142e,
        });
        let (other, percent) = match shade {
            "light" => (own.map(|channel| (2 * channel + 40).min(255)), 26),
            "bright" => (rgb(0xfff3dc), 34),
            "pale" => (rgb(0xf8e8bc), 66),
            "soft" => (shadow, 11),
            "shade" => (shadow, 23),
            "deep" => (shadow, 48),
            "line" => (rgb(0x2a101c), 70),
            "blush" => (rgb(0xd8504a), 16),
            "lip" => (rgb(0x96303a), 48),
            _ => return own,
        };
        std::array::from_fn(|channel| (own[channel] * (100 - percent) + other[channel] * percent + 50) / 100)
    }
}

fn rgb(hex: u32) -> Rgb {
    [hex >> 16, hex >> 8 & 255, hex & 255]
}

fn parse(hex: &str) -> Option<u32> {
    u32::from_str_radix(hex.strip_prefix('#').filter(|digits| digits.len() == 6)?, 16).ok()
}
