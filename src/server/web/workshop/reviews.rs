//! Checks drafts in the background, and remembers the reviews in the teacher's table.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use serde_json::Value;

use super::background::Background;
use super::trials::Trial;
use crate::engine::WorkshopRefusal;
use crate::engine::workshop::{Draft, DraftId};
use crate::house::ProofBudget;
use crate::render;
use crate::review::Review;
use crate::server::lock;
use crate::text::Lang;
use crate::wire::workshop::answer;
use crate::world::World;
use crate::world::map::Chart;

/// A larger map takes long to draw, and could not be read beside the editor anyway.
const MAX_ROOMS_ON_MAP: usize = 500;
const MAX_DOORS_ON_MAP: usize = 1000;

/// A review, and the text and the language that it is of.
struct Remembered(Arc<str>, Lang, Arc<Review>);

pub(super) struct Reviews {
    background: Background,
    for_table: Mutex<HashMap<DraftId, Remembered>>,
}

impl Reviews {
    pub(super) fn new(background: Background) -> Self {
        let for_table = Mutex::default();
        Self {
            background,
            for_table,
        }
    }

    /// All that is shown beside the editor. The `trials` follow the text, if it has no errors.
    pub(super) async fn check(
        &self,
        draft: Arc<Draft>,
        text: Arc<str>,
        trials: Vec<Arc<Trial>>,
        lang: Lang,
    ) -> Result<Value, WorkshopRefusal> {
        let check = move || {
            let (review, world) = Review::of(&draft.title(), &text, ProofBudget::WORKSHOP, lang);
            let map = world.and_then(|world| {
                trials.iter().for_each(|it| it.follow(&draft, &world));
                map(&world, lang)
            });
            answer::checked(draft.revision, &text, &review, map, lang)
        };
        self.background.run(check).await
    }

    /// Each draft with the review of what the teacher is to judge.
    pub(super) async fn of_class(
        &self,
        drafts: Vec<Arc<Draft>>,
        lang: Lang,
    ) -> Result<Vec<(Arc<Draft>, Arc<Review>)>, WorkshopRefusal> {
        let ids = HashSet::<_>::from_iter(drafts.iter().map(|it| it.id));
        lock(&self.for_table).retain(|id, _| ids.contains(id));
        let mut reviewed = Vec::new();
        // One at a time, so that the authors' own checks come in between.
        for draft in drafts {
            let review = self.for_teacher(&draft, lang).await?;
            reviewed.push((draft, review));
        }
        Ok(reviewed)
    }

    async fn for_teacher(&self, draft: &Draft, lang: Lang) -> Result<Arc<Review>, WorkshopRefusal> {
        let text = &draft.to_judge().text;
        if let Some(Remembered(old_text, old_lang, review)) = lock(&self.for_table).get(&draft.id)
            && Arc::ptr_eq(old_text, text)
            && *old_lang == lang
        {
            return Ok(review.clone());
        }
        let (title, source) = (draft.title(), text.clone());
        let review = move || Arc::new(Review::of(&title, &source, ProofBudget::WORKSHOP, lang).0);
        let review = self.background.run(review).await?;
        lock(&self.for_table).insert(draft.id, Remembered(text.clone(), lang, review.clone()));
        Ok(review)
    }
}

fn map(world: &World, lang: Lang) -> Option<String> {
    let fits =
        world.room_ids().len() <= MAX_ROOMS_ON_MAP && world.door_ids().len() <= MAX_DOORS_ON_MAP;
    fits.then(|| render::map::svg(&Chart::whole(world, world.layout()), lang))
}
