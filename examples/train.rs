//! Rebuilds the trained assets: all of them, or those named.
//!
//! `cargo run --release --features training --example train [NAME…]`

use anyhow::{Context, Result, bail};
use cardroom::unstable::RECIPES;
use indicatif::ProgressBar;

fn main() -> Result<()> {
    let named = Vec::from_iter(std::env::args().skip(1));
    let known = Vec::from_iter(RECIPES.iter().map(|recipe| recipe.name));
    if let Some(unknown) = named.iter().find(|name| !known.contains(&name.as_str())) {
        bail!("there is no {unknown}, only {}", known.join(", "));
    }

    for recipe in
        RECIPES.iter().filter(|it| named.is_empty() || named.iter().any(|name| name == it.name))
    {
        let bar = ProgressBar::no_length();
        let progress = |steps| {
            if bar.length() != Some(steps as u64) {
                bar.set_length(steps as u64);
                bar.set_position(0);
            }
            bar.inc(1);
        };
        let size =
            recipe.rebuild(&progress).with_context(|| format!("cannot make {}", recipe.name))?;
        bar.finish_and_clear();
        println!("{}: {size} bytes in {:.0?}", recipe.name, bar.elapsed());
    }
    Ok(())
}
