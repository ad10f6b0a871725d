//! Seeded authors ask anything of the workshop, and have their commits fail now and then.

use std::collections::BTreeSet;
use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::facts::{assert_same, lasting, seeds};
use super::{Bench, claim, config};
use crate::base::Secret;
use crate::engine::workshop::{Draft, DraftEdit, Save, SaveNumber, WorkshopRequest};
use crate::engine::{Claim, Entrance, Input, PasswordHash, ServedWorld};
use crate::text::Name;

const AUTHORS: [&str; 2] = ["Alva", "Bo"];
const WORLD: &str = "room A\nstart A";

/// An author's key is their name.
fn let_in(bench: &mut Bench, name: &str) {
    bench.begin_login(Claim {
        entrance: Entrance::Workshop,
        spare_token: Some(Secret::new(name)),
        ..claim(name)
    });
    let accounts = &mut bench.engine.0.accounts;
    let who = accounts.named(&Name::accepted_before(name)).unwrap();
    accounts.edit(who).password = Some(PasswordHash("slow to make".into()));
    bench.deliver();
}

fn any_request(draft: Option<&Draft>, random: &mut ChaCha8Rng) -> WorkshopRequest {
    let name = Name::accepted_before(["en", "två", "tre"].choose(random).unwrap());
    let Some(draft) = draft.filter(|_| random.random_bool(0.9)) else {
        return WorkshopRequest::Create(name, WORLD.into());
    };
    let version = random.random_range(0..=draft.revision);
    let edit = match random.random_range(0..40) {
        0 => DraftEdit::Delete,
        1 => DraftEdit::Rename(name),
        2 => DraftEdit::HandIn,
        3 => DraftEdit::TakeBack,
        4 => DraftEdit::KeepVersion(Some(version)),
        5 => DraftEdit::KeepVersion(None),
        6 => DraftEdit::ReleaseVersion(version),
        7 => return WorkshopRequest::Unpublish(draft.id),
        8 => {
            let world = ServedWorld::read(&draft.title(), WORLD).unwrap();
            DraftEdit::Publish(WORLD.into(), world.into())
        }
        _ => DraftEdit::Save(Save {
            text: "x".repeat(random.random_range(0..300)).into(),
            base: version,
            number: SaveNumber {
                editor: random.random_range(0..20),
                sequence: draft.revision,
            },
            keep_old: false,
        }),
    };
    WorkshopRequest::Edit(draft.id, edit)
}

#[test]
fn a_failed_commit_changes_no_draft_and_the_store_has_all_the_rest() {
    let mut codes = BTreeSet::new();
    for seed in seeds(3) {
        let (mut bench, mut random) = (
            Bench::with_store(config("exempel")),
            ChaCha8Rng::seed_from_u64(seed),
        );
        AUTHORS.iter().for_each(|name| let_in(&mut bench, name));
        for turn in 0..400 {
            let before = (lasting(&bench.engine), bench.catalogue_changes);
            bench.is_disk_full = random.random_bool(0.15);
            bench.now = bench.now + Duration::from_secs(random.random_range(0..100));
            for _ in 0..random.random_range(1..4) {
                let draft = bench.engine.0.drafts.all().choose(&mut random);
                let input = Input::Workshop {
                    request: any_request(draft.map(|it| &**it), &mut random).into(),
                    key: Secret::new(AUTHORS.choose(&mut random).unwrap()),
                    session: bench.new_session(),
                    date: bench.now,
                };
                bench.engine.step(input, bench.now);
            }
            bench.deliver();
            let results = std::mem::take(&mut bench.workshop_results);
            if bench.is_disk_full {
                assert_same(
                    &before.0,
                    &lasting(&bench.engine),
                    &format!("seed {seed}, turn {turn}"),
                );
                assert_eq!(bench.catalogue_changes, before.1);
                assert!(results.iter().all(Result::is_err));
            }
            codes.extend(
                results
                    .iter()
                    .filter_map(|it| Some(<&str>::from(it.as_ref().err()?))),
            );
        }
        let before = lasting(&bench.engine);
        assert_same(
            &before,
            &lasting(&bench.restart().engine),
            &format!("seed {seed}"),
        );
    }
    let expected = [
        "no_such_draft",
        "draft_name_taken",
        "draft_is_handed_in",
        "no_such_copy",
    ];
    assert!(codes.is_superset(&expected.into()), "{codes:?}");
}
