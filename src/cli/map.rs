//! `huset map`.

use std::path::{Path, PathBuf};

use super::output::Stream;
use super::worlds;
use super::{Failure, destination, print};
use crate::render::{self, Page, Viewer};
use crate::text::{Lang, shown, tr};
use crate::world::map::Chart;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A world file, or the name of a built-in world
    world: PathBuf,

    /// What to draw [default: text, or what the name of --output ends in]
    #[arg(long, value_enum)]
    format: Option<Format>,

    /// Write to this file, such as min.svg, and not to stdout
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Leave the things out, so that the map gives less away
    #[arg(long)]
    no_things: bool,

    /// Draw the lines of a text map with + - and |
    #[arg(long)]
    ascii: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A floor plan for the terminal
    Text,
    /// A floor plan for a browser, a projector or a printer
    Svg,
    /// A graph for Graphviz
    Dot,
}

impl Format {
    fn of_file(path: &Path, lang: Lang) -> Result<Self, Failure> {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        match ending.to_str() {
            Some("" | "txt") => Ok(Self::Text),
            Some("svg") => Ok(Self::Svg),
            Some("dot" | "gv") => Ok(Self::Dot),
            _ => Err(Failure::Input(tr!(
                lang,
                "{} slutar inte på .svg, .txt eller .dot; välj en av dem, eller ange --format",
                "{} does not end in .svg, .txt or .dot; choose one of them, or give --format",
                shown(path)
            ))),
        }
    }
}

pub(super) fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    let format = match (args.format, &args.output) {
        (Some(format), _) => format,
        (None, Some(file)) => Format::of_file(file, lang)?,
        (None, None) => Format::Text,
    };
    let worlds::Loaded { source, world } = worlds::load_world(&args.world, lang)?;
    let mut chart = Chart::whole(&world, world.layout());
    if args.no_things {
        for room in &mut chart.rooms {
            room.things.clear();
        }
    }
    let map = match format {
        Format::Text => text(&chart, &args, lang),
        Format::Svg => render::map::svg(&chart, lang),
        Format::Dot => render::map::dot(&chart, lang),
    };
    match &args.output {
        Some(file) => destination::write(file, &(map + "\n"), source.file.as_slice(), lang),
        None => print(map),
    }
}

fn text(chart: &Chart, args: &Args, lang: Lang) -> String {
    let mut page = Page::new(Viewer {
        colour: args.output.is_none() && Stream::Stdout.has_colour(),
        graphics: !args.ascii,
        ..Viewer::plain(lang)
    });
    render::map::whole(&mut page, chart);
    page.finish()
}
