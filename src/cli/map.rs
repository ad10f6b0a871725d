//! `huset map`.

use std::path::PathBuf;

use super::output::Stream;
use super::{Failure, files, print};
use crate::render::{self, Page, Viewer};
use crate::text::Lang;
use crate::world::map::Chart;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A world file, or the name of a built-in world
    world: PathBuf,

    /// What to write to stdout
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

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

pub(super) fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    let world = files::load_world(&args.world, lang)?.world;
    let mut chart = Chart::whole(&world, world.layout());
    if args.no_things {
        for room in &mut chart.rooms {
            room.things.clear();
        }
    }
    print(match args.format {
        Format::Text => text(&chart, args.ascii, lang),
        Format::Svg => render::map::svg(&chart, lang),
        Format::Dot => render::map::dot(&chart, lang),
    })
}

fn text(chart: &Chart, ascii: bool, lang: Lang) -> String {
    let mut page = Page::new(Viewer {
        colour: Stream::Stdout.has_colour(),
        graphics: !ascii,
        ..Viewer::plain(lang)
    });
    render::map::whole(&mut page, chart);
    page.finish()
}
