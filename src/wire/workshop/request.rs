//! What the workshop's page sends.

use serde::Deserialize;

use crate::engine::workshop::{
    DraftCopy, DraftEdit, DraftId, MAX_DRAFT_BYTES, Save, SaveNumber, WorkshopRequest,
};
use crate::engine::{Claim, Client, Entrance, WorkshopRefusal};
use crate::render::fault::ConnectionFault;
use crate::text::{Doubt, Lang, Name, NotText, decode_with_doubt, secret};
use crate::wire::json;
use crate::world::builtin;

#[derive(Debug)]
pub(crate) enum Request {
    List,
    Read(DraftId, DraftCopy),
    Check(DraftId, DraftCopy),
    Try(DraftId, DraftCopy),
    Publish(DraftId),
    Table,
    Csv,
    /// It needs nothing done before the engine gets it.
    Change(WorkshopRequest),
}

/// A request as it is written: `{"do":"rename","world":7,"name":"grottan"}`.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum Written {
    List,
    Leave,
    SetPassword {
        password: String,
    },
    BecomeTeacher {
        code: String,
    },
    Create {
        name: String,
        text: Option<String>,
    },
    Read(Which),
    Check(Which),
    Try(Which),
    Save {
        world: DraftId,
        text: String,
        base: u64,
        editor: u64,
        sequence: u64,
        #[serde(default)]
        keep_old: bool,
    },
    KeepVersion {
        world: DraftId,
        version: Option<u64>,
    },
    ReleaseVersion {
        world: DraftId,
        version: u64,
    },
    Rename {
        world: DraftId,
        name: String,
    },
    Delete {
        world: DraftId,
    },
    Publish {
        world: DraftId,
    },
    Unpublish {
        world: DraftId,
    },
    HandIn {
        world: DraftId,
    },
    TakeBack {
        world: DraftId,
    },
    Table,
    Csv,
}

#[derive(Deserialize)]
struct Which {
    world: DraftId,
    #[serde(default)]
    copy: DraftCopy,
}

impl Request {
    /// Whether a world must be read to answer it, which is slow.
    pub(crate) fn is_slow(&self) -> bool {
        match self {
            Self::List | Self::Read(..) | Self::Change(_) => false,
            Self::Check(..) | Self::Try(..) | Self::Publish(_) | Self::Table | Self::Csv => true,
        }
    }

    /// `lang` is that of the template, for a new world that comes with no text.
    pub(crate) fn parse(body: &[u8], lang: Lang) -> Result<Self, WorkshopRefusal> {
        let written = serde_json::from_slice(body).map_err(|_| WorkshopRefusal::BadRequest)?;
        let edit = |world, edit| Self::Change(WorkshopRequest::Edit(world, edit));
        Ok(match written {
            Written::List => Self::List,
            Written::Read(Which { world, copy }) => Self::Read(world, copy),
            Written::Check(Which { world, copy }) => Self::Check(world, copy),
            Written::Try(Which { world, copy }) => Self::Try(world, copy),
            Written::Publish { world } => Self::Publish(world),
            Written::Table => Self::Table,
            Written::Csv => Self::Csv,
            Written::Leave => Self::Change(WorkshopRequest::Leave),
            Written::SetPassword { password } => {
                Self::Change(WorkshopRequest::SetPassword(secret(&password)))
            }
            Written::BecomeTeacher { code } => {
                Self::Change(WorkshopRequest::BecomeTeacher(secret(&code)))
            }
            Written::Create { name, text } => {
                let text = text.as_deref().unwrap_or(builtin::template(lang));
                Self::Change(WorkshopRequest::Create(draft_name(&name)?, text.into()))
            }
            Written::Unpublish { world } => Self::Change(WorkshopRequest::Unpublish(world)),
            Written::Save {
                world,
                text,
                base,
                editor,
                sequence,
                keep_old,
            } => {
                let save = Save {
                    text: text.into(),
                    base,
                    number: SaveNumber { editor, sequence },
                    keep_old,
                };
                edit(world, DraftEdit::Save(save))
            }
            Written::KeepVersion { world, version } => edit(world, DraftEdit::KeepVersion(version)),
            Written::ReleaseVersion { world, version } => {
                edit(world, DraftEdit::ReleaseVersion(version))
            }
            Written::Rename { world, name } => edit(world, DraftEdit::Rename(draft_name(&name)?)),
            Written::Delete { world } => edit(world, DraftEdit::Delete),
            Written::HandIn { world } => edit(world, DraftEdit::HandIn),
            Written::TakeBack { world } => edit(world, DraftEdit::TakeBack),
        })
    }
}

/// The rules for a player's name also make it one word in a command, and safe as a file's name.
fn draft_name(typed: &str) -> Result<Name, WorkshopRefusal> {
    let joined = Vec::from_iter(typed.split_whitespace()).join("_");
    Name::new(&joined).map_err(|_| WorkshopRefusal::BadDraftName)
}

/// A login, which has the fields of the game's.
pub(crate) fn claim(body: &[u8], lang: Lang) -> Result<Claim, ConnectionFault> {
    let body = String::from_utf8_lossy(body);
    Ok(Claim {
        entrance: Entrance::Workshop,
        ..json::Fields::parse(&body)?.claim(Client::Browser(lang))?
    })
}

/// The text of an uploaded file, and any reason to believe that it came out wrong.
pub(crate) fn file_text(bytes: &[u8]) -> Result<(String, Option<Doubt>), WorkshopRefusal> {
    let (text, doubt) = decode_with_doubt(bytes);
    match (NotText::of(&text), doubt) {
        (Some(kind), _) => Err(WorkshopRefusal::NotText(kind)),
        (_, Some(mixed @ Doubt::Mixed { .. })) => Err(WorkshopRefusal::Garbled(mixed)),
        _ if text.len() > MAX_DRAFT_BYTES => Err(WorkshopRefusal::DraftTooLarge),
        _ => Ok((text, doubt)),
    }
}
