use super::scanner::{Parsed, Scanner};
use super::{Operator, Word};

/// Picks out rows, checks or saves by their words.
#[derive(Debug, Clone)]
pub enum Filter {
    Word(Word),
    SpellLevel(Operator, u8),
    Not(Box<Filter>),
    All(Vec<Filter>),
    Any(Vec<Filter>),
}

pub trait Subject {
    fn has(&self, word: Word) -> bool;

    fn spell_level(&self) -> Option<u8> {
        None
    }
}

impl<const N: usize> Subject for [Word; N] {
    fn has(&self, word: Word) -> bool {
        self.contains(&word)
    }
}

impl Subject for super::Words {
    fn has(&self, word: Word) -> bool {
        self.contains(word)
    }
}

impl Filter {
    pub const EVERYTHING: Self = Self::All(Vec::new());

    pub fn parse(text: &str) -> Parsed<Self> {
        let mut scanner = Scanner::new(text)?;
        let filter = any(&mut scanner)?;
        scanner.finish(filter)
    }

    pub fn matches(&self, subject: &impl Subject) -> bool {
        match self {
            Self::Word(word) => subject.has(*word),
            Self::SpellLevel(operator, level) => {
                subject.spell_level().is_some_and(|own| operator.apply(own.into(), (*level).into()) != 0.0)
            }
            Self::Not(inner) => !inner.matches(subject),
            Self::All(filters) => filters.iter().all(|filter| filter.matches(subject)),
            Self::Any(filters) => filters.iter().any(|filter| filter.matches(subject)),
        }
    }

    /// Whether it asks for a word that passes, other than under a `not`.
    pub fn insists_on(&self, test: &impl Fn(Word) -> bool) -> bool {
        match self {
            Self::Word(word) => test(*word),
            Self::SpellLevel(..) | Self::Not(_) => false,
            Self::All(filters) | Self::Any(filters) => filters.iter().any(|filter| filter.insists_on(test)),
        }
    }

    pub fn mentions(&self, word: Word) -> bool {
        self.any_word(&|own| own == word)
    }

    pub fn any_word(&self, test: &impl Fn(Word) -> bool) -> bool {
        match self {
            Self::Word(word) => test(*word),
            Self::SpellLevel(..) => false,
            Self::Not(inner) => inner.any_word(test),
            Self::All(filters) | Self::Any(filters) => filters.iter().any(|filter| filter.any_word(test)),
        }
    }
}

fn any(scanner: &mut Scanner) -> Parsed<Filter> {
    let mut filters = vec![all(scanner)?];
    while scanner.eat_keyword("or") || scanner.eat(",") {
        filters.push(all(scanner)?);
    }
    Ok(if filters.len() == 1 { filters.remove(0) } else { Filter::Any(filters) })
}

/// Words side by side are joined as by `and`.
fn all(scanner: &mut Scanner) -> Parsed<Filter> {
    let mut filters = vec![atom(scanner)?];
    while scanner.eat_keyword("and") || !["", "or"].iter().any(|end| scanner.peek_word().eq_ignore_ascii_case(end)) {
        filters.push(atom(scanner)?);
    }
    Ok(if filters.len() == 1 { filters.remove(0) } else { Filter::All(filters) })
}

fn atom(scanner: &mut Scanner) -> Parsed<Filter> {
    if scanner.eat_keyword("not") {
        return Ok(Filter::Not(Box::new(atom(scanner)?)));
    }
    if scanner.open()? {
        let inner = any(scanner)?;
        scanner.close()?;
        return Ok(inner);
    }
    if scanner.eat_keyword("spell_level") {
        let operator = scanner.eat_comparison().ok_or_else(|| scanner.unexpected())?;
        let digits = scanner.peek_name();
        let level = digits.parse().map_err(|_| scanner.unexpected())?;
        scanner.advance(digits.len());
        return Ok(Filter::SpellLevel(operator, level));
    }
    match scanner.peek_word() {
        "" => Err(scanner.unexpected()),
        word => Ok(Filter::Word(Word::new(scanner.advance(word.len())))),
    }
}
