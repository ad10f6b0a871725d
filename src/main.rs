//! The `huset` program.

/// A command makes many small allocations. With the system's allocator they are a tenth of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    huset::run()
}
