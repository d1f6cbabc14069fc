//! What the parsers of formulas and filters share: a cursor, and the limits.

use hahmo_api::tables::Severity;
use hahmo_api::{Message, msg};

use super::Operator;

const MAX_CHARS: usize = 500;
const MAX_DEPTH: usize = 32;

pub type Parsed<T> = Result<T, Flaw>;

/// Why a text cannot be used.
#[derive(Debug)]
pub struct Flaw {
    pub message: Message,
    pub severity: Severity,
}

impl Flaw {
    pub fn mild(message: Message) -> Self {
        Self { message, severity: Severity::Mild }
    }

    pub fn past_limit(message: Message) -> Self {
        Self { message, severity: Severity::PastLimit }
    }
}

impl From<Message> for Flaw {
    fn from(message: Message) -> Self {
        Self { message, severity: Severity::Unreadable }
    }
}

pub struct Scanner<'a> {
    pub rest: &'a str,
    depth: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Parsed<Self> {
        if text.chars().nth(MAX_CHARS).is_some() {
            return Err(Flaw::past_limit(msg!("formula-too-long", max = MAX_CHARS)));
        }
        Ok(Self { rest: text.trim_start(), depth: 0 })
    }

    pub fn advance(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest.trim_start();
        taken
    }

    pub fn eat(&mut self, symbol: &str) -> bool {
        let found = self.rest.starts_with(symbol);
        if found {
            self.advance(symbol.len());
        }
        found
    }

    pub fn peek_while(&self, test: impl Fn(char) -> bool) -> &'a str {
        &self.rest[..self.rest.find(|c| !test(c)).unwrap_or(self.rest.len())]
    }

    /// A variable or function. A hyphen after it is a minus.
    pub fn peek_name(&self) -> &'a str {
        self.peek_while(|c| c.is_alphanumeric() || c == '_')
    }

    /// A key or tag, which may have hyphens.
    pub fn peek_word(&self) -> &'a str {
        self.peek_while(|c| c.is_alphanumeric() || matches!(c, '_' | '-' | '\'' | '’'))
    }

    pub fn eat_keyword(&mut self, keyword: &str) -> bool {
        let found = self.peek_word().eq_ignore_ascii_case(keyword);
        if found {
            self.advance(keyword.len());
        }
        found
    }

    pub fn eat_operator(&mut self, symbols: &[(&str, Operator)]) -> Option<Operator> {
        symbols.iter().find(|(symbol, _)| self.eat(symbol)).map(|(_, operator)| *operator)
    }

    pub fn eat_comparison(&mut self) -> Option<Operator> {
        use Operator::*;
        self.eat_operator(&[
            (">=", AtLeast),
            ("≥", AtLeast),
            ("<=", AtMost),
            ("≤", AtMost),
            ("!=", NotEqual),
            ("==", Equal),
            ("=", Equal),
            ("<", Less),
            (">", Greater),
        ])
    }

    pub fn open(&mut self) -> Parsed<bool> {
        let found = self.eat("(");
        self.depth += usize::from(found);
        if self.depth > MAX_DEPTH {
            Err(Flaw::past_limit(msg!("formula-too-deep", max = MAX_DEPTH)))
        } else {
            Ok(found)
        }
    }

    pub fn close(&mut self) -> Parsed<()> {
        self.depth -= 1;
        match self.eat(")") {
            true => Ok(()),
            false if self.rest.is_empty() => Err(msg!("formula-unclosed").into()),
            false => Err(self.unexpected()),
        }
    }

    pub fn finish<T>(&self, parsed: T) -> Parsed<T> {
        if self.rest.is_empty() { Ok(parsed) } else { Err(self.unexpected()) }
    }

    pub fn unexpected(&self) -> Flaw {
        match self.rest {
            "" => msg!("formula-ends-early").into(),
            rest => msg!("formula-unexpected", text = rest.chars().take(20).collect::<String>()).into(),
        }
    }
}
