//! Tests of the program from outside. They share one binary, which is quicker to build.

// A test says what is wrong by panicking, in its helpers too.
#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used)]

mod check;
#[cfg(unix)]
mod colour;
#[cfg(unix)]
mod console;
mod desk;
mod encodings;
mod hand_ins;
mod layers;
mod manual;
mod maps;
mod output;
mod overview;
mod page;
mod play;
mod reload;
mod runner;
mod sockets;
mod sokoban;
mod source;
mod storage;
mod support;
mod tls;
mod usage;
mod web;
mod workshop;
mod worlds;
