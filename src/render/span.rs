//! Lengths of time in words.

use std::time::Duration;

use crate::text::{Lang, tr};

/// A time to wait. It is rounded up, so that waiting that long is always enough.
pub(super) fn seconds(wait: Duration, lang: Lang) -> String {
    match whole_seconds(wait) {
        1 => tr!(lang, "1 sekund", "1 second"),
        count => tr!(lang, "{count} sekunder", "{count} seconds"),
    }
}

/// The same in minutes and seconds.
pub(super) fn to_wait(wait: Duration, lang: Lang) -> String {
    in_words(Duration::from_secs(whole_seconds(wait)), lang)
}

fn whole_seconds(wait: Duration) -> u64 {
    u64::try_from(wait.as_millis().div_ceil(1000).max(1)).unwrap_or(u64::MAX)
}

pub(super) fn minutes(span: Duration) -> String {
    format!("{} min", span.as_secs() / 60)
}

/// For a list in which what there is none of is left out.
pub(super) fn if_any(
    count: u64,
    lang: Lang,
    swedish: [&str; 2],
    english: [&str; 2],
) -> Option<String> {
    (count > 0).then(|| lang.count(count, swedish, english))
}

/// A length of time in its largest unit and the next.
pub(super) fn in_words(time: Duration, lang: Lang) -> String {
    let seconds = time.as_secs();
    let parts = [
        if_any(seconds / 86_400, lang, ["dygn", "dygn"], ["day", "days"]),
        if_any(
            seconds / 3600 % 24,
            lang,
            ["timme", "timmar"],
            ["hour", "hours"],
        ),
        if_any(
            seconds / 60 % 60,
            lang,
            ["minut", "minuter"],
            ["minute", "minutes"],
        ),
        if_any(
            seconds % 60,
            lang,
            ["sekund", "sekunder"],
            ["second", "seconds"],
        ),
    ];
    if seconds == 0 {
        return tr!(lang, "mindre än en sekund", "less than a second");
    }
    lang.and(
        parts
            .into_iter()
            .skip_while(Option::is_none)
            .take(2)
            .flatten(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_names_its_two_largest_units() {
        let span = |seconds| in_words(Duration::from_secs(seconds), Lang::Sv);
        assert_eq!(span(0), "mindre än en sekund");
        assert_eq!(span(61), "1 minut och 1 sekund");
        assert_eq!(span(7205), "2 timmar");
        assert_eq!(span(90_061), "1 dygn och 1 timme");
    }
}
