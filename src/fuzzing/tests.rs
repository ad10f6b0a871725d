//! Each target gets as far as it should with its seeds. An input that once broke it is a seed too.

use super::{Reached, commands, files, page, ssh, telnet, workshop, worlds};

/// Seeds are separated by empty lines. Each begins with a line of `=` and what it must reach, and
/// may have `//` comments before that. `\xff` is a byte.
fn try_seeds(target: fn(&[u8]) -> Reached, seeds: &str) {
    let mut failures = Vec::new();
    for seed in seeds.split("\n\n") {
        let mut lines = seed.lines().skip_while(|line| line.starts_with("//"));
        let expected = lines.next().unwrap().strip_prefix("= ").unwrap();
        let reached = target(&unescaped(&String::from_iter(
            lines.flat_map(|it| [it, "\n"]),
        )));
        let missed = Vec::from_iter(expected.split(' ').filter(|it| !reached.contains(it)));
        if !missed.is_empty() {
            failures.push(format!(
                "{seed}\nmissed {missed:?}, and reached {reached:?}"
            ));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

fn unescaped(text: &str) -> Vec<u8> {
    let mut parts = text.split("\\x");
    let mut bytes = Vec::from(parts.next().unwrap());
    for (digits, rest) in parts.map(|part| part.split_at(2)) {
        bytes.push(u8::from_str_radix(digits, 16).unwrap());
        bytes.extend(rest.as_bytes());
    }
    bytes
}

macro_rules! seed_tests {
    ($($test:ident: $target:ident),* $(,)?) => {$(
        #[test]
        fn $test() {
            try_seeds($target, include_str!(concat!("seeds/", stringify!($target), ".txt")));
        }
    )*};
}

seed_tests! {
    a_class_gets_far_into_each_world: commands,
    levels_are_solved_and_transcripts_read_back: files,
    a_page_logs_in_keeps_secrets_and_gives_orders: page,
    keys_become_edited_lines: ssh,
    telnet_gmcp_and_json_are_spoken: telnet,
    drafts_are_written_published_and_kept_from_others: workshop,
    worlds_are_proved_won_and_played: worlds,
}
