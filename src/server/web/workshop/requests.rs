//! Carries out one request from someone who has a key.

use std::sync::Arc;

use axum::body::Bytes;
use serde_json::Value;
use tokio::sync::OwnedSemaphorePermit;

use super::Workshop;
use super::trials::TrialOrder;
use super::turns::Turn;
use crate::base::Secret;
use crate::engine::workshop::{Draft, DraftCopy, DraftEdit, DraftId, WorkshopRequest};
use crate::engine::{ClassWork, Input, ServedWorld, Visitor, WorkshopRefusal};
use crate::review::{self, ClassRow};
use crate::server::{Driver, clock};
use crate::text::{Lang, Name};
use crate::wire::workshop::{Request, answer, file_text};

type Answer = Result<Value, WorkshopRefusal>;

pub(super) struct Visit<'a> {
    driver: &'a Driver,
    workshop: &'a Workshop,
    key: Secret,
    name: Name,
    lang: Lang,
    pub(super) turn: Arc<Turn>,
    /// A name may have only a few request bodies in memory. A slow request has dropped its body, and
    /// gives this back.
    body_permit: Option<OwnedSemaphorePermit>,
}

impl<'a> Visit<'a> {
    pub(super) async fn begin(
        driver: &'a Driver,
        workshop: &'a Workshop,
        key: Secret,
        lang: Lang,
    ) -> Result<Self, WorkshopRefusal> {
        workshop.turns.wait_to_enter().await;
        let Visitor { name, .. } = driver.view_workshop(&key, |view| Ok(view.visitor)).await?;
        let turn = workshop.turns.of(&name);
        Ok(Self {
            body_permit: turn.wait_to_send().await,
            turn,
            driver,
            workshop,
            key,
            name,
            lang,
        })
    }

    pub(super) async fn carry_out(mut self, request: Request) -> Answer {
        let turn = self.turn.clone();
        let _working = match request.is_slow() {
            true => {
                self.body_permit = None;
                turn.wait_to_work().await
            }
            false => None,
        };
        match request {
            Request::List => self.list().await,
            Request::Read(id, copy) => self.read(id, copy).await,
            Request::Change(request) => self.change(request).await,
            Request::Check(id, copy) => self.check(id, copy).await,
            Request::Try(id, copy) => self.start_trial(id, copy).await,
            Request::Publish(id) => self.publish(id).await,
            Request::Table => self.class_table(answer::table).await,
            Request::Csv => self.class_table(csv).await,
        }
    }

    pub(super) async fn decode(&self, file: Bytes) -> Answer {
        let lang = self.lang;
        let decode =
            move || file_text(&file).map(|(text, doubt)| answer::decoded(&text, doubt, lang));
        self.workshop.background.run(decode).await?
    }

    async fn list(&self) -> Answer {
        let list =
            (self.driver).view_workshop(&self.key, |view| Ok((view.own_drafts(), view.visitor)));
        let (drafts, visitor) = list.await?;
        Ok(answer::list(&visitor, &drafts))
    }

    /// This works in a closed workshop too, so that a pupil can always fetch their own work.
    async fn read(&self, id: DraftId, copy: DraftCopy) -> Answer {
        let draft = self
            .driver
            .view_workshop(&self.key, move |view| view.draft(id))
            .await?;
        let text = text_of(&draft, copy)?;
        self.turn.count_bytes(text.len());
        Ok(answer::read(&draft, &text))
    }

    async fn change(&self, request: WorkshopRequest) -> Answer {
        let bytes = request.text_bytes();
        let answer = self.driver.ask(|session| Input::Workshop {
            session,
            key: self.key.clone(),
            request: Box::new(request),
            date: clock::date(),
        });
        Ok(answer::changed(
            &self.workshop.turns.store(bytes, answer).await?,
        ))
    }

    async fn check(&self, id: DraftId, copy: DraftCopy) -> Answer {
        let draft = self.driver.draft_to_work_on(&self.key, id).await?;
        let trials = match copy {
            DraftCopy::Latest => self.workshop.trials.of_draft(&draft),
            _ => Vec::new(),
        };
        let text = text_of(&draft, copy)?;
        let answer = self
            .workshop
            .reviews
            .check(draft, text, trials, self.lang)
            .await;
        self.workshop.trials.make_room();
        answer
    }

    async fn start_trial(&self, id: DraftId, copy: DraftCopy) -> Answer {
        let draft = self.driver.draft_to_work_on(&self.key, id).await?;
        let text = text_of(&draft, copy)?;
        let world = self.read_world(&draft, text.clone()).await?;
        let order = TrialOrder {
            player: self.name.clone(),
            key: self.key.clone(),
            draft,
            bytes: text.len(),
            follows_edits: copy == DraftCopy::Latest,
        };
        let started = self
            .workshop
            .trials
            .start(order, world.world().clone(), self.driver);
        Ok(answer::trial(&started.await?))
    }

    async fn publish(&self, id: DraftId) -> Answer {
        let draft = self.driver.draft_to_work_on(&self.key, id).await?;
        let text = draft.latest.text.clone();
        let world = self.read_world(&draft, text.clone()).await?;
        self.turn.count_publication();
        let edit = DraftEdit::Publish(text, Box::new(world));
        self.change(WorkshopRequest::Edit(id, edit)).await
    }

    async fn read_world(
        &self,
        draft: &Draft,
        text: Arc<str>,
    ) -> Result<ServedWorld, WorkshopRefusal> {
        let title = draft.title();
        let read = self
            .workshop
            .background
            .run(move || ServedWorld::read(&title, &text));
        read.await?.ok_or(WorkshopRefusal::DraftHasErrors)
    }

    async fn class_table(&self, write: fn(&[ClassRow], &[Name], Lang) -> Value) -> Answer {
        let work = self
            .driver
            .view_workshop(&self.key, |view| view.class_work());
        let ClassWork {
            drafts,
            without_drafts,
        } = work.await?;
        let (reviewed, lang) = (
            self.workshop.reviews.of_class(drafts, self.lang).await?,
            self.lang,
        );
        let table = move || write(&review::class_rows(reviewed), &without_drafts, lang);
        self.workshop.background.run(table).await
    }
}

fn csv(rows: &[ClassRow], _: &[Name], lang: Lang) -> Value {
    answer::csv(&review::class_csv(rows, clock::local_time, lang))
}

fn text_of(draft: &Draft, copy: DraftCopy) -> Result<Arc<str>, WorkshopRefusal> {
    let snapshot = draft.copy(copy).ok_or(WorkshopRefusal::NoSuchCopy)?;
    Ok(snapshot.text.clone())
}
