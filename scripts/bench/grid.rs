//! A large world that has been explored.

use std::io;

use crate::crowd::Crowd;
use crate::subject::{Running, Subject};

/// A square of rooms with a thing in each, all visited. It is never won.
pub fn explored(side: usize) -> io::Result<Running> {
    let mut world = String::from("start R0\nroom Vind\ndoor upp-ner locked R0 Vind\n");
    for room in 0..side * side {
        world += &format!(
            "room R{room}\nthing sak{room} R{room} MOVE\n\
             describe R{room} Ett dammigt rum med nött golv och ett smalt fönster mot gården.\n"
        );
        if room % side > 0 {
            world += &format!("door Ö-V open R{} R{room}\n", room - 1);
        }
        if room >= side {
            world += &format!("door S-N open R{} R{room}\n", room - side);
        }
    }
    let server = Subject::Huset.start_with(&world)?;
    let mut scout = Crowd::gather(server.address, "Scout", 1)?;
    for step in 1..side * side {
        let way = match step % side {
            0 => "S",
            _ => ["Ö", "V"][step / side % 2],
        };
        scout.each(&|_, _| format!("gå {way}"))?;
    }
    Ok(server)
}

/// The line that takes a pupil to their place, when the class is spread all over the square.
pub fn spread(side: usize, pupil: usize) -> String {
    format!("gå till R{}", pupil * side * side / crate::CLASS)
}
