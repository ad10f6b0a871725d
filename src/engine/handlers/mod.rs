//! What the engine does with each input. A handler works on several parts, through their methods.
//!
//! The files are listed from the bottom up, and each uses only those before it.

pub(super) mod language;

pub(super) mod output;

pub(super) mod outcomes;

pub(super) mod moving;

pub(super) mod presence;

pub(super) mod login;

pub(super) mod chat;

pub(super) mod lobby;

pub(super) mod house;

pub(super) mod hints;

pub(super) mod teams;

pub(super) mod workshop;

pub(super) mod teacher;

pub(super) mod worlds;

pub(super) mod saving;

pub(super) mod rollback;

pub(super) mod saved_game;

pub(super) mod availability;

pub(super) mod commands;

pub(super) mod inputs;
