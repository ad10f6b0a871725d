//! The one table of verbs. Parsing, help, suggestions and completion all read it.
//!
//! A verb's first name is the one that messages use, and the rest are aliases. A word may be one
//! verb's name and another's alias, as `lämna` is: the alias then counts only where what follows
//! fits it. Infinitives, present forms and harmless particles (`ta upp`) need no listing.

use super::verb::{Entry, Frame, Group, Preposition::*, Takes::*, Wording};

/// Turns the rows below into an enum for each kind of verb, and [`Verb`] for them all.
///
/// A row is `Verb in Group: [names, arguments, help] [the same in English]`. A verb of the house
/// also has a [`Frame`]: `(what it takes, the prepositions that bring in a second name)`.
macro_rules! table {
    ($($kind:ident($verbs:ident) {
        $($verb:ident $(($takes:expr $(, $preposition:expr)*))? in $group:ident: $swedish:tt $english:tt)*
    })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Verb { $($kind($verbs)),* }

        $(#[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $verbs { $($verb),* })*

        impl Verb {
            /// In the order that `kommandon` gives them.
            pub(crate) const ALL: &[Self] = &[$($(Self::$kind($verbs::$verb),)*)*];

            pub(super) fn entry(self) -> &'static Entry {
                match self {
                    $($(Self::$kind($verbs::$verb) => &const { Entry {
                        group: Group::$group,
                        frame: table!(@frame $($takes $(, $preposition)*)?),
                        swedish: Wording::new($swedish),
                        english: Wording::new($english),
                    } },)*)*
                }
            }
        }
    };
    (@frame) => { table!(@frame Nothing) };
    (@frame $takes:expr $(, $preposition:expr)*) => {
        Frame { object: $takes, prepositions: &[$($preposition),*] }
    };
}

table! {
    House(HouseVerb) {
        Go(Way) in Moving:
            ["gå spring kliv stig klättra kryp vandra promenera smyg rusa dra hoppa fortsätt återvänd besök följ \
              traska knalla jogga lunka skynda marschera tassa åk ta_dig ta_mig bege_dig bege_mig stick gå_iväg",
             "RIKTNING", "Går genom en öppen dörr: gå N, gå norrut, gå tillbaka. Det räcker att skriva riktningen. Till ett rum där någon har varit går du hela vägen: gå till köket."]
            ["go walk run climb crawl head step move return visit follow enter proceed continue travel wander sneak take_me",
             "DIRECTION", "Goes through an open door: go N, go north, go back. The direction alone is enough. To a room where someone has been, it walks all the way: go to the kitchen."]
        Look(Anything) in Moving:
            ["visa titta se kolla kika glo spana stirra rummet dörrar utgångar var_är_jag vad_ser_jag vad_finns vad_ligger finns_det \
              var_befinner_jag_mig vilket_rum lista_saker lista_dörrar \
              vilka_dörrar vilka_saker vem_är_här vilka_är_här vart_kan_jag_gå \
              visa_dörrar vad_finns_det vad_ser_du vart_kan_man_gå var_är_vi vart_är_jag vad_är_det_här vem_mer_är_här checka",
             "", "Visar var du är: rummet, lobbyn eller bordet."]
            ["look l show exits doors where_am_i who_is_here who's_here see view peek show_exits where_can_i_go where_are_we what_do_i_see what_can_i_see",
             "", "Shows where you are: the room, the lobby or the table."]
        Home(Nothing) in Moving:
            ["hem gå_hem ta_mig_hem", "", "Tar dig tillbaka till rummet där du började."]
            ["home go_home take_me_home", "", "Takes you back to the room where you started."]
        Follow(Way) in Company:
            ["följ följ_med följ_efter häng_med häng_på", "NAMN", "Följer med någon, tills du går åt något håll själv: följ Bo. Med en riktning eller ett rum är det som gå."]
            ["follow go_with come_with", "NAME", "Goes along with someone, until you walk by yourself: follow Bo. With a direction or a room, it is the same as go."]
        AskFor(Thing, About) in Company:
            ["be_om be låna", "SAK", "Ber om en sak som någon annan har. Du får den efter två minuter, eller efter högst fem om den andra är på väg att använda den."]
            ["ask_for request borrow", "THING", "Asks for a thing that someone else has. You get it after two minutes, or after five at most if they are on their way to use it."]
        Open(Opening, With) in Doors:
            ["öppna skjut_upp dra_upp dra_ut knuffa_upp slå_upp få_upp putta_upp ryck_upp",
             "RIKTNING|SAK", "Öppnar en stängd dörr, eller något som går att öppna: öppna N, öppna lådan."]
            ["open push_open pull_open", "DIRECTION|THING", "Opens a closed door, or something that opens: open N, open the box."]
        Close(Opening, With) in Doors:
            ["stäng slå_igen dra_igen skjut_igen smäll_igen", "RIKTNING|SAK", "Stänger en dörr eller en sak."]
            ["close shut slam", "DIRECTION|THING", "Closes a door or a thing."]
        Unlock(Opening, With) in Doors:
            ["lås_upp låsupp dyrka lås_up lås_opp",
             "RIKTNING|SAK", "Låser upp med en nyckel som du håller: lås upp Ö, lås upp kistan med nyckeln. Sedan behöver du öppna."]
            ["unlock", "DIRECTION|THING", "Unlocks with a key that you hold: unlock E, unlock the chest with the key. You then need to open it."]
        Lock(Opening, With) in Doors:
            ["lås", "RIKTNING|SAK", "Låser en dörr eller en sak med en nyckel som du håller."]
            ["lock", "DIRECTION|THING", "Locks a door or a thing with a key that you hold."]
        Chop(Opening, With) in Doors:
            ["hugg slå bryt krossa hacka klyv förstör forcera ha_sönder ta_sönder slå_in sparka_in sparka_upp sparka_sönder paja smasha banka_sönder",
             "RIKTNING|SAK", "Hugger sönder en dörr eller en behållare för gott, om du håller något att hugga med."]
            ["chop break smash hack hit cut destroy force bash kick_down kick_in knock_down",
             "DIRECTION|THING", "Breaks a door or a container open for good, if you hold something to chop with."]
        Enter(Text, At, Into, To) in Doors:
            ["ange kod koden lösenordet_är slå_in slå knappa skriv mata_in tryck_in tryck ställ_in",
             "KOD", "Provar en kod på ett kodlås i rummet: ange 1234."]
            ["enter code type dial input key_in punch_in type_in put_in", "CODE", "Tries a code on a code lock in the room: enter 1234."]
        Take(Thing) in Things:
            ["ta tag plocka hämta grip fånga greppa bär samla få behöv vill_ha vilja_ha sno stjäl norpa grabba nappa snappa roffa ryck_åt_dig ryck_åt_mig plocka_ihop samla_ihop fatta lyft_upp dra_ut dra_loss stoppa_på_dig stoppa_på_mig ge_mig snatta haffa baxa loota",
             "SAK", "Tar upp något: ta nyckeln, ta boken och lampan, ta allt, ta myntet ur lådan."]
            ["take get grab pick fetch carry collect steal remove snatch nab loot pocket want need give_me gimme",
             "THING", "Picks something up: take the key, take book and lamp, take all, take the coin from the box."]
        Drop(Held, Into, At) in Things:
            ["släpp släng kasta tappa droppa dumpa lämna ta_av_dig ta_av_mig gör_dig_av_med gör_mig_av_med bli_av_med",
             "SAK", "Lägger ifrån dig något som du håller: släpp nyckeln, släpp allt utom lampan."]
            ["drop throw discard dump toss leave get_rid_of",
             "THING", "Puts down something that you hold: drop the key, drop all but the lamp."]
        Inventory(Nothing) in Things:
            ["håller saker inventarie inventarier inventarium packning fickor fickorna väskan ryggsäck mina_saker \
              vilka_saker_har har_jag visa_vad_jag_har visa_vad_jag_bär vad_har_jag vad_håller_jag vad_bär_jag vad_bär_du grejer",
             "", "Visar vad du bär på."]
            ["inventory i inv holding items do_i_have what_do_i_have what_am_i_carrying what_am_i_holding what_have_i bag what_i_have what_i'm_carrying",
             "", "Shows what you are carrying."]
        Examine(Anything) in Things:
            ["undersök info syna granska inspektera studera betrakta beskriv utforska sök leta genomsök rota lyft flytta vänd känn rör \
              titta_på ta_en_titt ta_en_närmare_titt vad_är vem_är vad_har",
             "SAK", "Tittar närmare på en sak, en dörr eller någon. Undersök rummet, så hittar du kanske något gömt."]
            ["examine x inspect search check study describe explore investigate lift move touch feel watch take_a_look have_a_look what_is who_is what's whats exam tell_me",
             "THING", "Looks closer at a thing, a door or someone. Examine the room, and you may find something hidden."]
        Read(Thing, With) in Things:
            ["läs bläddra tyd vad_står vad_står_det", "SAK", "Läser det som står på något."]
            ["read", "THING", "Reads what is written on something."]
        Eat(Thing, With) in Things:
            ["ät käka mumsa knapra glufsa bit smaka tugga svälj sluka ta_en_tugga ta_ett_bett glufsa_i_dig tryck_i_dig tryck_i_mig smaska moffa", "SAK", "Äter något som går att äta."]
            ["eat taste bite swallow devour munch consume take_a_bite have_a_bite", "THING", "Eats something edible."]
        Drink(Thing, With) in Things:
            ["drick halsa häll_i_dig häll_i_mig smutta klunka sörpla svep smaka ta_en_klunk ta_en_slurk", "SAK", "Dricker något som går att dricka."]
            ["drink sip taste gulp chug consume take_a_sip have_a_sip", "THING", "Drinks something drinkable."]
        Put(Held, Into, At, Unsaid) in Things:
            ["lägg stoppa ställ sätt placera stick göm packa",
             "SAK i SAK", "Lägger något som du håller i något annat: lägg myntet i lådan."]
            ["put place insert set lay hide stash store stick stuff", "THING in THING", "Puts something that you hold into something else: put the coin in the box."]
        Light(Thing, With) in Things:
            ["tänd lys sätt_igång sätt_på slå_på knäpp_på dra_igång", "SAK", "Tänder en lampa, så att du ser i mörka rum."]
            ["light ignite turn_on switch_on", "THING", "Lights a lamp, so that you can see in dark rooms."]
        Douse(Thing, With) in Things:
            ["släck stäng_av slå_av blås_ut", "SAK", "Släcker en lampa."]
            ["extinguish douse turn_off switch_off put_out blow_out", "THING", "Puts out a lamp."]
        Give(Held, To, At, Unsaid) in Things:
            ["ge räck kasta lämna skänk överlämna lämna_över skicka låna_ut langa", "SAK till NAMN", "Ger något till någon i rummet: ge nyckeln till Bo."]
            ["give hand offer pass lend", "THING to NAME", "Gives something to someone in the room: give the key to Bo."]
        Use(Opening, With, Into, At, To, Unsaid) in Things:
            ["använd starta aktivera bruka nyttja prova testa", "SAK [på SAK]", "Gör det som saken är till för: använd nyckeln på dörren."]
            ["use apply try", "THING [on THING]", "Does what the thing is for: use the key on the door."]
        Locate(Thing) in Things:
            ["var vart hitta vem_har vem_håller vem_tog var_är var_finns var_ligger vart_är leta_efter sök_efter titta_efter", "SAK", "Berättar vem som har en sak, eller var den ligger om någon har varit där."]
            ["where where's find locate who_has wheres look_for search_for", "THING", "Tells who holds a thing, or where it lies if someone has been there."]
        Talk(Thing, About) in Characters:
            ["prata tala snacka hälsa samtala", "med NAMN", "Pratar med någon som bor i huset, och visar vad du kan fråga om: prata med trollet."]
            ["talk speak greet chat", "to NAME", "Talks to someone who lives in the house, and shows what you can ask about: talk to the troll."]
        Ask(Thing, About) in Characters:
            ["fråga", "NAMN om ORD", "Frågar någon som bor i huset om något: fråga trollet om bron."]
            ["ask", "NAME about WORD", "Asks someone who lives in the house about something: ask the troll about the bridge."]
        Again(Nothing) in House:
            ["igen upprepa om_igen en_gång_till gör_om", "", "Gör om det senaste du gjorde i huset."]
            ["again g repeat", "", "Repeats the last thing you did in the house."]
        Restart(Text) in House:
            ["börja_om starta_om", "ja", "Börjar om huset från början, när det är vunnet eller när du är ensam i det."]
            ["restart start_over", "yes", "Starts the house anew, once it is won or when you are alone in it."]
    }
    Chat(ChatVerb) {
        Say in Talk:
            ["säg", "TEXT", "Säger något till dem som är där du är."]
            ["say", "TEXT", "Says something to those who are where you are."]
        Answer in Characters:
            ["svara svar", "ORD", "Svarar på frågan som du har fått i det här rummet, utan att någon annan hör. Har du ingen fråga, så är det som säg."]
            ["answer", "WORD", "Answers the question that you were given in this room, unheard by others. If you have none, it is the same as say."]
        Shout in Talk:
            ["ropa skrik", "TEXT", "Ropar till alla som delar hus med dig."]
            ["shout yell", "TEXT", "Shouts to everyone who shares your house."]
        Whisper in Talk:
            ["viska viska_till", "NAMN TEXT", "Säger något som bara en person hör: viska Bo jag har nyckeln."]
            ["whisper whisper_to tell", "NAME TEXT", "Says something that only one person hears: whisper Bo I have the key."]
        Emote in Talk:
            ["agera", "TEXT", "Visar vad du gör: agera vinkar glatt."]
            ["emote me", "TEXT", "Shows what you are doing: emote waves happily."]
    }
    General(GeneralVerb) {
        Who in Talk:
            ["vilka vem spelare vem_är_inloggad vem_är_inne vem_är_online", "", "Visar vilka som är inloggade."]
            ["who players who_is_online who_is_playing who_is_logged_in who's_online", "", "Shows who is logged in."]
        Ignore in Talk:
            ["ignorera blockera", "NAMN", "Gör så att du slipper höra någon. Skriv det igen för att höra dem igen. Läraren hörs alltid."]
            ["ignore block", "NAME", "Stops you hearing someone. Type it again to hear them again. The teacher is always heard."]
        Help in Other:
            ["hjälp hjälpa hur instruktioner fattar_inte förstår_inte behöver_hjälp fattar_inget fattar_ingenting fattar_noll förstår_ingenting", "[ORD]", "Hjälper dig igång, eller förklarar ett kommando: hjälp ta."]
            ["help how need_help instructions confused don't_understand dont_understand don't_get_it", "[WORD]", "Gets you started, or explains a command: help take."]
        Commands in Other:
            ["kommandon kommando verb visa_kommandon lista_kommandon alla_kommandon vilka_kommandon vad_kan_jag vad_kan_man", "", "Räknar upp allt som du kan skriva här."]
            ["commands verbs what_can_i", "", "Lists all that you can type here."]
        Language in Other:
            ["språk byt_språk ändra_språk", "sv|en", "Byter språk på meddelandena. Kommandon fungerar alltid på båda språken."]
            ["language lang change_language set_language", "sv|en", "Changes the language of messages. Commands always work in both."]
        Settings in Other:
            ["inställningar inställning", "[NAMN VÄRDE]", "Visar och ändrar färg, bredd, grafik, kodning, prompt, skärmläsare och språk."]
            ["settings options", "[NAME VALUE]", "Shows and changes colour, width, graphics, encoding, prompt, screen reader and language."]
        Password in Other:
            ["byt_lösenord lösenord lösen ändra_lösenord mitt_lösenord mitt_nya_lösenord nya_lösenord nytt_lösenord sätt_lösenord välj_lösenord skapa_lösenord \
              byt_till_lösenord byt_till_lösenordet byt_lösenordet ändra_lösenordet byt_lösen ändra_lösen nytt_lösen", "[ORD]", "Skyddar ditt namn med ett lösenord. Ta inte ett som du använder någon annanstans."]
            ["password change_password new_password my_password my_new_password set_password set_new_password passwd", "[WORD]", "Protects your name with a password. Do not pick one that you use elsewhere."]
        Map in Moving:
            ["karta kartan visa_karta visa_kartan", "", "Ritar de rum som någon har varit i."]
            ["map show_map", "", "Draws the rooms that someone has been in."]
        Goals in House:
            ["mål målet målen uppdrag uppdraget uppdragen visa_mål visa_målen visa_uppdrag status", "", "Visar vad som är gjort, vad som återstår, vem som har vad och vad som har hänt senast."]
            ["goals goal tasks quest quests objectives show_goals show_tasks", "", "Shows what is done, what remains, who has what, and what has happened lately."]
        Hint in House:
            ["ledtråd tips vad_ska_jag vad_gör_jag vad_gör_man vad_ska_man har_kört_fast kört_fast sitter_fast är_fast ledtrådar ledtråden fastnat har_fastnat", "", "Ger en knuff i rätt riktning. Är ni flera får var och en något eget att göra."]
            ["hint clue stuck am_stuck i'm_stuck what_should_i hints tip im_stuck what_do_i_do what_to_do", "", "Gives a nudge in the right direction. If you are several, each gets something of their own to do."]
        Save in House:
            ["spara", "", "Sparar spelet."]
            ["save", "", "Saves the game."]
        Load in House:
            ["ladda", "", "Går tillbaka till det sparade spelet."]
            ["load restore", "", "Returns to the saved game."]
        Worlds in Teams:
            ["världar", "", "Visar vilka världar ett lag kan välja."]
            ["worlds", "", "Shows which worlds a team can choose."]
        Team in Teams:
            ["lag gå_med_i_lag skapa_lag starta_lag byt_lag", "NAMN [VÄRLD]", "Går med i ett lag, eller startar det. Varje lag har ett eget hus. Bara lag visar vilka som finns."]
            ["team join_team create_team", "NAME [WORLD]", "Joins a team, or starts it. Each team has a house of its own. By itself, team lists them."]
        LeaveTeam in Teams:
            ["lämna_lag lämna_laget", "", "Lämnar laget och går tillbaka till det gemensamma huset."]
            ["leave_team", "", "Leaves the team and returns to the shared house."]
        Teacher in Other:
            ["lärare", "KOD", "Låser upp lärarens kommandon."]
            ["teacher", "CODE", "Unlocks the teacher's commands."]
        Quit in Other:
            ["sluta avsluta logga_ut hejdå hej_då stäng_av_spelet", "", "Lämnar spelet. Det du håller blir kvar i rummet."]
            ["quit exit logout log_out bye goodbye log_off", "", "Leaves the game. What you hold stays in the room."]
    }
    Lobby(LobbyVerb) {
        Lobby in Games:
            ["lobby lobbyn spel gå_till_lobbyn till_lobbyn gå_till_lobby ta_mig_till_lobbyn gå_tillbaka_till_lobbyn tillbaka_till_lobbyn", "", "Går till lobbyn, där spelborden står. Det du håller blir kvar i huset."]
            ["lobby games go_to_lobby go_back_to_lobby back_to_lobby take_me_to_lobby", "", "Goes to the lobby, where the game tables are. What you hold stays in the house."]
        House in Games:
            ["huset gå_till_huset", "", "Går tillbaka till huset."]
            ["house go_to_house", "", "Goes back to the house."]
        Tables in Games:
            ["bord borden", "", "Visar borden och vilka som sitter vid dem."]
            ["tables", "", "Shows the tables and who sits at them."]
        Play in Games:
            ["spela lira kör starta", "SPEL", "Sätter dig vid ett spel: spela blackjack, spela spejlæg, spela tre_i_rad eller spela sokoban. \
              Mot datorn: spela tre_i_rad dator. Vid bordet visar regler hur det går till."]
            ["play start", "GAME", "Seats you at a game: play blackjack, play spejlaeg, play tictactoe or play sokoban. \
              Against the computer: play tictactoe computer. At the table, rules shows how it goes."]
        Sit in Games:
            ["sätt_dig sätt_mig sitt joina", "N", "Tar en ledig plats vid bord nummer N."]
            ["sit join", "N", "Takes a free seat at table number N."]
        Watch in Games:
            ["titta_på åskåda", "N", "Följer spelet vid bord nummer N utan att vara med."]
            ["watch spectate", "N", "Follows the game at table number N without taking part."]
        Scores in Games:
            ["topplista topplistan poäng highscore rankning ställningen", "", "Visar vilka som har vunnit mest."]
            ["scores score leaderboard highscores high_scores ranking scoreboard", "", "Shows who has won the most."]
    }
    Table(TableVerb) {
        Leave in Table:
            ["lämna res_dig res_mig ställ_dig_upp stå_upp", "", "Lämnar bordet."]
            ["leave resign surrender forfeit stand_up get_up", "", "Leaves the table."]
        Next in Table:
            ["ny nästa spela_igen kör_igen revansch returmatch spela_en_gång_till spela_en_till en_omgång_till en_runda_till en_match_till", "", "Startar nästa omgång."]
            ["next new play_again rematch deal another_round another_game one_more_round one_more_game", "", "Starts the next round."]
        Computer in Table:
            ["dator datorn", "[lätt|svår]", "Sätter en datorspelare på en ledig plats."]
            ["computer", "[easy|hard]", "Seats a computer player."]
        Rules in Table:
            ["regler reglerna förklara", "", "Förklarar spelet och dess drag."]
            ["rules explain", "", "Explains the game and its moves."]
    }
    Teacher(TeacherVerb) {
        Overview in Teacher:
            ["översikt", "", "Visar hur långt lagen har kommit, var alla är och vem som verkar ha kört fast."]
            ["overview", "", "Shows each team's progress, where everyone is, and who seems stuck."]
        Results in Teacher:
            ["resultat", "[NAMN]", "Visar hur eleverna har svarat på världarnas frågor, och efter hur många försök."]
            ["results", "[NAME]", "Shows how the pupils have answered the worlds' questions, and after how many tries."]
        Announce in Teacher:
            ["meddela", "TEXT", "Skickar ett meddelande till alla."]
            ["announce", "TEXT", "Sends a message to everyone."]
        Mute in Teacher:
            ["tysta", "NAMN|alla [på|av]", "Stänger av någons chatt, eller sätter på den igen."]
            ["mute", "NAME|all [on|off]", "Turns someone's chat off, or on again."]
        Kick in Teacher:
            ["kasta_ut kicka släng_ut", "NAMN", "Kastar ut någon ur spelet."]
            ["kick", "NAME", "Throws someone out of the game."]
        Move in Teacher:
            ["flytta", "NAMN RUM|LAG", "Flyttar någon till ett rum, till ett lag eller till huset."]
            ["move", "NAME ROOM|TEAM", "Moves someone to a room, to a team or to the house."]
        Recall in Teacher:
            ["återkalla", "SAK [LAG]", "Hämtar en sak till startrummet, var den än är."]
            ["recall", "THING [TEAM]", "Brings a thing to the start room, wherever it is."]
        Reset in Teacher:
            ["återställ", "[LAG|alla]", "Börjar om huset från början. Frågar först."]
            ["reset", "[TEAM|all]", "Starts the house anew. Asks first."]
        Pause in Teacher:
            ["pausa", "", "Stoppar spelet för alla elever."]
            ["pause", "", "Stops the game for all pupils."]
        Resume in Teacher:
            ["fortsätt", "", "Sätter igång spelet efter en paus."]
            ["resume", "", "Starts the game again after a pause."]
        Divide in Teacher:
            ["dela_in", "ANTAL [VÄRLD]", "Delar in klassen i så många lag."]
            ["divide", "COUNT [WORLD]", "Divides the class into that many teams."]
        Admission in Teacher:
            ["insläpp", "på|av", "Med av får bara de som redan är inne logga in igen."]
            ["admission", "on|off", "With off, only those who are in already may log in again."]
        Allow in Teacher:
            ["tillåt", "lagbyte|spel|ledtrådar|verkstad på|av", "Bestämmer vad eleverna får göra. Det gäller också efter en omstart."]
            ["allow", "teams|games|hints|workshop on|off", "Decides what the pupils may do. It holds after a restart too."]
        ForgetPassword in Teacher:
            ["glöm_lösenord", "NAMN", "Tar bort någons lösenord."]
            ["forget_password", "NAME", "Removes someone's password."]
        Delete in Teacher:
            ["radera", "NAMN", "Raderar ett namn och allt som är sparat om det, eller lag: radera lag NAMN|alla. Frågar först."]
            ["delete", "NAME", "Deletes a name and all that is saved about it, or teams: delete team NAME|all. Asks first."]
    }
}
