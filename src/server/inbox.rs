//! What can be sent to the engine's task.

use std::time::Duration;

use tokio::sync::oneshot;

use super::outbox::CloseOnDrop;
use crate::engine::workshop::WorkshopResult;
use crate::engine::{Engine, Input, ServedWorld, SessionId};
use crate::store::{StoreError, WorldOrigin};

pub(super) enum TaskMessage {
    Open(SessionId, CloseOnDrop),
    Input(Input),
    /// An input from the workshop, which has no outbox to be answered through.
    Ask(SessionId, Input, oneshot::Sender<WorkshopResult>),
    Inspect(Box<dyn FnOnce(&Engine) + Send>),
    Advance(Duration, oneshot::Sender<()>),
    ServeWorld(
        Box<(ServedWorld, WorldOrigin)>,
        oneshot::Sender<Result<(), StoreError>>,
    ),
    WithdrawWorld(String, oneshot::Sender<bool>),
    Stop,
}
