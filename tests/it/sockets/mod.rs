//! The server as its clients see it: raw bytes on real sockets.

mod clients;
mod crowds;
mod frame;
mod json;
mod limits;
mod login;
mod mud;
mod pipes;
mod process;
mod secrets;
mod ssh;

use crate::support::Server;

const WORLD: &str = "\
room Hall
room Kök
room Skafferi
room Vind
door N-S open Hall Kök
door Ö-V locked Hall Skafferi
door upp-ner open Skafferi Vind
thing nyckel Hall USE lås_upp
thing äpple Kök MOVE
start Hall
";

fn server() -> Server {
    Server::with_world(WORLD, &[])
}
