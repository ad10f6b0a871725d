//! Reads a whole transcript, and finds all of its faults at once.

use std::collections::{BTreeMap, BTreeSet};

use super::fault::Fault;
use super::line::{self, Line};
use super::model::{Keyword, Numbered, Setting, Transcript, TranscriptStep};
use crate::text::{Diagnostic, Name, clean_file_line, first_few, suggest};

/// Each unknown name is compared with this many players at most, so that time stays linear.
const NAMES_COMPARED: usize = 50;

type Faults = Vec<Numbered<Fault>>;

/// Reads decoded text, or tells of its first few faults in the order of their lines.
pub(crate) fn parse(text: &str) -> Result<Transcript, Vec<Diagnostic>> {
    read(text).map_err(|faults| first_few(faults, |fault| diagnose(text, &fault)))
}

/// The lines that cannot work on a server that is already up. The set-up may be true of that server
/// anyway, and so gets warnings, but each `wait` is an error.
pub(crate) fn unfit_for_running_server(text: &str, transcript: &Transcript) -> Vec<Diagnostic> {
    let at = |line, value| diagnose(text, &Numbered { line, value });
    let settings = first_few(&transcript.settings, |setting| {
        at(setting.line, Fault::IgnoredSetting(setting.value.keyword()))
    });
    let steps = transcript.steps.iter();
    let waits = steps.filter(|step| matches!(step.value, TranscriptStep::Wait(_)));
    [
        settings,
        first_few(waits, |wait| at(wait.line, Fault::ForeignClock)),
    ]
    .concat()
}

fn diagnose(text: &str, Numbered { line, value: fault }: &Numbered<Fault>) -> Diagnostic {
    Diagnostic::new(*line, fault.severity(), |lang| fault.wording(lang)).underlining(line::locate(
        text,
        *line,
        fault.part(),
    ))
}

fn read(text: &str) -> Result<Transcript, Faults> {
    let mut transcript = Transcript::default();
    let mut faults = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let added = line::parse(&clean_file_line(text))
            .and_then(|parsed| add(&mut transcript, line, parsed));
        faults.extend(added.err().map(|value| Numbered { line, value }));
    }
    let checks = transcript
        .steps
        .iter()
        .any(|step| matches!(step.value, TranscriptStep::Check(..)));
    // A line that could not be read may well have been meant as a check.
    if !checks && faults.is_empty() {
        let line = transcript.steps.last().map_or(1, |step| step.line);
        faults.push(Numbered {
            line,
            value: Fault::ChecksNothing,
        });
    }
    faults.extend(repeated_settings(&transcript.settings));
    faults.extend(absent_players(&transcript.steps));
    faults.sort_by_key(|fault| fault.line);
    if faults.is_empty() {
        Ok(transcript)
    } else {
        Err(faults)
    }
}

fn add(transcript: &mut Transcript, line: usize, parsed: Option<Line>) -> Result<(), Fault> {
    match parsed {
        None => {}
        Some(Line::Step(value)) => transcript.steps.push(Numbered { line, value }),
        Some(Line::Setting(value)) if transcript.steps.is_empty() => {
            transcript.settings.push(Numbered { line, value });
        }
        Some(Line::Setting(late)) => return Err(Fault::LateSetting(late.keyword())),
    }
    Ok(())
}

fn repeated_settings(settings: &[Numbered<Setting>]) -> Faults {
    let mut seen: Vec<(Keyword, usize)> = Vec::new();
    let mut faults = Vec::new();
    for &Numbered { line, ref value } in settings {
        let keyword = value.keyword();
        match seen.iter().find(|(earlier, _)| *earlier == keyword) {
            None => seen.push((keyword, line)),
            Some(_) if matches!(keyword, Keyword::World | Keyword::Levels) => {}
            Some(&(_, first)) => faults.push(Numbered {
                line,
                value: Fault::Repeated { keyword, first },
            }),
        }
    }
    faults
}

/// A misspelt name receives nothing, so `!<` would pass for it whatever happened.
fn absent_players(steps: &[Numbered<TranscriptStep>]) -> Faults {
    let senders: BTreeMap<String, &Name> = steps
        .iter()
        .filter_map(|step| match &step.value {
            TranscriptStep::Send(name, _) => Some((name.key(), name)),
            _ => None,
        })
        .collect();
    let mut connected = BTreeSet::new();
    let mut fault_in = |step: &TranscriptStep| match step {
        TranscriptStep::Check(name, _) | TranscriptStep::Cut(name)
            if !senders.contains_key(&name.key()) =>
        {
            let names = senders
                .values()
                .take(NAMES_COMPARED)
                .map(|name| name.as_str());
            let similar = suggest(name.as_str(), names).map(str::to_owned);
            Some(Fault::UnknownPlayer {
                name: name.clone(),
                similar,
            })
        }
        TranscriptStep::Send(name, _) => {
            connected.insert(name.key());
            None
        }
        TranscriptStep::Cut(name) if !connected.remove(&name.key()) => {
            Some(Fault::NotConnected(name.clone()))
        }
        _ => None,
    };
    steps
        .iter()
        .filter_map(|step| {
            fault_in(&step.value).map(|value| Numbered {
                line: step.line,
                value,
            })
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::text::Lang;

    const CLEAN: &str = "world min värld.txt\nseed 1\npace 2000\nlang en\ncode a=b\nlimits on\n\
        Åsa> gå N\nÅsa< # @ #\nÅsa!< Hall\nÅsa= moved\ncut Åsa\nwait 1m30s\nWait>\n";

    fn written(transcript: &Transcript) -> String {
        let settings = transcript
            .settings
            .iter()
            .map(|setting| format!("{}\n", setting.value));
        let steps = transcript
            .steps
            .iter()
            .map(|step| format!("{}\n", step.value));
        settings.chain(steps).collect()
    }

    fn faults(text: &str) -> Vec<(usize, Fault)> {
        let faults = read(text).unwrap_err();
        faults
            .into_iter()
            .map(|fault| (fault.line, fault.value))
            .collect()
    }

    #[test]
    fn what_is_read_is_written_back() {
        assert_eq!(written(&parse(CLEAN).unwrap()), CLEAN);
    }

    #[test]
    fn an_untidy_file_reads_like_the_clean_one() {
        let untidy = "# A comment\n\n WORLD\t“min värld.txt” # ours\nSeed\u{a0}1 // fixed\npace 2s\n\
            LANG English\ncode a=b\nlimits PÅ\n// Another\nA\u{30a}sa >ga\u{30a} N  \nÅsa<\t# @ #\n\
            Åsa ! < Hall\nÅsa = MOVED # yes\nCut  Åsa\nwait 1 m 30 s\nWait > ";
        assert_eq!(written(&parse(untidy).unwrap()), CLEAN);
    }

    #[test]
    fn every_fault_is_found_at_its_line() {
        let text = "seed 1\nseed 2\nwrold x\nAnna> visa\nlang sv\nAnna<\nAnna= två ord\nwait 2\n\
            Ana!< x\ncut Anna\ncut Anna\nAnna B> visa";
        let name = |name| Name::new(name).unwrap();
        let stray = crate::text::NameError::BadCharacter(' ');
        assert_eq!(
            faults(text),
            [
                (
                    2,
                    Fault::Repeated {
                        keyword: Keyword::Seed,
                        first: 1
                    }
                ),
                (3, Fault::UnknownLine("wrold".into())),
                (5, Fault::LateSetting(Keyword::Lang)),
                (6, Fault::NoText),
                (7, Fault::BadCode),
                (8, Fault::BadValue(Keyword::Wait)),
                (
                    9,
                    Fault::UnknownPlayer {
                        name: name("Ana"),
                        similar: Some("Anna".into())
                    }
                ),
                (11, Fault::NotConnected(name("Anna"))),
                (12, Fault::BadName("Anna B".into(), stray)),
            ]
        );
    }

    #[test]
    fn the_word_at_fault_is_underlined() {
        for (line, word) in [
            ("  wiat 2m", Some("wiat")),
            ("wait\u{a0}\"två\" # länge", Some("två")),
            ("A\u{30a}sa B > visa", Some("Åsa B")),
            ("Ana!< Ana", Some("Ana")),
            ("cut Bo", Some("Bo")),
            ("cut \x1b[1mBo\x1b[0m", Some("Bo")),
            ("Anna= två ord # kod", Some("två ord")),
            ("SEED 1", Some("SEED")),
            ("wait", None),
            ("> visa", None),
            ("det här är prosa", None),
        ] {
            let diagnostics = parse(&format!("Anna>\nAnna< x\n{line}")).unwrap_err();
            let (shown, span) = (clean_file_line(line), diagnostics[0].span.clone());
            assert_eq!(span.map(|span| &shown[span]), word, "{line}");
        }
    }

    #[test]
    fn a_transcript_must_check_something() {
        assert_eq!(faults(""), [(1, Fault::ChecksNothing)]);
        assert_eq!(faults("seed 1\nAnna> visa\n"), [(2, Fault::ChecksNothing)]);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_text_is_read_or_explained(
            text in "((Bo|wait|cut|world|pace|Å|\\PC)[ ><!=\"#]{0,3}(Bo|1|ms|\\PC){0,3}\n){0,6}"
        ) {
            match parse(&text) {
                Ok(transcript) => prop_assert!(parse(&written(&transcript)).is_ok()),
                Err(faults) => for fault in faults {
                    prop_assert!(fault.line <= text.lines().count().max(1));
                    prop_assert_ne!(fault.message(Lang::Sv), fault.message(Lang::En));
                },
            }
        }
    }
}
