//! A world file in, a validated [`World`] and its diagnostics out.

mod bearing;
pub(crate) mod builtin;
pub(crate) mod map;
mod model;
mod namesakes;
mod prose;
mod read;
mod rule;
mod verbs;

pub(crate) use bearing::{Bearing, without_number};
pub(crate) use model::*;
pub(crate) use prose::{Prose, Version};
pub(crate) use read::{Reading, format_words, keywords_in, plain_lines, read};
pub(crate) use rule::{Condition, Effect, GREETINGS, Rule, RuleKey, Trigger};
pub(crate) use verbs::OwnVerbs;
