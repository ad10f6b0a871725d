//! The command line as a whole.

use crate::support::huset;

fn run(args: &[&str], input: &str) -> (Option<i32>, String) {
    let output = assert_cmd::Command::from_std(huset())
        .args(args)
        .write_stdin(input)
        .output()
        .unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

#[test]
fn wrong_usage_exits_with_2() {
    let wrong: [&[&str]; 11] = [
        &["exempel"],
        &["--seed", "1", "play"],
        &["--port", "0", "exempel"],
        &["--lang", "fi"],
        &["check"],
        &["--tls-cert", "cert.pem"],
        &["--tls-key", "key.pem"],
        &["--tls-port", "0"],
        &["--no-web", "--tls-cert", "cert.pem", "--tls-key", "key.pem"],
        &["--no-web", "--origin", "https://huset.example"],
        &["--origin", "huset.example"],
    ];
    for args in wrong {
        assert_eq!(run(args, ""), (Some(2), String::new()), "{args:?}");
    }
}

#[test]
fn a_missing_or_misplaced_subcommand_is_shown_where_it_goes() {
    let advice = |args: &[&str]| String::from_utf8(huset().args(args).output().unwrap().stderr);
    for (args, wanted) in [
        (&["slottet"][..], "'huset serve slottet'"),
        (&["--data", "x", "teacher-code"], "'huset teacher-code …'"),
    ] {
        assert!(advice(args).unwrap().contains(wanted), "{args:?}");
    }
}

#[test]
fn help_version_and_completions_go_to_stdout() {
    assert!(run(&["--help"], "").1.contains("Examples:"));
    assert_eq!(
        run(&["--version"], "").1,
        format!("huset {}\n", env!("CARGO_PKG_VERSION"))
    );
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(
            run(&["completions", shell], "").1.contains("teacher-code"),
            "{shell}"
        );
    }
}

#[test]
fn a_piped_game_has_the_same_results_at_any_pace() {
    let results = |pace| {
        let script = "spela blackjack\nstanna\nspela blackjack\nstanna\n";
        let (_, screen) = run(&["--lang=sv", "play", "exempel", "--seed=5", pace], script);
        let is_result = |line: &&str| line.contains("vinner") || line.contains("förlorar");
        screen
            .lines()
            .filter(is_result)
            .map(String::from)
            .collect::<Vec<_>>()
    };
    assert_eq!(results("--pace=0").len(), 2);
    assert_eq!(results("--pace=20"), results("--pace=0"));
}
