//! What a program sends.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::ui::DeskOrder;
use crate::base::Secret;
use crate::command::Order;
use crate::engine::{Claim, Client};
use crate::render::fault::{ConnectionFault, Wanted};
use crate::text::{Name, secret};

/// A request's `id`. It is never parsed, so that even a number too big for us comes back as sent.
pub(in crate::wire) type Id = Box<RawValue>;

/// Whether a line is meant as a request, even if it fails to be one.
pub(in crate::wire) fn is_meant(line: &str) -> bool {
    without_mark(line).trim_start().starts_with('{')
}

/// Some Windows programs start a stream with a byte order mark.
fn without_mark(line: &str) -> &str {
    line.trim_start_matches('\u{feff}')
}

/// A request's fields. Each is read by itself, so that a fault can name it and keep the `id`.
pub(in crate::wire) struct Fields<'a>(BTreeMap<String, &'a RawValue>);

impl<'a> Fields<'a> {
    pub(in crate::wire) fn parse(line: &'a str) -> Result<Self, ConnectionFault> {
        let line = without_mark(line);
        serde_json::from_str(line).map(Self).map_err(|error| {
            if error.is_data() && serde_json::from_str::<&RawValue>(line).is_ok() {
                ConnectionFault::NotAnObject
            } else {
                let column = error.column().max(1);
                ConnectionFault::MalformedJson { column }
            }
        })
    }

    pub(in crate::wire) fn id(&self) -> Option<Id> {
        self.0.get("id").map(|&id| id.to_owned())
    }

    pub(in crate::wire) fn command(&self) -> Result<String, ConnectionFault> {
        self.text("cmd")?.ok_or(ConnectionFault::MissingCommand)
    }

    pub(in crate::wire) fn step(&self) -> Result<Option<u64>, ConnectionFault> {
        self.get("step", Wanted::WholeNumber)
    }

    pub(in crate::wire) fn claim(&self, client: Client) -> Result<Claim, ConnectionFault> {
        let name = self.text("name")?.ok_or(ConnectionFault::NotLoggedIn)?;
        let proof = |field| {
            let given = self.text(field)?.filter(|text| !text.is_empty());
            Ok(given.as_deref().map(secret))
        };
        Ok(Claim {
            password: proof("password")?,
            class_code: proof("code")?,
            token: proof("token")?,
            has_chosen_lang: self.under_ui("chosen_lang") == Some(true),
            ..Claim::new(Name::new(&name).map_err(ConnectionFault::BadName)?, client)
        })
    }

    /// What the page sends from a field of its own, in place of a name or a command.
    pub(in crate::wire) fn secret(&self, field: &str) -> Option<Secret> {
        self.under_ui::<String>(field).as_deref().map(secret)
    }

    fn under_ui<T: DeserializeOwned>(&self, field: &str) -> Option<T> {
        let ui = Self::parse(self.0.get("ui")?.get()).ok()?;
        serde_json::from_str(ui.0.get(field)?.get()).ok()
    }

    /// What a button on the teacher's desk sends in place of a command.
    pub(in crate::wire) fn order(&self) -> Option<Order> {
        let ui = Self::parse(self.0.get("ui")?.get()).ok()?;
        let order: DeskOrder = serde_json::from_str(ui.0.get("order")?.get()).ok()?;
        order.read()
    }

    fn text(&self, field: &'static str) -> Result<Option<String>, ConnectionFault> {
        self.get(field, Wanted::Text)
    }

    /// A field that is `null` counts as left out.
    fn get<T: DeserializeOwned>(
        &self,
        field: &'static str,
        wanted: Wanted,
    ) -> Result<Option<T>, ConnectionFault> {
        self.0.get(field).map_or(Ok(None), |value| {
            serde_json::from_str(value.get())
                .map_err(|_| ConnectionFault::WrongType { field, wanted })
        })
    }
}
