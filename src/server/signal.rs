//! The system's ways of asking a program to stop.

use std::io;

/// Starts to listen at once, and completes at Ctrl-C, at SIGTERM or when the terminal closes
/// (SIGHUP). It needs a runtime.
#[cfg(unix)]
pub(crate) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use futures::future::OptionFuture;
    use nix::sys::signal::Signal::SIGXFSZ;
    use tokio::signal::unix::{SignalKind, signal};

    // A file that reaches its size limit must fail the write, and not end the process. A signal
    // that has once been listened for stays caught.
    drop(signal(SignalKind::from_raw(SIGXFSZ as i32))?);
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut hangup = hangup_would_kill()
        .then(|| signal(SignalKind::hangup()))
        .transpose()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            Some(_) = OptionFuture::from(hangup.as_mut().map(|hangup| hangup.recv())) => {}
        }
    })
}

/// False under `nohup`, which starts a program with SIGHUP ignored. Listening would undo that.
///
/// Asking the system takes `unsafe`. But a child inherits what is ignored, so a shell is started
/// that sends the signal to itself. Without a shell, SIGHUP is left as it is.
#[cfg(unix)]
fn hangup_would_kill() -> bool {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;

    let shell = Command::new("/bin/sh")
        .args(["-c", "kill -s HUP $$"])
        .env_clear()
        .output();
    shell.is_ok_and(|shell| shell.status.signal().is_some())
}

/// Starts to listen at once, and completes at Ctrl-C or when the console closes. It needs a runtime.
///
/// After a close, Windows waits about five seconds for the program to end. At a logoff or a shutdown
/// it tells nothing to a program that loads `user32.dll`, as the line editor does. That is like a
/// kill, which loses nothing.
#[cfg(windows)]
pub(crate) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

    let (mut interrupt, mut stop, mut close) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = stop.recv() => {}
            _ = close.recv() => {}
        }
    })
}
