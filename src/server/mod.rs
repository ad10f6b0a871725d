//! Sockets, tasks and the clock: everything that makes the engine a server.
//!
//! A [`Driver`] runs the engine in one task. Each connection has a task of its own, in which a
//! dispatcher sends the engine one request at a time and is answered through an outbox.

mod clock;
mod dispatcher;
mod driver;
mod engine_task;
mod inbox;
mod jobs;
mod keeper;
mod listener;
mod local;
mod outbox;
mod port;
mod secrets;
mod signal;
mod socket;
mod ssh;
#[cfg(test)]
mod tests;
mod throttle;
mod tls;
mod web;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub(crate) use driver::{Driver, Options};
pub(crate) use keeper::{Keeper, SaveSlot};
pub(crate) use listener::{Server, Transports, connection_limit, serve};
pub(crate) use local::LocalClient;
pub(crate) use port::{Port, Service};
pub(crate) use secrets::random_bytes;
pub(crate) use signal::stop_signal;
pub(crate) use ssh::{HostKeyError, Ssh};
pub(crate) use tls::{Certificate, CertificateError, Tls};
pub(crate) use web::PageAddress;

/// Nothing that is done under these locks can panic half-way, so a poisoned one is still sound.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// All tasks share one thread, since a hop between threads costs about as much as a command.
pub(crate) fn runtime() -> std::io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
}
