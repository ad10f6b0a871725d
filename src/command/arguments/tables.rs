//! What can be asked of the lobby and its tables, other than by a move.

use std::sync::Arc;

use crate::command::situation::LineContext;
use crate::command::vocabulary::{WordKind, number, ordinal};
use crate::command::words::{MAX_WORDS, Word, proper_name, quote, texts, trim};
use crate::command::{
    Awaited, Command, Correction, LobbyVerb, Misread, TableVerb, Unclear, Venue, Verb,
};
use crate::games::sokoban::{self, Difficulty};
use crate::games::{Game, Move, Skill};
use crate::text::{Lang, is_likely_slip};

/// No game's name has more words than this.
const LONGEST_NAME: usize = 3;
/// A mistyped name is looked for only this many words in, which keeps a long line cheap.
const MAX_BEFORE_A_SLIP: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TableCommand {
    List,
    Scores(Option<Game>),
    Rules(Game),
    Play(Wish),
    /// With no number, at the table where the player is.
    Sit(Option<u32>),
    Watch(u32),
    Leave,
    Next,
    Computer(Skill),
    Hint,
    Move(Move),
    /// "En till": this move while the round lasts, and after that the next round.
    OneMore(Move),
    Puzzle(PuzzleCommand),
}

impl TableCommand {
    pub(in crate::command) fn only_shows(&self) -> bool {
        match self {
            Self::Puzzle(command) => *command == PuzzleCommand::List,
            Self::List | Self::Scores(_) | Self::Rules(_) | Self::Hint => true,
            Self::Play(_)
            | Self::Sit(_)
            | Self::Watch(_)
            | Self::Leave
            | Self::Next
            | Self::Computer(_)
            | Self::Move(_)
            | Self::OneMore(_) => false,
        }
    }
}

/// What only a Sokoban table does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleCommand {
    Restart,
    List,
    Level(LevelChoice),
    /// What is left out stays as in the current level.
    Random {
        kind: Option<sokoban::LevelKind>,
        difficulty: Option<Difficulty>,
    },
}

/// The table that `spela` asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Wish {
    pub(crate) game: Game,
    pub(crate) size: usize,
    pub(crate) computer: Option<Skill>,
    pub(crate) level: LevelChoice,
}

/// Sokoban's `[COLLECTION] [N]`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LevelChoice {
    /// All of it as typed, since a collection's name may end in a number.
    pub(crate) whole: Arc<str>,
    /// As typed, since a collection may be called `a` or `nivå`.
    pub(crate) before_number: Arc<str>,
    /// The same without the small words around it. Empty if none is named.
    pub(crate) collection: Arc<str>,
    pub(crate) number: Option<usize>,
}

impl LevelChoice {
    pub(super) fn read(words: &[Word]) -> Self {
        let is_noise = |word: &Word| !word.is_joined() && (is_noise(word) || is_level_word(word));
        let end = words.iter().rposition(|word| !is_noise(word));
        let (collection, number) = match &words[..end.map_or(0, |last| last + 1)] {
            [collection @ .., last]
                if !last.is_joined()
                    && last.begins_field()
                    && let Some(number) = number(&last.text) =>
            {
                (collection, Some(number))
            }
            _ => (words, None),
        };
        Self {
            whole: proper_name(words).into(),
            before_number: proper_name(collection).into(),
            collection: proper_name(trim(collection, is_noise)).into(),
            number,
        }
    }
}

/// `computer` is an opponent that an earlier line asked for. `None` for a verb that takes no words.
pub(in crate::command) fn read(
    verb: Verb,
    rest: &[Word],
    computer: Option<Skill>,
    context: LineContext<'_>,
) -> Option<Command> {
    let here = context.situation.scope.place.game();
    let mut words = Arguments {
        verb,
        words: rest.iter().take(MAX_WORDS).cloned().collect(),
        correction: None,
        is_guess: false,
    };
    let asked = match verb {
        Verb::Lobby(LobbyVerb::Play) => words.wish(computer, here, context.lang),
        Verb::Lobby(LobbyVerb::Sit) if here.is_some() && words.is_empty() => {
            Ok(TableCommand::Sit(None))
        }
        // "Join blackjack" names a game, and not a table.
        Verb::Lobby(LobbyVerb::Sit) => words
            .table()
            .map(Some)
            .map(TableCommand::Sit)
            .or_else(|misread| words.wish(None, None, context.lang).map_err(|_| misread)),
        Verb::Lobby(LobbyVerb::Watch) => words.table().map(TableCommand::Watch),
        Verb::Lobby(LobbyVerb::Scores) => words.game().map(TableCommand::Scores),
        Verb::Table(TableVerb::Rules) => words.game().and_then(|game| {
            game.or(here)
                .map(TableCommand::Rules)
                .ok_or_else(|| words.which_game(None))
        }),
        Verb::Table(TableVerb::Computer) => words.skill().map(TableCommand::Computer),
        Verb::Lobby(LobbyVerb::Lobby | LobbyVerb::House | LobbyVerb::Tables)
        | Verb::Table(TableVerb::Leave | TableVerb::Next)
        | Verb::House(_)
        | Verb::Chat(_)
        | Verb::General(_)
        | Verb::Teacher(_) => return None,
    };
    Some(match (asked.map(Command::Table), words.correction) {
        // To sit down means leaving one's things in the house, or one's place at another table.
        (Ok(Command::Table(TableCommand::Play(wish))), Some(Correction { typed, .. }))
            if words.is_guess && context.situation.scope.place != Venue::Lobby =>
        {
            let unclear = Unclear::UnknownGame {
                typed,
                suggestion: Some(wish.game),
            };
            unclear
                .offering(Command::Table(TableCommand::Play(wish)))
                .into()
        }
        (Ok(command), Some(correction)) => Command::Corrected(correction, Box::new(command)),
        (Ok(command), None) => command,
        (Err(misread), _) => misread.into(),
    })
}

pub(super) fn is_noise(word: &Word) -> bool {
    word.is_any(&[WordKind::TableNoise, WordKind::Filler])
}

pub(super) fn is_level_word(word: &Word) -> bool {
    word.spells(&["bana", "nivå", "level"])
}

/// The words after a verb, which are taken out as they are understood.
struct Arguments {
    verb: Verb,
    words: Vec<Word>,
    correction: Option<Correction>,
    /// Whether the game's name was mistyped.
    is_guess: bool,
}

impl Arguments {
    fn meaningful(&self) -> impl Iterator<Item = &Word> {
        self.words.iter().filter(|word| !is_noise(word))
    }

    fn is_empty(&self) -> bool {
        self.meaningful().next().is_none()
    }

    fn table(&self) -> Result<u32, Misread> {
        let mut meaningful = self.meaningful().filter(|word| !word.is_padding());
        let counted = |word: &Word| number(&word.text).or_else(|| ordinal(&word.text));
        let number = match (meaningful.next(), meaningful.next()) {
            (Some(word), None) => counted(word),
            // "Bord ett".
            (None, _) if self.words.len() > 1 => self.words.last().and_then(counted),
            _ => None,
        };
        let number = number.and_then(|number| number.try_into().ok());
        number.ok_or_else(|| Unclear::WhichTable.awaiting(Awaited::Arguments(self.verb, None)))
    }

    fn skill(&self) -> Result<Skill, Misread> {
        let mut skills = self
            .meaningful()
            .filter(|word| !word.is(WordKind::Computer));
        skills.try_fold(Skill::default(), |_, word| {
            skill(word)
                .ok_or_else(|| Unclear::UnknownSkill(quote(std::slice::from_ref(word))).into())
        })
    }

    fn which_game(&self, computer: Option<Skill>) -> Misread {
        Unclear::WhichGame.awaiting(Awaited::Arguments(self.verb, computer))
    }

    /// Takes out the game's name, wherever it stands. `None` if the words name nothing.
    fn game(&mut self) -> Result<Option<Game>, Misread> {
        let places = (0..self.words.len())
            .flat_map(|at| (1..=LONGEST_NAME).rev().map(move |length| at..at + length));
        let names: Vec<_> = places
            .filter_map(|place| Some((texts(self.words.get(place.clone())?).concat(), place)))
            .collect();
        if let Some((game, place)) = names
            .iter()
            .find_map(|(name, place)| Some((Game::named(name)?, place)))
        {
            self.words.drain(place.clone());
            return Ok(Some(game));
        }
        let is_option = |word: &&Word| word.is(WordKind::Computer) || skill(word).is_some();
        let Some(first) = self.meaningful().find(|word| !is_option(word)) else {
            return Ok(None);
        };
        let near = names
            .iter()
            .take_while(|(_, place)| place.start <= MAX_BEFORE_A_SLIP)
            .filter_map(|(name, place)| Some((Game::nearest(name)?, name, place)));
        let typed = quote(std::slice::from_ref(first));
        match near.min_by_key(|((_, meant), name, _)| strsim::osa_distance(name, meant)) {
            Some(((game, meant), name, place)) if is_likely_slip(name, meant) => {
                let typed = quote(&Vec::from_iter(self.words.drain(place.clone())));
                self.correction = Some(Correction {
                    typed,
                    meant: meant.into(),
                });
                self.is_guess = true;
                Ok(Some(game))
            }
            near => Err(Unclear::UnknownGame {
                typed,
                suggestion: near.map(|((game, _), ..)| game),
            }
            .into()),
        }
    }

    fn wish(
        &mut self,
        mut computer: Option<Skill>,
        here: Option<Game>,
        lang: Lang,
    ) -> Result<TableCommand, Misread> {
        let game = self.game()?;
        let is_computer =
            |word: &Word| word.is(WordKind::Computer) || is_likely_slip(&word.text, "datorn");
        let level = self.meaningful().find_map(skill);
        computer = level
            .or(computer)
            .or_else(|| self.meaningful().any(is_computer).then(Skill::default));
        let game = match (game, computer, here) {
            (Some(game), ..) => game,
            (None, Some(skill), Some(_)) => return Ok(TableCommand::Computer(skill)),
            (None, ..) => return Err(self.which_game(computer)),
        };
        let mut wish = Wish {
            game,
            size: *game.sizes().start(),
            computer,
            level: LevelChoice::default(),
        };
        if game.has_levels() {
            (wish.computer, wish.level) = (None, LevelChoice::read(&self.words));
            return Ok(TableCommand::Play(wish));
        }
        let mut names_company = false;
        for word in &self.words {
            match number(&word.text).filter(|size| game.sizes().contains(size)) {
                Some(size) => wish.size = size,
                None if is_noise(word) || is_computer(word) || skill(word).is_some() => {}
                // Seats go to whoever comes, so "mot Bo" is the same as nothing.
                None if names_company && !word.has_digit() => {
                    let meant = game.word(lang).into();
                    let typed = format!("{meant} {}", quote(&self.words)).into();
                    self.correction = Some(Correction { typed, meant });
                }
                None => {
                    return Err(Unclear::BadGameOption {
                        game,
                        typed: quote(std::slice::from_ref(word)),
                    }
                    .into());
                }
            }
            names_company |= word.spells(&["med", "mot", "with", "against"]);
        }
        Ok(TableCommand::Play(wish))
    }
}

fn skill(word: &Word) -> Option<Skill> {
    let easy = word.is(WordKind::Easy).then_some(Skill::Easy);
    easy.or(word.is(WordKind::Hard).then_some(Skill::Hard))
}
