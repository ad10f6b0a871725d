//! Reads a whole transcript, and finds all of its problems at once.

use std::collections::{BTreeMap, BTreeSet};

use super::line::{self, Line};
use super::model::{Keyword, Numbered, Setting, Transcript, TranscriptStep};
use super::problem::Problem;
use crate::text::{Name, clean, suggest};

/// Each unknown name is compared with this many players at most, so that time stays linear.
const NAMES_COMPARED: usize = 50;

type Problems = Vec<Numbered<Problem>>;

/// Reads decoded text. The problems come in the order of their lines.
pub(crate) fn parse(text: &str) -> Result<Transcript, Problems> {
    let mut transcript = Transcript::default();
    let mut problems = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        let added = line::parse(&clean(text)).and_then(|parsed| add(&mut transcript, line, parsed));
        problems.extend(added.err().map(|value| Numbered { line, value }));
    }
    let checks = transcript
        .steps
        .iter()
        .any(|step| matches!(step.value, TranscriptStep::Check(..)));
    // A line that could not be read may well have been meant as a check.
    if !checks && problems.is_empty() {
        let line = transcript.steps.last().map_or(1, |step| step.line);
        problems.push(Numbered {
            line,
            value: Problem::ChecksNothing,
        });
    }
    problems.extend(repeated_settings(&transcript.settings));
    problems.extend(absent_players(&transcript.steps));
    problems.sort_by_key(|problem| problem.line);
    if problems.is_empty() {
        Ok(transcript)
    } else {
        Err(problems)
    }
}

fn add(transcript: &mut Transcript, line: usize, parsed: Option<Line>) -> Result<(), Problem> {
    match parsed {
        None => {}
        Some(Line::Step(value)) => transcript.steps.push(Numbered { line, value }),
        Some(Line::Setting(value)) if transcript.steps.is_empty() => {
            transcript.settings.push(Numbered { line, value });
        }
        Some(Line::Setting(late)) => return Err(Problem::LateSetting(late.keyword())),
    }
    Ok(())
}

fn repeated_settings(settings: &[Numbered<Setting>]) -> Problems {
    let mut seen: Vec<(Keyword, usize)> = Vec::new();
    let mut problems = Vec::new();
    for &Numbered { line, ref value } in settings {
        let keyword = value.keyword();
        match seen.iter().find(|(earlier, _)| *earlier == keyword) {
            None => seen.push((keyword, line)),
            Some(_) if matches!(keyword, Keyword::World | Keyword::Levels) => {}
            Some(&(_, first)) => problems.push(Numbered {
                line,
                value: Problem::Repeated { keyword, first },
            }),
        }
    }
    problems
}

/// A misspelt name receives nothing, so `!<` would pass for it whatever happened.
fn absent_players(steps: &[Numbered<TranscriptStep>]) -> Problems {
    let senders: BTreeMap<String, &Name> = steps
        .iter()
        .filter_map(|step| match &step.value {
            TranscriptStep::Send(name, _) => Some((name.key(), name)),
            _ => None,
        })
        .collect();
    let mut connected = BTreeSet::new();
    let mut problem_in = |step: &TranscriptStep| match step {
        TranscriptStep::Check(name, _) | TranscriptStep::Cut(name)
            if !senders.contains_key(&name.key()) =>
        {
            let names = senders
                .values()
                .take(NAMES_COMPARED)
                .map(|name| name.as_str());
            let similar = suggest(name.as_str(), names).map(str::to_owned);
            Some(Problem::UnknownPlayer {
                name: name.clone(),
                similar,
            })
        }
        TranscriptStep::Send(name, _) => {
            connected.insert(name.key());
            None
        }
        TranscriptStep::Cut(name) if !connected.remove(&name.key()) => {
            Some(Problem::NotConnected(name.clone()))
        }
        _ => None,
    };
    steps
        .iter()
        .filter_map(|step| {
            problem_in(&step.value).map(|value| Numbered {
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

    fn problems(text: &str) -> Vec<(usize, Problem)> {
        let problems = parse(text).unwrap_err();
        problems
            .into_iter()
            .map(|problem| (problem.line, problem.value))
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
    fn every_problem_is_found_at_its_line() {
        let text = "seed 1\nseed 2\nwrold x\nAnna> visa\nlang sv\nAnna<\nAnna= två ord\nwait 2\n\
            Ana!< x\ncut Anna\ncut Anna\nAnna B> visa";
        let name = |name| Name::new(name).unwrap();
        let stray = crate::text::NameError::BadCharacter(' ');
        assert_eq!(
            problems(text),
            [
                (
                    2,
                    Problem::Repeated {
                        keyword: Keyword::Seed,
                        first: 1
                    }
                ),
                (3, Problem::UnknownLine("wrold".into())),
                (5, Problem::LateSetting(Keyword::Lang)),
                (6, Problem::NoText),
                (7, Problem::BadCode),
                (8, Problem::BadValue(Keyword::Wait)),
                (
                    9,
                    Problem::UnknownPlayer {
                        name: name("Ana"),
                        similar: Some("Anna".into())
                    }
                ),
                (11, Problem::NotConnected(name("Anna"))),
                (12, Problem::BadName("Anna B".into(), stray)),
            ]
        );
    }

    #[test]
    fn a_transcript_must_check_something() {
        assert_eq!(problems(""), [(1, Problem::ChecksNothing)]);
        assert_eq!(
            problems("seed 1\nAnna> visa\n"),
            [(2, Problem::ChecksNothing)]
        );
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
                Err(problems) => for problem in problems {
                    prop_assert!(problem.line <= text.lines().count().max(1));
                    prop_assert_ne!(problem.value.message(Lang::Sv), problem.value.message(Lang::En));
                },
            }
        }
    }
}
