//! The one table of the words for games and their moves. Parsing, help and prompts all read it.

use crate::games::sokoban::{Direction, Point};
use crate::games::{Game, Move, PuzzleMove, blackjack, spejlaeg};
use crate::text::{Lang, fits, suggest};

/// The words of one game.
pub(super) struct GameRow {
    /// What messages put after `spela` in Swedish and in English, and then its other names.
    names: &'static str,
    help: [&'static str; 2],
    pub(super) moves: &'static [MoveRow],
}

/// What a move's words mean, and those words in Swedish and in English. The first is its name.
pub(super) struct MoveRow(pub(super) Reading, &'static str, &'static str);

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Reading {
    Move(Move),
    /// The move while the round lasts, and then the next round.
    OneMore(Move),
    /// Sokoban's verbs, which words may follow.
    Run,
    Undo,
    Level,
    Random,
    Restart,
}

const HIT: Move = Move::Blackjack(blackjack::Move::Hit);
const STAND: Move = Move::Blackjack(blackjack::Move::Stand);
const THROW: Move = Move::Spejlaeg(spejlaeg::Move::Throw);
const PASS: Move = Move::Spejlaeg(spejlaeg::Move::Pass);

const fn step(direction: Direction) -> Reading {
    Reading::Move(Move::Sokoban(PuzzleMove::Step(direction)))
}

#[rustfmt::skip]
static BLACKJACK: GameRow = GameRow {
    names: "blackjack blackjack bj tjugoett 21 twenty_one",
    help: ["Black Jack: dra tar ett kort till, och stanna behåller handen.",
           "Black Jack: hit takes another card, and stand keeps your hand."],
    moves: &[
        MoveRow(Reading::Move(HIT), "dra drar drag kort ett_till mer mera fler", "hit draw card cards twist more"),
        MoveRow(Reading::Move(STAND),
            "stanna stannar stå står stanna_kvar stannar_kvar nöjd stopp stoppa räcker klar är_bra bra_så passar behåller inga_fler inget_mer inte_mer inte_fler inte_ha_fler inte_ha_mer",
            "stand stay stick stop hold enough done i'm_good im_good am_good i'm_fine keep no_more"),
        MoveRow(Reading::OneMore(HIT), "igen en_till en_gång_till", "again another one_more"),
    ],
};

#[rustfmt::skip]
static SPEJLAEG: GameRow = GameRow {
    names: "spejlæg spejlaeg spejleæg spejleaeg spejlägg spejleägg spejläg spejleäg spegelägg stekt_ägg äggspelet fried_egg",
    help: ["Spejleæg: kasta slår tärningen, och passa lämnar över turen.",
           "Spejleæg: roll throws the die, and pass ends your turn."],
    moves: &[
        MoveRow(Reading::Move(THROW), "kasta slå kastar slår rulla rullar kast slag tärning tärningen", "roll throw toss die dice"),
        MoveRow(Reading::Move(PASS),
            "passa passar stannar stopp nöjd klar räcker stå_över står_över hoppa_över hoppar_över lämna_över lämnar_över din_tur avstår",
            "pass skip stop stay done enough end_turn end_my_turn your_turn"),
        MoveRow(Reading::OneMore(THROW), "igen en_till ett_till en_gång_till", "again another one_more once_more"),
    ],
};

#[rustfmt::skip]
static TICTACTOE: GameRow = GameRow {
    names: "tre_i_rad tictactoe 3_i_rad tripp_trapp_trull luffarschack noughts_and_crosses",
    help: ["Tre i rad: skriv rutan som du vill ha, från A1 till C3.",
           "Tic-tac-toe: type the square that you want, from A1 to C3."],
    // Its moves are squares, which need no words of their own.
    moves: &[],
};

#[rustfmt::skip]
static SOKOBAN: GameRow = GameRow {
    names: "sokoban sokoban",
    help: ["Sokoban: n, s, ö och v tar ett steg, kör LURD tar flera, och ångra tar tillbaka ett. Med bana byter du bana, och slumpa gör en ny.",
           "Sokoban: n, s, e and w take a step, run LURD takes several, and undo takes one back. With level you change levels, and random makes a new one."],
    moves: &[
        MoveRow(step(Direction::Up), "n upp uppåt norr", "n north"),
        MoveRow(step(Direction::Down), "s ner neråt nedåt söder", "s down south"),
        MoveRow(step(Direction::Right), "ö höger öster", "e right east"),
        MoveRow(step(Direction::Left), "v vänster väster", "w left west"),
        MoveRow(Reading::Run, "kör", "run"),
        MoveRow(Reading::Undo, "ångra ångrar backa tillbaka ta_tillbaka", "undo back take_back take_that_back take_it_back"),
        MoveRow(Reading::Level, "bana banor nivå byt_bana välj_bana visa_banor", "level levels"),
        MoveRow(Reading::Random, "slumpa", "random"),
        MoveRow(Reading::Restart, "börja_om starta_om börjar_om från_början nollställ", "restart start_over reset_level retry"),
    ],
};

impl Game {
    pub(super) fn row(self) -> &'static GameRow {
        match self {
            Self::Blackjack => &BLACKJACK,
            Self::Spejlaeg => &SPEJLAEG,
            Self::TicTacToe => &TICTACTOE,
            Self::Sokoban => &SOKOBAN,
        }
    }

    /// What messages put after `spela`.
    pub(crate) fn word(self, lang: Lang) -> &'static str {
        self.names().nth(lang.pick(0, 1)).unwrap_or_default()
    }

    /// A sentence on its moves.
    pub(crate) fn help(self, lang: Lang) -> &'static str {
        self.row().help[lang.pick(0, 1)]
    }

    fn names(self) -> impl Iterator<Item = &'static str> {
        self.row().names.split(' ')
    }

    /// `typed` is folded, with nothing between the words.
    pub(super) fn named(typed: &str) -> Option<Self> {
        let is_spelt =
            |name: &str| name.get(..1) == typed.get(..1) && fits(typed, &name.replace('_', ""));
        let is_named = |game: &Self| game.names().any(|name| is_spelt(name) || fits(typed, name));
        Self::ALL.iter().copied().find(is_named)
    }

    /// The game that `typed` may be a slip for, and that name of it.
    pub(super) fn nearest(typed: &str) -> Option<(Self, &'static str)> {
        let names = Self::ALL.iter().flat_map(|game| game.names());
        let meant = suggest(
            typed,
            names.filter(|name| name.len() > 2).chain(["treirad"]),
        )?;
        Some((Self::named(meant)?, meant))
    }
}

impl MoveRow {
    pub(super) fn words(&self, lang: Lang) -> impl Iterator<Item = &'static str> + use<> {
        lang.pick(self.1, self.2).split(' ')
    }

    pub(super) fn all_words(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.words(Lang::Sv).chain(self.words(Lang::En))
    }
}

impl Move {
    /// What to type to make it.
    pub(crate) fn command(&self, lang: Lang) -> String {
        let name = |reading: Reading| {
            let mut rows = Game::ALL.iter().flat_map(|game| game.row().moves);
            let row = rows.find(|row| row.0 == reading);
            row.and_then(|row| row.words(lang).next())
                .unwrap_or_default()
                .replace('_', " ")
        };
        match self {
            Self::TicTacToe(square) => square.to_string(),
            Self::Sokoban(PuzzleMove::Run(steps)) => {
                let letters: String = steps.iter().map(|step| step.letter()).collect();
                format!("{} {letters}", name(Reading::Run))
            }
            Self::Sokoban(PuzzleMove::GoTo(Point { x, y })) => {
                format!("{} {x} {y}", lang.pick("gå", "go"))
            }
            Self::Sokoban(PuzzleMove::Undo(1)) => name(Reading::Undo),
            Self::Sokoban(PuzzleMove::Undo(moves)) => format!("{} {moves}", name(Reading::Undo)),
            Self::Blackjack(_) | Self::Spejlaeg(_) | Self::Sokoban(PuzzleMove::Step(_)) => {
                name(Reading::Move(self.clone()))
            }
        }
    }
}
