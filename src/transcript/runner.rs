//! Plays a transcript's steps against a server, through real sockets.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::time::Duration;

use super::failure::{Cause, Failure};
use super::link::Target;
use super::model::{Check, Numbered, TranscriptStep};
use super::player::Player;
use super::stage::{Setup, Stage};
use crate::text::Name;

/// How long a server of our own may take over a reply. Only a fault makes it run out.
const OWN_PATIENCE: Duration = Duration::from_secs(120);

/// Everyone reads this often, since the server closes a connection that lets output pile up.
const STEPS_BETWEEN_READS: usize = 100;

/// Runs the steps on a new server, up to the first that fails.
pub(crate) fn run(steps: &[Numbered<TranscriptStep>], setup: Setup) -> Result<(), Failure> {
    let class_code = setup.class_code();
    let stage = Stage::start(setup).map_err(|error| Failure::at(1, Cause::NoServer(error)))?;
    let target = Target {
        address: stage.address(),
        class_code,
        patience: OWN_PATIENCE,
    };
    Runner::new(&target, Some(&stage)).play(steps)
}

/// Runs the steps on a server that is already up, and whose clock therefore cannot be moved.
pub(crate) fn run_against(
    steps: &[Numbered<TranscriptStep>],
    target: &Target,
) -> Result<(), Failure> {
    let mut runner = Runner::new(target, None);
    let verdict = runner.play(steps);
    if !verdict.as_ref().is_err_and(Failure::blames_server) {
        // The verdict stands, however the leaving goes.
        let _ = runner
            .players
            .values_mut()
            .try_for_each(|player| player.quit(target));
    }
    verdict
}

struct Runner<'a> {
    target: &'a Target,
    stage: Option<&'a Stage>,
    /// By the key of the name.
    players: BTreeMap<String, Player>,
}

impl<'a> Runner<'a> {
    fn new(target: &'a Target, stage: Option<&'a Stage>) -> Self {
        Self {
            target,
            stage,
            players: BTreeMap::new(),
        }
    }

    fn play(&mut self, steps: &[Numbered<TranscriptStep>]) -> Result<(), Failure> {
        for (index, step) in steps.iter().enumerate() {
            let next = steps.get(index + 1).map(|next| &next.value);
            match self.take(&step.value) {
                Err(Cause::LoginRefused(_)) if asks_for_the_code(&step.value, next) => {}
                taken => taken.map_err(|cause| self.failure(step, cause))?,
            }
            if (index + 1) % STEPS_BETWEEN_READS == 0 {
                let read = self.players.values_mut().try_for_each(Player::catch_up);
                read.map_err(|cause| Failure::at(step.line, cause))?;
            }
        }
        Ok(())
    }

    fn take(&mut self, step: &TranscriptStep) -> Result<(), Cause> {
        let target = self.target;
        match step {
            TranscriptStep::Send(name, line) => self.player(name).send(line, target),
            TranscriptStep::Cut(name) => self.player(name).cut(),
            TranscriptStep::Wait(span) => {
                self.stage.ok_or(Cause::ForeignClock)?.advance(*span);
                Ok(())
            }
            TranscriptStep::Check(name, check) => {
                let player = match self.players.entry(name.key()) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(place) => {
                        let newcomer = place.insert(Player::new(name.clone()));
                        newcomer.log_in(target)?;
                        newcomer
                    }
                };
                player.catch_up()?;
                player.judge(check)
            }
        }
    }

    fn player(&mut self, name: &Name) -> &mut Player {
        self.players
            .entry(name.key())
            .or_insert_with(|| Player::new(name.clone()))
    }

    fn failure(&mut self, step: &Numbered<TranscriptStep>, cause: Cause) -> Failure {
        let mut failure = Failure::at(step.line, cause);
        if let TranscriptStep::Send(name, _)
        | TranscriptStep::Check(name, _)
        | TranscriptStep::Cut(name) = &step.value
        {
            failure.received = Some((name.clone(), self.player(name).heard().to_vec()));
        }
        failure
    }
}

/// A refused login is a failure, unless the transcript goes straight on to demand its code.
fn asks_for_the_code(step: &TranscriptStep, next: Option<&TranscriptStep>) -> bool {
    matches!((step, next),
        (TranscriptStep::Send(sender, _), Some(TranscriptStep::Check(name, Check::Code(_)))) if sender.key() == name.key())
}
