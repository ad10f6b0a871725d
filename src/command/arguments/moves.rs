//! Reads a move at a table. Every word must be part of the move or mean nothing: "ge mig ett kort".

use std::sync::Arc;

use super::tables::{LevelChoice, PuzzleCommand, TableCommand, is_level_word, is_noise};
use crate::command::games::Reading;
use crate::command::lexicon::Found;
use crate::command::start::{Mood, Start, is_opener};
use crate::command::vocabulary::{WordKind, number};
use crate::command::words::{MAX_WORDS, Word, excerpt, has, quote, texts, trim, typed};
use crate::command::{Command, HouseVerb, Unclear, Verb, is_bearing};
use crate::games::sokoban::{self, Difficulty, Direction, Point, parse_moves};
use crate::games::tictactoe::Square;
use crate::games::{Game, Move, PuzzleMove};
use crate::text::{Lang, is_likely_slip, suggest};
use crate::world::Bearing;

/// The highest count in "tre steg åt höger".
const MAX_STEPS: usize = 99;

type Read = Option<Result<TableCommand, Unclear>>;

/// The move in a line, or why it is a bad one. `None` if the line is not meant as a move.
pub(in crate::command) fn read(
    game: Game,
    words: &[Word],
    start: &Start,
    lang: Lang,
) -> Option<Command> {
    let goes = start.verbs.first().and_then(Found::table_verb) == Some(Verb::House(HouseVerb::Go));
    // "Ge upp" is no step upwards.
    let words = if start.is_idiom { &start.words } else { words };
    let command = match read_words(game, words).filter(|_| !is_only_talk(words)) {
        Some(Ok(command)) => command,
        Some(Err(_)) if start.is_negated() => return Some(Unclear::Negated.into()),
        Some(Err(unclear)) => return Some(unclear.into()),
        None => {
            return (game.has_levels() && goes)
                .then(|| near_miss(game, words, start).unwrap_or(Unclear::WhichSquare.into()));
        }
    };
    let line = match &command {
        _ if start.mood < Mood::Asking => return Some(Command::Table(command)),
        TableCommand::Move(chosen) | TableCommand::OneMore(chosen) => chosen.command(lang),
        _ => quote(&start.words).to_string(),
    };
    Some(Command::Table(command).only_asked(&line))
}

/// Whether a move or a game is only being talked about: "blackjack är ett dumt spel".
pub(in crate::command) fn is_only_talk(words: &[Word]) -> bool {
    let from_first_name = words.iter().skip_while(|word| means_nothing(word));
    from_first_name
        .skip(1)
        .any(|word| word.is(WordKind::Copula))
}

/// Whether the line is a move in some game, and so makes sense only at its table.
pub(in crate::command) fn is_of_any_game(words: &[Word]) -> bool {
    // A puzzle's steps are directions, which belong to the house too.
    let mut games = Game::ALL.iter().filter(|it| !it.has_levels());
    games.any(|&game| matches!(read_words(game, words), Some(Ok(TableCommand::Move(_)))))
}

/// Whether the line is a move in some game, by the name that its help gives: `slumpa`.
pub(in crate::command) fn is_named_in_any_game(words: &[Word]) -> bool {
    let Some(first) = words.first().filter(|it| !is_bearing(it)) else {
        return false;
    };
    Game::ALL.iter().any(|&game| {
        let rows = game.row().moves.iter();
        let names = rows.flat_map(|row| [Lang::Sv, Lang::En].map(|lang| row.words(lang).next()));
        names.flatten().any(|name| first.spells(&[name]))
            && matches!(read_words(game, words), Some(Ok(_)))
    })
}

/// A line that is nearly a move. Only Sokoban's can be taken back, so the others ask.
pub(in crate::command) fn near_miss(game: Game, words: &[Word], start: &Start) -> Option<Command> {
    if game == Game::TicTacToe && start.verbs.is_empty() && !has(words, WordKind::Negation) {
        // A square with words after it that we do not know: "b2 förstås".
        let square = Square::parse(&start.words.first()?.text)?;
        return Some(offer(quote(words), Move::TicTacToe(square)));
    }
    let at = words.iter().position(|word| {
        !means_nothing(word) && !word.is_any(&[WordKind::StepNoise, WordKind::Negation])
    })?;
    let (word, rows) = (words.get(at)?, game.row().moves.iter());
    let known = rows.clone().flat_map(|row| row.all_words());
    let meant = suggest(
        &word.text,
        known.filter(|known| known.len() > 3 || word.text.len() > 2),
    )?;
    // One of the house's verbs is no slip, though it may be a move too: "dra och stanna".
    let is_verb = start.verbs.iter().any(|it| it.verb.contains(word));
    if is_verb && meant != &*word.text {
        return None;
    }
    let suggestion = match &rows
        .clone()
        .find(|row| row.all_words().any(|it| it == meant))?
        .0
    {
        _ if has(words, WordKind::Negation) => return Some(Unclear::Negated.into()),
        Reading::Move(chosen) | Reading::OneMore(chosen) => chosen.clone(),
        Reading::Undo => Move::Sokoban(PuzzleMove::Undo(1)),
        Reading::Run | Reading::Level | Reading::Random | Reading::Restart => return None,
    };
    let mut corrected = words.to_vec();
    *corrected.get_mut(at)? = word.read_as(meant);
    if game.has_levels()
        && is_likely_slip(&word.text, meant)
        && let Some(Ok(command)) = read_words(game, &corrected)
    {
        return Some(Command::Table(command).corrected(quote(words.get(at..=at)?), meant));
    }
    // Of a slip only the one word is quoted, since a password may follow a mistyped verb.
    let is_slip = meant != &*word.text;
    let typed = if is_slip {
        word.quoted_field()
    } else {
        quote(words)
    };
    Some(offer(typed, suggestion))
}

fn offer(typed: Arc<str>, suggestion: Move) -> Command {
    let command = Command::Table(TableCommand::Move(suggestion.clone()));
    let unclear = Unclear::UnknownMove { typed, suggestion };
    unclear.offering(command).into()
}

fn read_words(game: Game, words: &[Word]) -> Read {
    match game {
        Game::Sokoban => sokoban(words),
        _ if words.len() > MAX_WORDS => None,
        Game::TicTacToe => Some(square(words)?.map(Move::TicTacToe).map(TableCommand::Move)),
        Game::Blackjack | Game::Spejlaeg => named_move(game, words).map(Ok),
    }
}

fn means_nothing(word: &Word) -> bool {
    is_noise(word) || is_opener(word)
}

/// The game's longest move that `words` start with, and the words after it.
fn starting(game: Game, words: &[Word]) -> Option<(&'static Reading, &[Word])> {
    let spelt = game.row().moves.iter().flat_map(|row| {
        row.all_words().filter_map(move |name| {
            let (spelling, rest) = words.split_at_checked(name.split('_').count())?;
            let mut pairs = spelling.iter().zip(name.split('_'));
            pairs
                .all(|(word, part)| word.spells(&[part]))
                .then_some((&row.0, rest))
        })
    });
    spelt.min_by_key(|(_, rest)| rest.len())
}

/// A move that has a name. It may be said twice over, as in "dra ett kort till".
fn named_move(game: Game, mut words: &[Word]) -> Option<TableCommand> {
    let mut chosen: Option<&Reading> = None;
    while let [word, rest @ ..] = words {
        let (reading, rest) = match starting(game, words) {
            Some((reading, rest)) => (Some(reading), rest),
            // "Mina kort" asks for none.
            None if word.spells(&["mina", "my"]) && chosen.is_none() => return None,
            None if means_nothing(word) => (None, rest),
            None => return None,
        };
        chosen = match (chosen, reading) {
            (None | Some(Reading::OneMore(_)), Some(_)) => reading,
            // The cards of "inga fler kort" and "stanna med mina kort" ask for none.
            (Some(Reading::Move(first)), Some(Reading::Move(second)))
                if first != second && !word.spells(&["kort", "card", "cards"]) =>
            {
                return None;
            }
            _ => chosen,
        };
        words = rest;
    }
    match chosen? {
        Reading::Move(chosen) => Some(TableCommand::Move(chosen.clone())),
        Reading::OneMore(chosen) => Some(TableCommand::OneMore(chosen.clone())),
        _ => None,
    }
}

/// Reads `B2`, `b 2`, `2B` or "uppe till vänster". Digits with at most one letter are a bad square.
fn square(words: &[Word]) -> Option<Result<Square, Unclear>> {
    let is_skipped = |word: &&Word| {
        (means_nothing(word) || word.is(WordKind::SquareNoise)) && !word.is(WordKind::Middle)
    };
    if !words.iter().any(Word::has_digit) {
        return described_square(words.iter().filter(|word| !is_skipped(word)).collect()).map(Ok);
    }
    // The `a` of "a 1" is no article.
    let is_column = |at: usize| {
        words.len() == 2
            || words
                .get(at + 1)
                .is_some_and(|it| number(&it.text).is_some())
    };
    let is_kept = |&(at, word): &(usize, &Word)| {
        !is_skipped(&word) && !word.is(WordKind::Article) || &*word.text == "a" && is_column(at)
    };
    let typed: String = words
        .iter()
        .enumerate()
        .filter(is_kept)
        .map(|(_, word)| word.text.to_uppercase())
        .collect();
    if typed.chars().filter(|c| c.is_alphabetic()).count() > 1 {
        return None;
    }
    let square =
        Square::parse(&typed).or_else(|| Square::parse(&typed.chars().rev().collect::<String>()));
    Some(square.ok_or_else(|| Unclear::UnknownSquare(excerpt(&typed))))
}

fn described_square(mut words: Vec<&Word>) -> Option<Square> {
    // The `mitt` of "mitt kryss" is no place.
    if words.len() > 2 && words.first()?.is(WordKind::Article) {
        words.remove(0);
    }
    let (mut row, mut column, mut middle) = (None, None, false);
    for word in words {
        match Bearing::of(&word.text) {
            _ if word.is(WordKind::Top) => row = Some(0),
            _ if word.is(WordKind::Bottom) => row = Some(2),
            _ if word.is(WordKind::Middle) => middle = true,
            Some(Bearing::Left) => column = Some(0),
            Some(Bearing::Right) => column = Some(2),
            _ => return None,
        }
    }
    let or_middle = |index: Option<usize>| index.or(middle.then_some(1));
    Some(Square::ROWS[or_middle(row)?][or_middle(column)?])
}

fn sokoban(words: &[Word]) -> Read {
    let moving = |chosen| TableCommand::Move(Move::Sokoban(chosen));
    if let Some(chosen) = steps(words).or_else(|| point(words)) {
        return Some(Ok(moving(chosen)));
    }
    let openers = words
        .iter()
        .take(MAX_WORDS)
        .take_while(|word| is_opener(word))
        .count();
    let Some((reading, rest)) =
        (0..=openers).find_map(|at| starting(Game::Sokoban, words.get(at..)?))
    else {
        let is_string = matches!(words, [word] if word.text.len() > 2 && !word.has_digit());
        return parse_moves(typed(words))
            .filter(|_| is_string)
            .map(|run| Ok(moving(PuzzleMove::Run(run))));
    };
    let options = rest
        .iter()
        .filter(|word| !means_nothing(word) && !word.is(WordKind::StepNoise));
    Some(match reading {
        Reading::Run => {
            let text = words.get(words.len() - rest.len() - 1)?.text_after();
            let run = parse_moves(text)
                .map(PuzzleMove::Run)
                .or_else(|| steps(rest));
            run.map(moving).ok_or(Unclear::BadMoveString)
        }
        Reading::Undo => undo(options).map(moving),
        Reading::Level if trim(rest, Word::is_mark).is_empty() => {
            Ok(TableCommand::Puzzle(PuzzleCommand::List))
        }
        Reading::Level => Ok(TableCommand::Puzzle(PuzzleCommand::Level(
            LevelChoice::read(rest),
        ))),
        Reading::Random => random(rest).map(TableCommand::Puzzle),
        Reading::Restart if options.clone().all(is_about_the_level) => {
            Ok(TableCommand::Puzzle(PuzzleCommand::Restart))
        }
        Reading::Restart | Reading::Move(_) | Reading::OneMore(_) => return None,
    })
}

/// A word of "en ny bana" or "nivån från början".
fn is_about_the_level(word: &Word) -> bool {
    is_level_word(word) || word.spells(&["banan", "nivån", "från", "början", "ny", "new"])
}

/// One direction or several, each perhaps with a count: "upp upp höger", "tre steg åt vänster".
fn steps(words: &[Word]) -> Option<PuzzleMove> {
    let (mut run, mut count) = (Vec::new(), None);
    for word in words {
        match (direction(word), number(&word.text)) {
            (Some(direction), _) => {
                run.extend(std::iter::repeat_n(direction, count.take().unwrap_or(1)))
            }
            (None, Some(times @ 1..=MAX_STEPS)) if count.is_none() => count = Some(times),
            _ if word.spells(&["lägg", "lägger", "put", "sätt", "sätter"]) => return None,
            _ if means_nothing(word)
                || word.is_any(&[WordKind::StepNoise, WordKind::And, WordKind::To]) => {}
            _ => return None,
        }
    }
    let last = *run.last()?;
    run.extend(std::iter::repeat_n(last, count.unwrap_or(1) - 1));
    Some(if run.len() == 1 {
        PuzzleMove::Step(last)
    } else {
        PuzzleMove::Run(run)
    })
}

fn direction(word: &Word) -> Option<Direction> {
    match Bearing::of(&word.text)? {
        Bearing::Up | Bearing::Compass(1, 0) => Some(Direction::Up),
        Bearing::Down | Bearing::Compass(-1, 0) => Some(Direction::Down),
        Bearing::Right | Bearing::Compass(0, 1) => Some(Direction::Right),
        Bearing::Left | Bearing::Compass(0, -1) => Some(Direction::Left),
        _ => None,
    }
}

/// `gå 3 4`.
fn point(words: &[Word]) -> Option<PuzzleMove> {
    let is_skipped = |word: &Word| means_nothing(word) || word.is(WordKind::StepNoise);
    let [x, y] = *texts(trim(words, is_skipped)) else {
        return None;
    };
    let (x, y) = (x.parse().ok()?, y.parse().ok()?);
    let is_signed = words.iter().any(|word| word.line_before().ends_with('-'));
    (has(words, WordKind::StepNoise) && !is_signed).then_some(PuzzleMove::GoTo(Point { x, y }))
}

fn undo<'a>(options: impl Iterator<Item = &'a Word>) -> Result<PuzzleMove, Unclear> {
    let last_move = [
        "senaste", "sista", "förra", "drag", "draget", "steget", "last", "moves",
    ];
    let mut counts = options.filter(|word| !word.spells(&last_move));
    let count = counts.try_fold(1, |_, word| {
        number(&word.text)
            .filter(|&moves| moves > 0)
            .ok_or_else(|| Unclear::UnknownMove {
                typed: word.quoted_field(),
                suggestion: Move::Sokoban(PuzzleMove::Undo(1)),
            })
    });
    count.map(PuzzleMove::Undo)
}

fn random(words: &[Word]) -> Result<PuzzleCommand, Unclear> {
    let (mut kind, mut difficulty) = (None, None);
    for word in words {
        match word {
            _ if word.spells(&["mål", "goal"]) => kind = Some(sokoban::LevelKind::Goal),
            _ if word.spells(&["lådor", "boxes"]) => kind = Some(sokoban::LevelKind::Boxes),
            _ if word.is(WordKind::Easy) => difficulty = Some(Difficulty::Easy),
            _ if word.is(WordKind::Medium) => difficulty = Some(Difficulty::Medium),
            _ if word.is(WordKind::Hard) => difficulty = Some(Difficulty::Hard),
            _ if is_noise(word) || is_about_the_level(word) || word.spells(&["fram"]) => {}
            _ => return Err(Unclear::BadRandomOption(word.quoted_field())),
        }
    }
    Ok(PuzzleCommand::Random { kind, difficulty })
}
