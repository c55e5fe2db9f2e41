//! What a call is, and how one fails.

use hollowdeep_views::wire::{Field, Mismatch, Type, Value, Wire};

use crate::GameHost;

/// A fault in the program. What a player may be refused is an ordinary answer.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CallError {
    #[error("there is no such call")]
    NoSuchCall,
    #[error("it does not take {0} arguments")]
    ArgumentCount(usize),
    #[error(transparent)]
    Argument(#[from] Mismatch),
    #[error("`open` must succeed first")]
    NotOpen,
    #[error("there is no {0}")]
    Missing(String),
    #[error("the rules failed")]
    Panicked,
}

impl CallError {
    pub(crate) fn missing(what: impl ToString) -> Self {
        Self::Missing(what.to_string())
    }
}

pub type Answer<T> = Result<T, CallError>;

pub(crate) trait Reply {
    fn describe() -> Type;

    fn into_reply(self) -> Answer<Value>;
}

impl<T: Wire> Reply for Answer<T> {
    fn describe() -> Type {
        T::describe()
    }

    fn into_reply(self) -> Answer<Value> {
        self.map(T::into_value)
    }
}

pub(crate) struct Call {
    pub name: &'static str,
    pub docs: &'static [&'static str],
    pub parameters: fn() -> Vec<Field>,
    pub returns: fn() -> Type,
    pub body: Body,
}

pub(crate) enum Body {
    Read(fn(&GameHost, &[Value]) -> Answer<Value>),
    Change(fn(&mut GameHost, &[Value]) -> Answer<Value>),
}
