//! Fuzzes [`huset::fuzzing::files`].

#![no_main]

use huset_fuzz::TimeLimit;

const LIMIT: TimeLimit = TimeLimit {
    millis: 100,
    millis_a_line: 2,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| LIMIT.run(huset::fuzzing::files, bytes));
