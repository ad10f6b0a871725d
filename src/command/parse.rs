//! Reads a line into a [`Command`], by where the player is and what they were just asked.

use super::arguments::{self, moves, password, settings, tables};
use super::lexicon::{self, Found, Meaning};
use super::sentence::HouseLine;
use super::situation::LineContext;
use super::start::{Mood, Start, is_opener};
use super::vocabulary::WordKind;
use super::words::{MAX_WORDS, Word, excerpt, has, includes, quote, tokenise, trim, typed};
use super::{
    Awaited, Chat, ChatVerb, Command, General, GeneralVerb, Gesture, HouseVerb, LobbyVerb,
    Situation, Unclear, Venue, Verb, is_bearing, readings, slips,
};
use crate::games::Game;
use crate::text::{Lang, clean};

/// No command has nearly as many words and marks as this.
pub(super) const MAX_TOKENS: usize = 200;

/// What a line asks for. `lang` is the language that the player reads.
pub(crate) fn parse(line: &str, situation: &Situation, lang: Lang) -> Command {
    let (command, _) = parse_keeping_words(line, situation, lang);
    command
}

/// Also gives the words, as far as they had to be read.
pub(super) fn parse_keeping_words(
    line: &str,
    situation: &Situation,
    lang: Lang,
) -> (Command, Vec<Word>) {
    let line = clean(line);
    let line = line.trim();
    if line.is_empty() {
        return (Command::Empty, Vec::new());
    }
    let context = LineContext { situation, lang };
    let mut unread = tokenise(line);
    let mut words = Vec::from_iter(unread.next());
    if let Some(command) = context.shortcut(&words) {
        return (command, words);
    }
    // Talk is had from the line itself, and only a row of steps in Sokoban needs more words.
    let at_puzzle = situation.scope.place.game().is_some_and(Game::has_levels);
    words.extend(unread.take(if at_puzzle { usize::MAX } else { MAX_TOKENS }));
    (read(line, &words, context), words)
}

fn read(line: &str, words: &[Word], context: LineContext<'_>) -> Command {
    let situation = context.situation;
    if situation.awaited == Some(Awaited::Password) {
        return password::answer(line, words, context);
    }
    if let Some(yes) = context.yes_or_no(words) {
        return Command::Answer(yes);
    }
    if line.starts_with('?') {
        return arguments::help(trim(words, Word::is_mark), context);
    }
    let start = Start::read(words.get(..=MAX_TOKENS).unwrap_or(words), situation);
    match situation.scope.place {
        Venue::House => context.in_house(words, start),
        Venue::Lobby | Venue::Table(_) => context.in_lobby(words, &start),
    }
}

impl LineContext<'_> {
    /// `visa` and `säg` are typed more than anything else, and their first word tells it all.
    fn shortcut(self, first: &[Word]) -> Option<Command> {
        let Situation {
            scope,
            world,
            awaited,
        } = self.situation;
        let word = first
            .first()
            .filter(|word| awaited.is_none() && !word.is_joined())?;
        let command = match &*word.text {
            "visa" | "look" if word.line_after().is_empty() && scope.place == Venue::House => {
                Command::General(General::Look)
            }
            "säg" | "say" => Command::Chat(Chat::new(ChatVerb::Say, word.text_after())),
            _ => return None,
        };
        let own = world
            .as_ref()
            .and_then(|world| lexicon::find_own(world, first));
        own.is_none().then_some(command)
    }

    fn yes_or_no(self, words: &[Word]) -> Option<bool> {
        let (yes, no): (&[_], &[_]) = match self.situation.awaited? {
            Awaited::Confirmation => (&[WordKind::On], &[WordKind::Off]),
            Awaited::YesToOffer => (&[WordKind::Yes], &[WordKind::No]),
            Awaited::Word | Awaited::Arguments(..) => (&[], &[WordKind::No]),
            Awaited::Password => return None,
        };
        let (first, rest) = words.split_first()?;
        // In Swedish, `no` is short for `nordost`.
        let is_no = first.is_any(no) || self.lang == Lang::En && first.spells(&["no"]);
        let adds_nothing = |word: &Word| word.is_any(&[WordKind::Filler, WordKind::Yes]);
        let says_no_more = rest
            .iter()
            .all(|it| adds_nothing(it) && !it.text.contains('?'));
        (says_no_more && (first.is_any(yes) || is_no)).then_some(!is_no)
    }

    /// The line is read both as sentences and as some other command, where its verb allows both.
    /// The room then decides: `flytta mattan` moves a rug, and `flytta Bo Kök` a pupil.
    fn in_house(self, words: &[Word], mut start: Start) -> Command {
        let rival = self.rival_of_house(&start);
        // A pupil's `kick door` is no teacher's order.
        let is_allowed =
            |it: &Command| self.situation.scope.teacher || !matches!(it, Command::Teacher(_));
        if rival
            .as_ref()
            .is_some_and(|it| !it.is_misread() && is_allowed(it))
        {
            // "Hjälp Anna" may be about a player, though it is only a slip away from `känna`.
            start.verbs.retain(|found| match found.meaning {
                Meaning::Gesture(row) => {
                    row.gesture == Gesture::Assist && !super::help::is_topic(&found.rest, self)
                }
                _ => true,
            });
        }
        let is_direction = matches!(&*start.words, [word] if is_bearing(word));
        let is_unknown = !start.has_verb() && !is_direction;
        let otherwise = rival
            .or_else(|| self.keyword(&start))
            .or_else(|| is_unknown.then(|| self.without_verb(words, &start)));
        let mut clauses = readings::clauses(words, &start, self);
        match clauses.first_mut() {
            Some(first) if !first.is_empty() => first.other = otherwise,
            _ => return otherwise.unwrap_or_else(|| self.left_over(&start)),
        }
        let mut line = HouseLine::new(clauses, self.lang);
        line.may_be_answer = self.situation.awaited == Some(Awaited::Word);
        line.into()
    }

    fn in_lobby(self, words: &[Word], start: &Start) -> Command {
        let game = self.situation.scope.place.game();
        if let Some(command) = game.and_then(|game| moves::read(game, words, start, self.lang)) {
            return command;
        }
        let mut verbs = start
            .longest()
            .filter_map(|found| Some((found, found.table_verb()?)));
        if let Some((found, verb)) = verbs.find(|(_, verb)| !matches!(verb, Verb::House(_))) {
            let command = self.command(found, verb, start);
            return command
                .is_misread()
                .then(|| self.keyword(start))
                .flatten()
                .unwrap_or(command);
        }
        if let Some(command) = self.keyword(start) {
            return command;
        }
        let first = start.verbs.first().map(|found| &found.meaning);
        if first == Some(&Meaning::Verb(Verb::House(HouseVerb::Look))) {
            return Command::General(General::Look);
        }
        if let Some(command) = game.and_then(|game| moves::near_miss(game, words, start)) {
            return command;
        }
        match first {
            _ if moves::is_of_any_game(words) => Unclear::MoveOfOtherGame.into(),
            _ if let Some(command) = self.bare_game(start) => command,
            Some(Meaning::Verb(Verb::House(HouseVerb::Talk | HouseVerb::Ask))) => {
                Unclear::gesture(Gesture::Talk).into()
            }
            Some(Meaning::Gesture(row)) => Unclear::gesture(row.gesture).into(),
            // The engine tells the player that they are not in the house.
            Some(_) => HouseLine::new(Vec::new(), self.lang).into(),
            None => self.without_verb(words, start),
        }
    }

    /// A command that only shows something, in a line that asks for it: "kan jag få se kartan?"
    fn keyword(self, start: &Start) -> Option<Command> {
        let leads_up = |word: &Word| {
            word.is_padding()
                || is_opener(word)
                || word.is_any(&[WordKind::Asking, WordKind::Question])
        };
        let words = &start.words;
        let reach = words
            .iter()
            .take(MAX_WORDS)
            .take_while(|word| leads_up(word))
            .count();
        let mut verbs = (1..=reach)
            .filter_map(|at| words.get(at..))
            .flat_map(lexicon::find);
        verbs.find_map(|found| match found.table_verb()? {
            Verb::House(HouseVerb::Inventory)
                if self.situation.scope.place == Venue::House && !includes(&found.verb, &["i"]) =>
            {
                Some(HouseLine::bare(HouseVerb::Inventory, self.lang).into())
            }
            // In the house, a `bord` is furniture.
            Verb::Lobby(LobbyVerb::Tables) if self.situation.scope.place == Venue::House => None,
            Verb::House(_) => None,
            verb @ Verb::General(GeneralVerb::Help) => {
                let help = Some(arguments::read(verb, &found, self)).filter(|it| !it.is_misread());
                Some(help.unwrap_or_else(|| arguments::help(&[], self)))
            }
            verb => Some(arguments::read(verb, &found, self))
                .filter(|it| it.only_shows() && !it.is_misread()),
        })
    }

    /// `blackjack` by itself. From the lobby it seats the player, and from elsewhere it asks.
    fn bare_game(self, start: &Start) -> Option<Command> {
        let (awaited, computer) = match self.situation.awaited {
            Some(Awaited::Arguments(verb, computer)) => (Some(verb), computer),
            _ => (None, None),
        };
        let verb = awaited.unwrap_or(Verb::Lobby(LobbyVerb::Play));
        let command = tables::read(verb, &start.words, computer, self)
            .filter(|it| !it.is_misread() && !moves::is_only_talk(&start.words))?;
        let in_lobby = self.situation.scope.place == Venue::Lobby;
        if awaited.is_some() || in_lobby && start.mood < Mood::Asking {
            return Some(command);
        }
        let typed = quote(&start.words);
        let suggestion = Some(format!("{} {typed}", verb.name(self.lang)).into());
        Some(
            Unclear::UnknownVerb { typed, suggestion }
                .offering(command)
                .into(),
        )
    }

    /// A line with no verb is a game's name, a setting, small talk, a slip or not understood.
    fn without_verb(self, words: &[Word], start: &Start) -> Command {
        let unknown = |suggestion: Option<String>| Unclear::UnknownVerb {
            typed: start
                .words
                .first()
                .map_or_else(|| "".into(), Word::quoted_field),
            suggestion: suggestion.as_deref().map(excerpt),
        };
        if start.is_negated() {
            let has_verb = (1..4).any(|at| {
                start
                    .words
                    .get(at..)
                    .is_some_and(|it| !lexicon::find(it).is_empty())
            });
            return if has_verb {
                Unclear::Negated
            } else {
                unknown(None)
            }
            .into();
        }
        if let Some(command) = self
            .bare_game(start)
            .or_else(|| settings::without_verb(&start.words))
        {
            return command;
        }
        if has(words.get(..1).unwrap_or_default(), WordKind::SmallTalk)
            && !self.situation.scope.mode.is_alone()
        {
            let (say, text) = (Verb::Chat(ChatVerb::Say).name(self.lang), typed(words));
            let talk = Command::Chat(Chat::new(ChatVerb::Say, text));
            let (gesture, suggestion) =
                (Gesture::SmallTalk, Some(excerpt(&format!("{say} {text}"))));
            return Unclear::NothingHappens {
                gesture,
                suggestion,
            }
            .offering(talk)
            .into();
        }
        if words.len() > 1
            && words
                .iter()
                .all(|it| it.is(WordKind::Filler) && !it.is_mark())
        {
            return Unclear::gesture(Gesture::Other).into();
        }
        let slips = slips::of_verb(&start.words, self.situation, self.lang);
        if !slips.iter().any(|it| it.likely) && moves::is_named_in_any_game(&start.words) {
            return Unclear::MoveOfOtherGame.into();
        }
        let Some(slip) = slips.first() else {
            return unknown(None).into();
        };
        let suggestion = unknown(Some(slip.correction.meant.to_string()));
        let command = match slip.found.table_verb() {
            Some(Verb::House(HouseVerb::Look)) if self.situation.scope.place != Venue::House => {
                Command::General(General::Look)
            }
            Some(Verb::House(_)) | None => HouseLine::meant_by(&slip.found, self.lang).into(),
            Some(verb) => self.command(&slip.found, verb, start),
        };
        let is_sure = slip.likely
            && slips
                .iter()
                .all(|it| it.found.meaning == slip.found.meaning);
        match command {
            // A yes comes too easily for a guess that would end the visit.
            Command::Misread(_) | Command::General(General::Quit) => suggestion.into(),
            _ if is_sure && self.is_easily_undone(&command) => {
                Command::Corrected(slip.correction.clone(), Box::new(command))
            }
            _ => suggestion.offering(command).into(),
        }
    }

    /// Whoever goes to the wrong place can go back, if they leave nothing behind.
    fn is_easily_undone(self, command: &Command) -> bool {
        let moves = matches!(
            command,
            Command::Table(_) | Command::General(General::House)
        );
        command.only_shows() || moves && self.situation.scope.place == Venue::Lobby
    }

    /// "Hem är bäst" starts with a command, and is not one.
    fn left_over(self, start: &Start) -> Command {
        match start.verbs.first().and_then(Found::table_verb) {
            Some(verb) if !start.is_negated() => Unclear::left_over(verb, self.lang).into(),
            _ => Unclear::Negated.into(),
        }
    }
}
