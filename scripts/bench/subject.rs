//! The two servers that are measured, each as a process of its own on loopback.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Baseline,
    /// With saving on, in a new folder.
    Huset,
}

pub struct Running {
    pub subject: Subject,
    pub address: SocketAddr,
    /// The baseline has none.
    pub web: Option<SocketAddr>,
    process: Child,
    pub folder: TempDir,
}

/// A hall like the baseline's reply, and a kitchen with a thing for each of thirty. It is never won.
fn world() -> String {
    let things: String = (0..30)
        .map(|number| format!("thing sak{number} Kök MOVE\n"))
        .collect();
    format!(
        "room Hall\nroom Kök\nroom Gård\nroom Vind\nstart Hall\n{things}\
         door N-S open Hall Kök\ndoor Ö-V open Hall Gård\ndoor upp-ner locked Hall Vind\n\
         thing nyckel Gård USE lås_upp\ndescribe Hall {}\n",
        "En lång hall med nött golv. ".repeat(5)
    )
}

/// `HUSET` names another build to measure, such as an earlier release.
fn huset() -> OsString {
    std::env::var_os("HUSET").unwrap_or_else(|| env!("CARGO_BIN_EXE_huset").into())
}

impl Subject {
    pub fn start(self) -> io::Result<Running> {
        self.start_with(&world())
    }

    pub fn start_with(self, world: &str) -> io::Result<Running> {
        // Beside the build, since the system's temporary folder may be in memory.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?;
        std::fs::write(folder.path().join("bench.txt"), world)?;
        let mut command = match self {
            Self::Baseline => Command::new(std::env::current_exe()?),
            Self::Huset => Command::new(huset()),
        };
        command.args(["serve", "bench.txt", "--port=0", "--no-limits", "--seed=1"]);
        let mut process = command
            .current_dir(&folder)
            .env("HUSET_TEACHER_CODE", "bench")
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let ready = process
            .stdout
            .as_mut()
            .and_then(|console| BufReader::new(console).lines().next());
        let ready = ready.transpose()?.unwrap_or_default();
        let address_of = |service| {
            let mut fields = ready.split(' ');
            fields.find_map(|it| it.strip_prefix(service)?.parse().ok())
        };
        let address = address_of("telnet=").ok_or(io::Error::other("the server did not start"))?;
        Ok(Running {
            subject: self,
            address,
            web: address_of("web="),
            process,
            folder,
        })
    }
}

impl Running {
    /// Its resident memory in KiB, as `ps` reports it.
    pub fn memory(&self) -> io::Result<f64> {
        let output = Command::new("ps")
            .args(["-o", "rss=", "-p", &self.process.id().to_string()])
            .output()?;
        String::from_utf8_lossy(&output.stdout)
            .trim()
            .parse()
            .map_err(io::Error::other)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
