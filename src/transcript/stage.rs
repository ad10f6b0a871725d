//! A server for one transcript, on a free port and with a clock that moves only when told.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::thread;
use std::time::Duration;

use tokio::runtime::Handle;
use tokio_util::sync::{CancellationToken, DropGuard};

use super::model::{Numbered, Setting};
use crate::base::Secret;
use crate::command::Mode;
use crate::engine::Config;
use crate::server::{self, Driver, Keeper, Options, Port, Service, Transports};
use crate::text::Lang;

/// What a server of the transcript's own is started with.
pub(crate) struct Setup {
    config: Config,
    lang: Lang,
}

impl Setup {
    /// `loaded` holds the worlds and levels that the settings name.
    pub(crate) fn new(loaded: Config, settings: &[Numbered<Setting>]) -> Self {
        let mut config = Config {
            pace: Duration::ZERO,
            ..loaded
        };
        let mut lang = Lang::default();
        for setting in settings {
            match setting.value {
                Setting::World(_) | Setting::Levels(_) => {}
                Setting::Seed(seed) => config.seed = seed,
                Setting::Pace(pace) => config.pace = pace,
                Setting::Lang(chosen) => lang = chosen,
                Setting::Code(ref code) => config.class_code = Some(Secret::new(code)),
                Setting::Limits(on) => config.rate_limits = on,
                Setting::Alone(on) => config.mode = if on { Mode::Alone } else { Mode::Together },
            }
        }
        Self { config, lang }
    }

    pub(super) fn class_code(&self) -> Option<String> {
        self.config
            .class_code
            .as_ref()
            .map(|code| code.reveal().to_owned())
    }
}

/// The server has a thread of its own, so that the players can be plain blocking code. It stops
/// when this is dropped.
pub(super) struct Stage {
    address: SocketAddr,
    driver: Driver,
    runtime: Handle,
    _stop: DropGuard,
}

impl Stage {
    pub(super) fn start(Setup { config, lang }: Setup) -> io::Result<Self> {
        let runtime = server::runtime()?;
        let entered = runtime.enter();
        let port = Port::open(Service::Telnet, (Ipv4Addr::LOCALHOST, 0).into())?;
        let address = port.address;
        let driver = Driver::start(
            config,
            Options {
                manual_clock: true,
                ..Options::new(lang)
            },
            Keeper::Nothing,
        );
        drop(entered);
        let stop = CancellationToken::new();
        let serving = server::serve(
            vec![port],
            Transports::default(),
            driver.clone(),
            stop.clone().cancelled_owned(),
        );
        let handle = runtime.handle().clone();
        thread::Builder::new().spawn(move || runtime.block_on(serving))?;
        Ok(Self {
            address,
            driver,
            runtime: handle,
            _stop: stop.drop_guard(),
        })
    }

    pub(super) fn address(&self) -> SocketAddr {
        self.address
    }

    /// Returns when all that the time brings has been sent.
    pub(super) fn advance(&self, span: Duration) {
        self.runtime.block_on(self.driver.advance(span));
    }
}
