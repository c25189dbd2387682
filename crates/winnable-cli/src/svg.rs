//! `svg`: draws a code or a board.

use anyhow::{Context, Result};
use winnable::{AnyGame, Code};

use crate::{args::SvgArgs, games, input, output::Output};

pub fn draw(args: &SvgArgs, out: &mut Output) -> Result<()> {
    let picture = subject(&args.subject)?.to_svg(args.highlight.as_deref());
    out.write(picture.context("--highlight")?)
}

/// The game that the words stand for.
fn subject(words: &[String]) -> Result<AnyGame> {
    Ok(match games::named(&words[0]) {
        Some(name) if words.len() > 1 => AnyGame::from_board(name, &words[1..].join(" "))?,
        Some(name) => AnyGame::from_board(name, &input::read_text(None)?)?,
        None => {
            let code = words.concat().parse::<Code>();
            let code = code.context("expected a level code, or a game's name and a board")?;
            // Through its text, which has no layout's name, so that both forms give one picture.
            AnyGame::from_board(code.spec().game(), &AnyGame::from(code.deal()?).board())?
        }
    })
}
