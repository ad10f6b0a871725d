//! Fuzzes [`huset::fuzzing::commands`].

#![no_main]

use huset_fuzz::TimeLimit;

const LIMIT: TimeLimit = TimeLimit {
    millis: 20,
    millis_a_line: 10,
};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| LIMIT.run(huset::fuzzing::commands, bytes));
