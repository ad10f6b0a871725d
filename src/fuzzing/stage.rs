//! The worlds that the targets play in. Each is read once, since that takes longer than any input.

use std::sync::{Arc, LazyLock};

use super::server::Server;
use crate::base::Secret;
use crate::engine::{Account, Catalogue, Config, PasswordHash, Saved, Settings};
use crate::text::Name;
use crate::world::{self, World, builtin};

pub(super) const TEACHER_CODE: &str = "test";
/// That of the absent Eva, and of anyone else whom a target gives one.
pub(super) const PASSWORD: &str = "hemligt";

pub(super) static HUSET: LazyLock<Stage> = LazyLock::new(|| Stage::new(named("huset")));
pub(super) static SLOTTET: LazyLock<Stage> = LazyLock::new(|| Stage::new(named("slottet")));
/// Small, and yet with characters, questions and steps that take company.
pub(super) static BRON: LazyLock<Stage> = LazyLock::new(|| Stage::new(named("bron")));

static EXEMPEL: LazyLock<Arc<World>> = LazyLock::new(|| named("exempel"));
static EVA: LazyLock<Account> = LazyLock::new(|| Account {
    password: PasswordHash::weak(&Secret::new(PASSWORD)),
    ..account("Eva")
});

/// A world for the shared house, with `exempel` beside it for teams to choose.
pub(super) struct Stage(Catalogue);

impl Stage {
    pub(super) fn new(world: Arc<World>) -> Self {
        Self(Catalogue::new(&world, std::slice::from_ref(&EXEMPEL)))
    }

    pub(super) fn world(&self) -> &Arc<World> {
        self.0.shared().world()
    }

    pub(super) fn config(&self) -> Config {
        Config {
            teacher_code: Some(Secret::new(TEACHER_CODE)),
            saving: true,
            ..Config::new(self.world().clone())
        }
    }

    pub(super) fn serve(&self, config: Config, saved: Saved) -> Server {
        Server::new(config, self.0.clone(), saved)
    }

    /// For a target that types its own login, and so needs a name that asks for a password.
    pub(super) fn serve_with_eva(&self) -> Server {
        let saved = Saved {
            accounts: vec![(EVA.clone(), true)],
            ..Saved::default()
        };
        self.serve(self.config(), saved)
    }
}

pub(super) fn account(name: &str) -> Account {
    Account {
        name: Name::accepted_before(name),
        settings: Settings::default(),
        password: None,
        token: None,
        muted: false,
    }
}

/// The text of `bron`, or of a built-in world.
pub(super) fn source(name: &str) -> &'static str {
    match name {
        "bron" => include_str!("../../tests/transcripts/living/bron.txt"),
        _ => builtin::source(name).expect("a built-in world"),
    }
}

fn named(name: &str) -> Arc<World> {
    let world = world::read(name, source(name)).world;
    world.expect("a world without errors").into()
}
