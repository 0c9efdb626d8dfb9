//! Makes Oware's network, and measures its Master.

mod race;
mod train;
mod uci;

#[derive(clap::Subcommand)]
pub enum OwareTool {
    /// Play Master against a UCI program, at equal time
    Race(race::RaceArgs),
    /// Train the network that judges boards
    Train(train::TrainArgs),
}

pub fn run(tool: &OwareTool) -> anyhow::Result<()> {
    match tool {
        OwareTool::Race(args) => race::run(args),
        OwareTool::Train(args) => train::run(args),
    }
}
