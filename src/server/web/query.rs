//! The part of an address after its `?`.

/// The value of `name=value`. The page's values are plain words, which need no decoding.
pub(super) fn value<'a>(query: Option<&'a str>, name: &str) -> Option<&'a str> {
    let mut pairs = query?.split('&').filter_map(|pair| pair.split_once('='));
    pairs.find(|&(key, _)| key == name).map(|(_, value)| value)
}
