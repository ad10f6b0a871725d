//! The window that the program was started in, where there may be no shell.

use std::io::{self, BufRead, IsTerminal};
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use tokio::sync::{Mutex, mpsc};

use super::output::{self, note};
use crate::text::Lang;

/// How long to wait before asking again a terminal that gave no line.
const RETRY_PAUSE: Duration = Duration::from_millis(300);

/// Read by one thread, which starts when a line is first asked for.
static TYPED: LazyLock<Mutex<mpsc::Receiver<String>>> = LazyLock::new(|| {
    let (lines, typed) = mpsc::channel(1);
    let thread = thread::Builder::new().name("keyboard".into());
    if let Err(error) = thread.spawn(move || read_lines(&lines)) {
        tracing::warn!(%error, "cannot read what is typed here");
    }
    Mutex::new(typed)
});

/// A person, and not a script, is at both ends.
pub(super) fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// The next line that is typed. It is safe to cancel.
pub(super) async fn typed_line() -> Option<String> {
    TYPED.lock().await.recv().await
}

/// Lets an error be read in a window that would otherwise close with the program.
pub(super) fn keep_open(lang: Lang) {
    if closes_with_the_program() && is_attended() {
        note(lang.pick(
            "\nTryck Enter för att stänga fönstret.",
            "\nPress Enter to close the window.",
        ));
        output::finish();
        TYPED.blocking_lock().blocking_recv();
    }
}

fn read_lines(lines: &mpsc::Sender<String>) {
    stay_running_in_the_background();
    loop {
        let mut line = Vec::new();
        match io::stdin().lock().read_until(b'\n', &mut line) {
            Ok(1..) => drop(lines.blocking_send(String::from_utf8_lossy(&line).into())),
            // After Ctrl-D, or in the background. There can be more to read after both.
            Ok(0) | Err(_) => thread::sleep(RETRY_PAUSE),
        }
    }
}

/// The system stops a background job that reads its terminal, as after `huset &`. With the signal
/// blocked on the thread that reads, the read fails instead.
fn stay_running_in_the_background() {
    #[cfg(unix)]
    {
        use nix::sys::signal::{SigSet, Signal};
        let _ = SigSet::from(Signal::SIGTTIN).thread_block();
    }
}

/// After a double click, no shell shares the console.
#[cfg(windows)]
fn closes_with_the_program() -> bool {
    let processes = win32console::console::WinConsole::get_process_list();
    // The list is padded with zeros.
    processes.is_ok_and(|ids| ids.iter().filter(|&&id| id != 0).count() == 1)
}

/// A terminal here stays open after an error by itself.
#[cfg(not(windows))]
fn closes_with_the_program() -> bool {
    false
}
