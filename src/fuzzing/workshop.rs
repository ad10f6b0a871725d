//! What the workshop's page asks of the engine, while the class plays.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use super::Reached;
use super::class::{self, CIA, Class, NAMES, TEACHER};
use super::harmless::assert_harmless;
use super::server::Server;
use super::stage::{BRON, PASSWORD};
use crate::base::Secret;
use crate::engine::workshop::{
    Draft, DraftCopy, DraftEdit, DraftId, WorkshopAnswer, WorkshopRequest, WorkshopResult,
};
use crate::engine::{
    Change, Claim, Entrance, Input, Output, Saved, ServedWorld, SessionId, WorkshopRefusal,
};
use crate::house::ProofBudget;
use crate::review::{self, Review};
use crate::text::Lang;
use crate::wire::workshop::{Request, answer};

/// No fuzzer guesses it, so whatever a pupil gets to see, they got without it.
const TEACHER_CODE: &str = "q7zk-w2xv-9hjm";
const PROOF: ProofBudget = ProofBudget(20_000);
const LANG: Lang = Lang::Sv;

type Answer = Result<Value, WorkshopRefusal>;

/// The input is a script for a [`Class`], in which a line that starts with `{` is a request to the
/// workshop. All but Cia are given a password first.
pub fn workshop(bytes: &[u8]) -> Reached {
    let mut config = BRON.config();
    config.teacher_code = Some(Secret::new(TEACHER_CODE));
    let mut class = Class::new(BRON.serve(config, Saved::default()), TEACHER_CODE);
    let mut store = Store::default();
    class.follow(&String::from_utf8_lossy(bytes), |class, player, line| {
        if line.starts_with('{') {
            let server = &mut class.server;
            Visit::new(server, player, &store).answer(line);
        } else {
            class.obey(player, line);
        }
        store.apply(&class.server, player);
    });
    class.finish()
}

/// The drafts as a store would have them, going by the changes alone.
#[derive(Default)]
struct Store(BTreeMap<DraftId, Arc<Draft>>);

impl Store {
    /// Only its author changes a draft. The teacher may unpublish it, or delete it with their name.
    fn apply(&mut self, server: &Server, player: usize) {
        for change in &server.stored {
            match change {
                Change::Draft { stored, draft } => {
                    assert_eq!(&self.0.insert(draft.id, draft.clone()), stored);
                    let is_unpublished = stored.as_deref().is_some_and(|old| {
                        let (published, taken_down) = (None, draft.taken_down);
                        let old = Draft::clone(old);
                        **draft
                            == Draft {
                                published,
                                taken_down,
                                ..old
                            }
                    });
                    assert!(is_by(draft, player) || player == TEACHER && is_unpublished);
                }
                Change::DraftRemoved(id) => {
                    let draft = self.0.remove(id).expect("a stored draft");
                    assert!(is_by(&draft, player) || player == TEACHER);
                    assert!(!server.engine.serves(&draft.title()));
                }
                _ => {}
            }
        }
        for draft in self.0.values() {
            let is_served = server.engine.serves(&draft.title());
            assert_eq!(is_served, draft.published.is_some(), "{draft:?}");
        }
    }
}

fn is_by(draft: &Draft, player: usize) -> bool {
    draft.author.as_str() == NAMES[player]
}

/// What `server/web/workshop` does with one request, without its threads.
struct Visit<'a> {
    server: &'a mut Server,
    store: &'a Store,
    player: usize,
    /// It is the player's name.
    key: Secret,
}

impl<'a> Visit<'a> {
    /// Logs in, unless the player's key still works.
    fn new(server: &'a mut Server, player: usize, store: &'a Store) -> Self {
        let mut visit = Self {
            server,
            store,
            player,
            key: Secret::new(NAMES[player]),
        };
        if visit.server.engine.workshop(&visit.key).is_err() {
            let claim = Box::new(Claim {
                entrance: Entrance::Workshop,
                spare_token: Some(visit.key.clone()),
                ..class::claim(player)
            });
            // A refusal leaves the key unknown, and the request is then refused for that.
            let _ = visit.ask(|session| Input::Login { session, claim });
            if player != CIA {
                let _ = visit.change(WorkshopRequest::SetPassword(Secret::new(PASSWORD)));
            }
            if player == TEACHER {
                let _ = visit.change(WorkshopRequest::BecomeTeacher(Secret::new(TEACHER_CODE)));
            }
        }
        visit
    }

    fn answer(mut self, body: &str) {
        let result = Request::parse(body.as_bytes(), LANG).and_then(|it| self.carry_out(it));
        let refusal = result.as_ref().err().map(<&str>::from);
        self.server.reached.extend(refusal);
        let answer: Value = serde_json::from_str(&answer::finished(result, LANG)).expect("JSON");
        assert_eq!(answer["ok"], refusal.is_none());
        if refusal.is_some() {
            assert_harmless(answer["text"].as_str().expect("a reason"));
        }
    }

    fn carry_out(&mut self, request: Request) -> Answer {
        let (name, answer) = match request {
            Request::List => ("list", self.list()?),
            Request::Read(id, copy) => {
                let (draft, text) = self.read(id, copy)?;
                ("read", answer::read(&draft, &text))
            }
            Request::Check(id, copy) | Request::Try(id, copy) => {
                let (draft, text) = self.read(id, copy)?;
                let (review, _) = Review::of(&draft.title(), &text, PROOF, LANG);
                let checked = answer::checked(draft.revision, &text, &review, None, LANG);
                ("check", checked)
            }
            Request::Publish(id) => {
                let (draft, text) = self.read(id, DraftCopy::Latest)?;
                let world = ServedWorld::read(&draft.title(), &text);
                let world = world.ok_or(WorkshopRefusal::DraftHasErrors)?;
                let edit = DraftEdit::Publish(text, world.into());
                ("publish", self.change(WorkshopRequest::Edit(id, edit))?)
            }
            Request::Change(request) => ("change", self.change(request)?),
            Request::Table | Request::Csv => ("table", self.class_table()?),
        };
        self.server.reached.push(name);
        Ok(answer)
    }

    /// What anyone is shown is what is stored, and a pupil is never shown another's draft.
    fn assert_may_see(&self, draft: &Arc<Draft>) {
        assert_eq!(self.store.0.get(&draft.id), Some(draft));
        assert!(is_by(draft, self.player) || self.player == TEACHER);
    }

    fn list(&self) -> Answer {
        let view = self.server.engine.workshop(&self.key)?;
        let drafts = view.own_drafts();
        drafts.iter().for_each(|it| self.assert_may_see(it));
        if view.visitor.has_password {
            let own = self.store.0.values().filter(|it| is_by(it, self.player));
            assert!(own.eq(&drafts), "a draft is lost");
        }
        Ok(answer::list(&view.visitor, &drafts))
    }

    fn read(
        &self,
        id: DraftId,
        copy: DraftCopy,
    ) -> Result<(Arc<Draft>, Arc<str>), WorkshopRefusal> {
        let draft = self.server.engine.workshop(&self.key)?.draft(id)?;
        self.assert_may_see(&draft);
        let snapshot = draft.copy(copy).ok_or(WorkshopRefusal::NoSuchCopy)?;
        Ok((draft.clone(), snapshot.text.clone()))
    }

    fn class_table(&self) -> Answer {
        let work = self.server.engine.workshop(&self.key)?.class_work()?;
        assert_eq!(self.player, TEACHER);
        let reviewed = work.drafts.into_iter().map(|draft| {
            self.assert_may_see(&draft);
            let (review, _) = Review::of(&draft.title(), &draft.to_judge().text, PROOF, LANG);
            (draft, Arc::new(review))
        });
        let rows = review::class_rows(reviewed.collect());
        review::class_csv(&rows, |_| String::new(), LANG);
        Ok(answer::table(&rows, &work.without_drafts, LANG))
    }

    /// A tab's newest save is kept, and so is a text of another tab's that it has not seen.
    fn change(&mut self, request: WorkshopRequest) -> Answer {
        let mut texts_to_keep = Vec::new();
        if let WorkshopRequest::Edit(id, DraftEdit::Save(save)) = &request
            && let Some(old) = self.store.0.get(id)
        {
            let (editor, sequence) = (save.number.editor, save.number.sequence);
            let mut saves = old.last_saves.iter();
            if !saves.any(|it| it.editor == editor && it.sequence >= sequence) {
                texts_to_keep.push(save.text.clone());
            }
            if save.base != old.revision
                && old.last_saves.last().is_none_or(|it| it.editor != editor)
            {
                texts_to_keep.push(old.latest.text.clone());
            }
        }
        let (key, request, date) = (self.key.clone(), request.into(), self.server.now);
        let answer = self.ask(|session| Input::Workshop {
            session,
            key,
            request,
            date,
        })?;
        if let WorkshopAnswer::Changed(draft, _) = &answer {
            assert!(is_by(draft, self.player) || self.player == TEACHER);
            let versions = draft.versions.iter().map(|it| &it.snapshot);
            let kept = Vec::from_iter(versions.chain([&draft.latest]).map(|it| &it.text));
            assert!(
                texts_to_keep.iter().all(|it| kept.contains(&it)),
                "{draft:?}"
            );
        }
        Ok(answer::changed(&answer))
    }

    fn ask(&mut self, input: impl FnOnce(SessionId) -> Input) -> WorkshopResult {
        let own = self.server.new_session();
        self.server.send(own, input(own));
        self.server.await_reply(own);
        let outputs = &mut self.server.outputs;
        let is_answer = |it: &mut Output| matches!(it, Output::Workshop(session, _) | Output::Reply { session, .. } if *session == own);
        match outputs.extract_if(.., is_answer).next() {
            Some(Output::Workshop(_, result)) => result,
            Some(Output::Reply { ref reply, .. }) if let Some(refusal) = reply.refusal() => {
                Err(refusal.clone().into())
            }
            other => panic!("the workshop was answered with {other:?}"),
        }
    }
}
