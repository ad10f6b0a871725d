//! Tests of what holds for all that is rendered.

mod codes;
mod narrow;
