//! `inställningar`.

use strum::VariantArray;

use super::{Page, Style, Viewer, say};
use crate::command::Setting;
use crate::engine::Settings;
use crate::text::{Lang, tr};

pub(super) fn list(page: &mut Page, settings: &Settings) {
    let (viewer, lang) = (page.viewer, page.lang());
    page.line(viewer.paint(Style::HEADING, lang.pick("Inställningar", "Settings")));
    let entries = Setting::VARIANTS.iter().map(|&setting| {
        (
            viewer.paint(Style::COMMAND, setting.name(lang)),
            value(setting, settings, viewer),
            viewer.paint(Style::Dim, choices(setting, lang)),
        )
    });
    let table = entries
        .clone()
        .map(|(name, value, choices)| format!("  {name:<13}{value:<13}{choices}"));
    if !page.try_rows(&Vec::from_iter(table)) {
        for (name, value, choices) in entries {
            page.item(format_args!("{name}: {value}"));
            page.detail(choices);
        }
    }
    say!(
        page,
        "Ändra så här: inställningar färg av",
        "Change one like this: settings colour off"
    );
}

pub(super) fn changed(page: &mut Page, setting: Setting, settings: &Settings) {
    if setting == Setting::Language {
        return say!(
            page,
            "Meddelandena är nu på svenska.",
            "Messages are now in English."
        );
    }
    let (name, value) = (
        setting.name(page.lang()),
        value(setting, settings, page.viewer),
    );
    say!(
        page,
        "Inställningen {name} är nu: {value}",
        "The setting {name} is now: {value}"
    );
}

pub(super) fn unknown(page: &mut Page, typed: &str) {
    let lang = page.lang();
    let names = lang.and(Setting::VARIANTS.iter().map(|setting| setting.name(lang)));
    say!(
        page,
        "Ingen inställning heter ”{typed}”. De som finns är {names}.",
        "No setting is called \"{typed}\". There are {names}."
    );
}

pub(super) fn bad_value(page: &mut Page, setting: Setting) {
    if setting == Setting::Language {
        return say!(
            page,
            "Skriv språk sv för svenska, eller språk en för engelska (English).",
            "Type language en for English, or language sv for Swedish (svenska)."
        );
    }
    let (name, choices) = (setting.name(page.lang()), choices(setting, page.lang()));
    say!(
        page,
        "Inställningen {name} kan vara {choices}.",
        "The setting {name} can be {choices}."
    );
}

fn choices(setting: Setting, lang: Lang) -> String {
    let (narrowest, widest) = Setting::WIDTHS.into_inner();
    match setting {
        Setting::Colour | Setting::Graphics | Setting::Prompt => {
            tr!(lang, "på, av eller auto", "on, off or auto")
        }
        Setting::Width => tr!(
            lang,
            "{narrowest}-{widest}, av eller auto",
            "{narrowest}-{widest}, off or auto"
        ),
        Setting::Encoding => lang.or(["utf-8", "cp850", "windows-1252", "auto"]),
        Setting::ScreenReader => tr!(lang, "på eller av", "on or off"),
        Setting::Language => lang.or(["sv", "en"]),
    }
}

/// What is chosen or, in brackets after `auto`, what was detected.
fn value(setting: Setting, settings: &Settings, viewer: Viewer) -> String {
    let lang = viewer.lang;
    let switch = |on: bool| {
        if on {
            lang.pick("på", "on")
        } else {
            lang.pick("av", "off")
        }
        .to_owned()
    };
    let width = |columns: u16| {
        if columns == 0 {
            switch(false)
        } else {
            columns.to_string()
        }
    };
    let (chosen, detected) = match setting {
        Setting::Colour => (settings.colour.map(switch), Some(switch(viewer.colour))),
        Setting::Graphics => (settings.graphics.map(switch), Some(switch(viewer.graphics))),
        Setting::Width => (
            settings.width.map(width),
            Some(width(viewer.width.unwrap_or(0))),
        ),
        Setting::Encoding => (
            settings
                .encoding
                .map(|encoding| <&str>::from(encoding).into()),
            None,
        ),
        Setting::Prompt => (settings.redraw.map(switch), None),
        Setting::ScreenReader => (Some(switch(settings.spoken)), None),
        Setting::Language => (Some(lang.code().into()), None),
    };
    chosen
        .or(detected.map(|detected| format!("auto ({detected})")))
        .unwrap_or_else(|| "auto".into())
}
