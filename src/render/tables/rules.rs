//! The answer to `regler`.

use super::{Page, Style, title};
use crate::games::Game;

/// Each rule in Swedish and in English.
type Rules = &'static [[&'static str; 2]];

const BLACKJACK: Rules = &[
    [
        "Kom närmare 21 än givaren, utan att gå över. Skriv dra för ett kort till och stanna när du är nöjd.",
        "Get closer to 21 than the dealer, without going over. Type hit for another card and stand when you have enough.",
    ],
    [
        "Knekt, dam och kung är värda 10. Ditt ess är 1 eller 11, det som passar bäst.",
        "Jack, queen and king count 10. Your ace is 1 or 11, whichever suits you.",
    ],
    [
        "21 vinner genast, och på två kort heter det Black Jack. Över 21 förlorar genast.",
        "21 wins at once, and on two cards it is a Black Jack. Over 21 loses at once.",
    ],
    [
        "Givaren drar sist: på 16 eller mindre, aldrig på 17 eller mer. Givarens ess är alltid 11.",
        "The dealer draws last: on 16 or less, never on 17 or more. The dealer's ace is always 11.",
    ],
    [
        "Går givaren över 21 vinner du. Annars vinner den högsta handen.",
        "If the dealer goes over 21, you win. Otherwise the higher hand wins.",
    ],
    [
        "Vid lika på 17, 18 eller 19 vinner givaren. Lika på 20 är oavgjort.",
        "Equal hands of 17, 18 or 19 go to the dealer. Equal hands of 20 are a tie.",
    ],
    [
        "Upp till sju spelar, var och en mot givaren. Skriv ledtråd för att få bästa draget.",
        "Up to seven play, each against the dealer. Type hint to get the best move.",
    ],
];

const SPEJLAEG: Rules = &[
    [
        "Bli först av med dina ägg. Två spelare får åtta ägg var, tre eller fyra får sju.",
        "Be the first to get rid of your eggs. Two players get eight each, three or four get seven.",
    ],
    [
        "Skriv kasta för att slå tärningen. Du måste kasta minst en gång när det är din tur.",
        "Type roll to throw the die. You must roll at least once in each turn.",
    ],
    [
        "1 till 5, och den koppen är tom: du lägger ett ägg i den.",
        "1 to 5, and that cup is empty: you put an egg in it.",
    ],
    [
        "1 till 5, och den koppen är full: du måste ta ägget, och turen går vidare.",
        "1 to 5, and that cup is full: you must take its egg, and your turn ends.",
    ],
    [
        "6: du steker ett ägg. Det kommer aldrig tillbaka.",
        "6: you fry an egg. It never comes back.",
    ],
    [
        "När du har blivit av med ett ägg får du kasta igen, eller passa och lämna över tärningen.",
        "When you have got rid of an egg you may roll again, or pass and hand the die on.",
    ],
    [
        "Är ni tre eller fyra kan de andra spela vidare om placeringarna.",
        "With three or four, the others may play on for places.",
    ],
];

const TICTACTOE: Rules = &[
    [
        "Få tre av dina märken i rad: vågrätt, lodrätt eller snett. X börjar.",
        "Get three of your marks in a row: across, down or diagonally. X begins.",
    ],
    [
        "Skriv rutans namn, först kolumnen och sedan raden. Översta raden är A1, B1 och C1.",
        "Type the name of a square, first the column and then the row. The top row is A1, B1 and C1.",
    ],
    [
        "Två människor byter märke varje omgång. Mot datorn är du alltid X.",
        "Two people swap marks each round. Against the computer you are always X.",
    ],
    [
        "Den lätta datorn går att slå. Den svåra förlorar aldrig.",
        "The easy computer can be beaten. The hard one never loses.",
    ],
];

const SOKOBAN: Rules = &[
    [
        "Du knuffar en låda i taget och kan aldrig dra. På en målbana ska du själv nå målet. På en lådbana ska varje låda till en målruta.",
        "You push one box at a time and can never pull. On a goal level, you must reach the goal yourself. On a box level, every box must go onto a target.",
    ],
    [
        "n s ö v, eller upp ner höger vänster, tar ett steg.",
        "n s e w, or up down right left, takes one step.",
    ],
    [
        "kör rrdl tar flera: l är vänster, u upp, r höger och d ner.",
        "run rrdl takes several: l is left, u up, r right and d down.",
    ],
    [
        "gå X Y går till kolumn X, rad Y, räknat från 0. En låda knuffas bara om den står intill dig.",
        "go X Y walks to column X, row Y, counted from 0. A box is pushed only if it is next to you.",
    ],
    [
        "ångra tar tillbaka ett drag, ångra 5 fem drag och börja_om alla.",
        "undo takes back a move, undo 5 five moves, and restart all of them.",
    ],
    [
        "ledtråd ger nästa knuff, eller säger hur långt du måste backa.",
        "hint gives the next push, or says how far you must go back.",
    ],
    [
        "bana visar samlingarna, och bana [SAMLING] N byter bana. När en bana är löst leder ny till nästa.",
        "level lists the collections, and level [COLLECTION] N changes level. Once a level is solved, next leads on.",
    ],
    [
        "slumpa [mål|lådor] [lätt|medel|svår] skapar en helt ny bana.",
        "random [goal|boxes] [easy|medium|hard] makes a brand new level.",
    ],
];

pub(super) fn rules(page: &mut Page, game: Game) {
    let (viewer, lang) = (page.viewer, page.lang());
    let rules = match game {
        Game::Blackjack => BLACKJACK,
        Game::Spejlaeg => SPEJLAEG,
        Game::TicTacToe => TICTACTOE,
        Game::Sokoban => SOKOBAN,
    };
    page.line(viewer.paint(Style::HEADING, title(game, lang)));
    for [swedish, english] in rules {
        page.line(format_args!("- {}", lang.pick(swedish, english)));
    }
}
