//! The JSON between the workshop's page and the server. It is the page's alone, and may change.

pub(crate) mod answer;
mod request;

pub(crate) use request::{Request, claim, file_text};
