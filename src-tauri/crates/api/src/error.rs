use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::keyed::keyed_enum;
use crate::{Arg, Message, msg};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Error {
    /// Also the Fluent key of its sentence.
    pub code: Box<str>,
    pub args: BTreeMap<String, Arg>,
    pub class: ErrorClass,
    /// The request's field, or the setting's key, that is at fault.
    pub field: Option<Box<str>>,
    /// What the user may have meant.
    pub suggestions: Box<[Suggestion]>,
    /// A further fault, in another field.
    pub also: Option<Box<Error>>,
    /// False when the user's input is the cause.
    pub internal: bool,
    /// The sentence in English, filled in as the error leaves the backend.
    pub message: Box<str>,
}

keyed_enum!(
    /// What a program may do about an error. Its code only chooses the sentence.
    ErrorClass {
        Refused = "refused",
        /// A name that may be known elsewhere.
        UnknownName = "unknown_name",
        UnknownCommand = "unknown_command",
        TooLarge = "too_large",
        /// What the write was based on has changed since.
        Conflict = "conflict",
        /// A write of this id was stored before, and its reply is gone.
        AlreadyDone = "already_done",
        /// PokeAPI did not answer.
        Unreachable = "unreachable",
        /// A screen's own word for a backend that did not answer.
        Disconnected = "disconnected",
        Failure = "failure",
    }
);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Suggestion {
    pub key: String,
    pub name: String,
}

/// An error in the user's input: `refuse!("unknown-profile", name = name).at("profile")`.
#[macro_export]
macro_rules! refuse {
    ($($message:tt)+) => {
        $crate::Error::from($crate::msg!($($message)+))
    };
}

impl Error {
    pub fn internal(cause: impl fmt::Display) -> Self {
        Self::failure(msg!("internal", cause = cause.to_string()))
    }

    /// Something went wrong that other input would not mend.
    pub fn failure(message: Message) -> Self {
        Self { internal: true, class: ErrorClass::Failure, ..message.into() }
    }

    pub fn of_class(self, class: ErrorClass) -> Self {
        Self { class, ..self }
    }

    pub fn at(mut self, field: &str) -> Self {
        self.field = Some(field.into());
        self
    }

    pub fn suggesting(mut self, suggestions: Vec<Suggestion>) -> Self {
        self.suggestions = suggestions.into();
        self
    }

    /// Both values, or the faults of both.
    pub fn both<A, B>(first: Result<A>, second: Result<B>) -> Result<(A, B)> {
        match (first, second) {
            (Err(first), Err(second)) => Err(Self { also: Some(Box::new(second)), ..first }),
            (first, second) => Ok((first?, second?)),
        }
    }

    /// This error or the one after it, whichever is about the field.
    pub fn about(&self, field: &str) -> Option<&Self> {
        if self.field.as_deref() == Some(field) { Some(self) } else { self.also.as_ref()?.about(field) }
    }

    pub fn to_message(&self) -> Message {
        Message { key: self.code.to_string(), args: self.args.clone() }
    }
}

impl From<Message> for Error {
    fn from(Message { key, args }: Message) -> Self {
        Self {
            code: key.into(),
            args,
            class: ErrorClass::Refused,
            field: None,
            suggestions: Box::default(),
            also: None,
            internal: false,
            message: "".into(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {:?}", self.code, self.args)
    }
}

impl std::error::Error for Error {}
