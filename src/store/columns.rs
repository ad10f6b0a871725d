//! How the game's small values are written in columns. These spellings are part of the format.

use rusqlite::ToSql;
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};

use crate::base::Moment;
use crate::command::{Encoding, Permission};
use crate::engine::workshop::VersionKind;
use crate::engine::{PasswordHash, TokenDigest};
use crate::house::MilestoneKind;
use crate::text::{Lang, Name};
use crate::world::OpenState;

/// Stores an enum as one word a variant.
macro_rules! words {
    ($enum:ident { $($variant:ident = $word:literal),* }) => {
        impl ToSql for $enum {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok(match self { $(Self::$variant => $word),* }.into())
            }
        }

        impl FromSql for $enum {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
                match value.as_str()? {
                    $($word => Ok(Self::$variant),)*
                    _ => Err(FromSqlError::InvalidType),
                }
            }
        }
    };
}

/// The kind of place where a thing is.
#[derive(Clone, Copy)]
pub(super) enum PlaceKind {
    Room,
    Inside,
    Held,
    Gone,
}

/// Which of a draft's texts a row holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum CopyKind {
    Latest,
    Published,
    HandedIn,
    Version,
}

words!(CopyKind { Latest = "latest", Published = "published", HandedIn = "handed_in", Version = "version" });
words!(VersionKind { Automatic = "automatic", Kept = "kept", Displaced = "displaced" });
words!(PlaceKind { Room = "room", Inside = "inside", Held = "held", Gone = "gone" });
words!(OpenState { Open = "open", Closed = "closed", Locked = "locked", Broken = "broken" });
words!(MilestoneKind { Found = "found", Container = "container", Door = "door", Solved = "solved", Task = "task", Won = "won" });
words!(Lang { Sv = "sv", En = "en" });
words!(Permission { Teams = "teams", Games = "games", Hints = "hints", Workshop = "workshop" });
words!(Encoding { Utf8 = "utf-8", Cp850 = "cp850", Windows1252 = "windows-1252" });

/// SQLite's integers are signed. No count or moment comes near the difference.
pub(super) fn signed(number: u64) -> i64 {
    i64::try_from(number).unwrap_or(i64::MAX)
}

impl ToSql for Moment {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(signed(self.as_millis()).into())
    }
}

impl FromSql for Moment {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Ok(Self::from_millis(value.as_i64()?.unsigned_abs()))
    }
}

impl ToSql for Name {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(self.as_str().into())
    }
}

impl FromSql for Name {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_str().map(Self::accepted_before)
    }
}

impl ToSql for PasswordHash {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for PasswordHash {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        FromSql::column_result(value).map(Self)
    }
}

impl ToSql for TokenDigest {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for TokenDigest {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        FromSql::column_result(value).map(Self)
    }
}
