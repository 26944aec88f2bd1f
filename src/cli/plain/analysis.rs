//! The analysis table, in lines of text.

use super::typed::{Keyword, told_advice, told_working};
use super::{begin, read_line, spellings, told_rules};
use crate::bots::Stop;
use crate::cards::tidy;
use crate::cli::context::Context;
use crate::cli::failure::Failure;
use crate::cli::output::print_lines;
use crate::cli::review;
use crate::coach::advise;
use crate::games::options::Options;
use crate::review::Replay;
use crate::review::transcript::{Answer, Transcribed, Transcript, Wanted, YOU};
use crate::text::transcript::{cast, choice_name, choice_number, enter, give, question};
use crate::text::{Cast, Narrator, coach, say};

/// Puts the question. At the player's turn it gives the advice, which an empty line then takes.
fn ask<G: Narrator + Transcribed>(
    transcript: &Transcript<G>,
    cast: &Cast,
) -> Result<Option<G::Move>, Failure> {
    let words = cast.words;
    let (asked, hint) = question(transcript, cast);
    let view = transcript.own_turn();
    let mut lines = Vec::from_iter(view.iter().map(|view| G::hand(view, words)));
    lines.push(words.sentences([asked, hint]));
    if let Some(Wanted::Choice(choices)) = transcript.wanted() {
        lines.push(words.list(choices.into_iter().enumerate().map(|(place, it)| {
            say!(
                words,
                "analysis-plain-choice",
                number = choice_number(place, it),
                name = choice_name(it, cast)
            )
        })));
    }
    let advice = view.as_ref().map(|view| (advise::<G>(view, Stop::default()), view));
    lines.extend(advice.iter().map(|(advice, view)| told_advice(advice, view, cast)));
    print_lines(lines)?;
    Ok(advice.map(|it| it.0.best().choice))
}

/// What a word that is no answer prints. `None` if it does not apply now.
fn tell<G: Narrator + Transcribed>(
    keyword: Keyword,
    transcript: &Transcript<G>,
    cast: &Cast,
    context: &Context,
) -> Option<Vec<String>> {
    let view = || Some(transcript.in_sight()?.state().view(YOU));
    Some(match keyword {
        Keyword::Hand => vec![G::hand(&view()?, cast.words)],
        Keyword::Table | Keyword::Score => G::table(&view()?, cast),
        Keyword::Advice | Keyword::Working | Keyword::Chart => {
            told_working::<G>(&transcript.own_turn()?, cast)
        }
        Keyword::Review => {
            review::as_text(&Replay::<G>::open(transcript.source()).ok()?, cast, &context.home)
        }
        _ => return None,
    })
}

pub fn run<G: Narrator + Transcribed>(rules: &G::Rules, context: &Context) -> Result<(), Failure> {
    let words = begin(context)?;
    let mut transcript = Transcript::<G>::new(rules);
    let cast = &cast(&transcript, words);
    let help = || vec![say!(words, "analysis-plain-help")];
    let events = |it: &Transcript<G>| it.in_sight().map_or(Vec::new(), |play| play.events(YOU));
    print_lines(help())?;
    let mut advised = ask(&transcript, cast)?;
    while let Some(line) = read_line(words)? {
        let typed = tidy(&line);
        let told = events(&transcript).len();
        let entered = match advised.filter(|_| typed.is_empty()) {
            Some(made) => give(Answer::Written(made.to_string()), &mut transcript, words),
            None => enter(&line, &mut transcript, words),
        };
        let Err(refusal) = entered else {
            print_lines(events(&transcript).iter().skip(told).map(|event| G::event(event, cast)))?;
            advised = ask(&transcript, cast)?;
            continue;
        };
        // In Dou Dizhu a lone letter is more likely a card that was refused than a short command.
        let keyword = Keyword::spelt(&typed).filter(|_| G::read_dealt(&typed, 1).is_err());
        let is = |word| spellings(word).contains(&typed);
        match keyword {
            Some(Keyword::Quit) => break,
            Some(Keyword::Rules) => print_lines(told_rules(G::ID, &rules.changes(), words))?,
            Some(Keyword::Undo) => transcript.step_back(),
            Some(keyword) => {
                print_lines(tell(keyword, &transcript, cast, context).unwrap_or_else(help))?
            }
            None if is("redo") => transcript.step_on(),
            None if is("save") => {
                print_lines([coach::exported(transcript.source().export(&context.home), words)])?
            }
            None => print_lines([refusal])?,
        }
        if keyword == Some(Keyword::Undo) || is("redo") {
            advised = ask(&transcript, cast)?;
        }
    }
    Ok(print_lines([say!(words, "plain-goodbye")])?)
}
