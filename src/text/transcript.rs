//! The analysis table's questions in words, and its answers as people type them.

use super::{Cast, Explain, Narrator, Words, holdem, number, say};
use crate::cards::{is_separator, tidy};
use crate::games::holdem::read_chips;
use crate::games::{BadDeal, BadRecord, Points};
use crate::review::transcript::{Answer, Choice, Question, Transcribed, Transcript, Wanted, YOU};

pub fn cast<G: Transcribed>(transcript: &Transcript<G>, words: Words) -> Cast {
    Cast::seen_from(YOU, transcript.play().seats(), words)
}

pub fn choice_name(choice: Choice, cast: &Cast) -> String {
    match choice {
        Choice::Seat(seat) => cast.name(seat).into(),
        Choice::Direction(direction) => {
            say!(cast.words, "hearts-passing", direction = direction.key())
        }
        Choice::Position(position, _) => holdem::position_label(position, cast.words),
    }
}

/// What is asked, and how it is typed. The choices are not in it.
pub fn question<G: Narrator + Transcribed>(
    transcript: &Transcript<G>,
    cast: &Cast,
) -> (String, String) {
    let words = cast.words;
    let play = transcript.play();
    let Some(question) = transcript.question() else {
        let points = play.points().map(|points| cast.scores(0..points.len(), |seat| points[seat]));
        let result = points.map(|points| say!(words, "deal-points", points));
        return (
            say!(words, "analysis-over"),
            result.unwrap_or_else(|| say!(words, "analysis-unscored")),
        );
    };
    if let Some(view) = transcript.own_turn() {
        return (G::prompt(&view, cast), G::typing_hint(&view, words));
    }
    let (seat, count) = match question {
        Question::Move(seat) | Question::ReceivedFrom(seat) | Question::Shown(seat) => (seat, 0),
        Question::Hand(count) | Question::Board(count) => (YOU, count),
        _ => (YOU, play.seats()),
    };
    let game = G::ID.key();
    let asked = say!(words, format!("ask-{}", question.key()), who = cast.name(seat), count);
    let hint = match question.wanted(play.seats()) {
        Wanted::Cards(_) if transcript.may_skip() => say!(words, "answer-shown"),
        Wanted::Cards(_) => say!(words, "answer-cards", game),
        Wanted::Choice(_) => say!(words, "answer-choice"),
        Wanted::Numbers if question == Question::Totals => say!(words, "answer-totals"),
        Wanted::Numbers => {
            let usual = transcript.source().record.deal["stacks"][YOU].as_i64().unwrap_or(0);
            say!(words, "answer-stacks", chips = number(usual))
        }
        Wanted::Move(_) => say!(words, "answer-move", game),
    };
    (asked, hint)
}

fn read_numbers(typed: &str, seats: usize, words: Words) -> Result<Vec<Points>, String> {
    let typed = tidy(typed).replace('−', "-");
    let parts = typed.split(|it| it != '-' && is_separator(it)).filter(|it| !it.is_empty());
    let by_seat = |numbers: Option<Vec<Points>>| match numbers?[..] {
        [same] => Some(vec![same; seats]),
        ref each => (each.len() == seats).then(|| each.into()),
    };
    let listed = by_seat(parts.map(|it| it.parse().ok()).collect());
    let amounts = typed.split_whitespace().map(|it| read_chips(it.trim_end_matches(',')).ok());
    match (listed, by_seat(amounts.collect())) {
        // `1,500` may be one number or two.
        (Some(one), Some(other)) if one != other => Err(say!(words, "answer-unclear-comma")),
        (one, other) => {
            one.or(other).ok_or_else(|| say!(words, "answer-no-numbers", count = seats))
        }
    }
}

/// By its number in the list, or by its name. A seat's number is its own.
fn read_choice(typed: &str, choices: &[Choice], cast: &Cast) -> Option<Choice> {
    let typed = tidy(typed);
    let is_meant = |&(place, &choice): &(usize, &Choice)| {
        let name = tidy(&choice_name(choice, cast));
        let is_named = name == typed || !typed.is_ascii() && name.contains(&typed);
        let is_last_word = matches!(choice, Choice::Direction(it) if it.key() == typed);
        is_named || is_last_word || typed == choice_number(place, choice).to_string()
    };
    choices.iter().enumerate().find(is_meant).map(|it| *it.1)
}

pub fn choice_number(place: usize, choice: Choice) -> usize {
    1 + if let Choice::Seat(seat) = choice { seat } else { place }
}

fn read<G: Narrator + Transcribed>(
    typed: &str,
    transcript: &Transcript<G>,
    words: Words,
) -> Result<Answer, String> {
    let play = transcript.play();
    match transcript.wanted().ok_or_else(|| say!(words, "refused-deal-over"))? {
        _ if transcript.may_skip() && typed.trim().is_empty() => Ok(Answer::Skipped),
        Wanted::Cards(count) => {
            G::read_dealt(typed, count).map(Answer::Written).map_err(|it| it.explain(words))
        }
        Wanted::Numbers => read_numbers(typed, play.seats(), words).map(Answer::Numbers),
        Wanted::Choice(choices) => {
            let choice = read_choice(typed, &choices, &cast(transcript, words));
            choice.map(Answer::Choice).ok_or_else(|| say!(words, "answer-no-choice"))
        }
        Wanted::Move(seat) => {
            let read = if seat == YOU { G::read } else { G::read_unseen };
            let made = read(typed, &play.state().view(seat)).map_err(|it| it.explain(words))?;
            Ok(Answer::Written(made.to_string()))
        }
    }
}

/// Gives an answer, or says why it cannot be.
pub fn give<G: Narrator + Transcribed>(
    answer: Answer,
    transcript: &mut Transcript<G>,
    words: Words,
) -> Result<(), String> {
    transcript.answer(answer).map_err(|fault| match fault {
        BadRecord::Illegal { fault, .. } => G::refusal(&fault, words),
        BadRecord::Impossible { why, .. } => why.explain(words),
        BadRecord::Deal(BadDeal::Cards(_, fault)) => fault.explain(words),
        BadRecord::Deal(BadDeal::AgainstRules { .. }) => say!(words, "answer-against-rules"),
        other => other.explain(words),
    })
}

/// A line may hold several moves of a word each. It is taken whole or not at all.
pub fn enter<G: Narrator + Transcribed>(
    typed: &str,
    transcript: &mut Transcript<G>,
    words: Words,
) -> Result<(), String> {
    let one = |typed, transcript: &mut _| give(read(typed, transcript, words)?, transcript, words);
    let Err(refusal) = one(typed, transcript) else { return Ok(()) };
    let is_move = matches!(transcript.question(), Some(Question::Move(_)));
    // `100,200` is one amount, whether or not the stack covers it.
    let has_thousands =
        typed.split_whitespace().any(|it| it.contains(',') && read_chips(it).is_ok());
    let may_split = is_move && G::HAS_SHORT_MOVES && !has_thousands;
    let mut parts = typed.split(is_separator).filter(|it| !it.is_empty() && may_split);
    let mut further = transcript.clone();
    if parts.next().is_none_or(|first| one(first, &mut further).is_err()) {
        return Err(refusal);
    }
    parts.try_for_each(|part| one(part, &mut further))?;
    *transcript = further;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::doudizhu::Doudizhu;
    use crate::games::gin::Gin;
    use crate::games::hearts::Hearts;
    use crate::games::holdem::Holdem;
    use crate::games::thirteen::Thirteen;
    use crate::review::Replay;
    use crate::text::Lang;

    /// The answers are parted by `;`.
    fn entered<G: Narrator + Transcribed>(answers: &str) -> Result<Transcript<G>, String> {
        let mut transcript = Transcript::new(&Default::default());
        answers
            .split(';')
            .try_for_each(|it| enter(it, &mut transcript, Words::new(Lang::English)))?;
        Ok(transcript)
    }

    const HEARTS: &str = "♣3 9 K ♦2 7 J ♥4 9 Q ♠3 8 Q A; left; 10 20 30 40; Qs As Qh; 5c 6d 2h; 3";

    #[test]
    fn a_deal_of_hearts_takes_a_trick_a_line_and_is_advised_at_the_players_turn() {
        let transcript = entered::<Hearts>(&format!("{HEARTS}; 2c Ac Kc 4c; 4s")).unwrap();
        assert_eq!(transcript.own_turn().unwrap().standing.totals, [10, 20, 30, 40]);
        assert_eq!(transcript.source().record.moves[1..3], ["?? ?? ??"; 2]);
    }

    #[test]
    fn an_impossible_entry_says_why_and_changes_nothing() {
        let mut transcript = entered::<Hearts>(HEARTS).unwrap();
        let refusal = enter("2c 9c", &mut transcript, Words::new(Lang::English)).unwrap_err();
        assert!(
            refusal.contains("9♣ is known to be somewhere else")
                && transcript.play().moves().len() == 4
        );
    }

    #[test]
    fn a_slip_is_stepped_back_over_and_the_rest_is_kept_until_it_is_answered_otherwise() {
        let mut transcript = entered::<Hearts>(&format!("{HEARTS}; 2c; Ac")).unwrap();
        transcript.step_back();
        assert!(transcript.can_step_on() && transcript.question() == Some(Question::Move(3)));
        enter("Qc", &mut transcript, Words::new(Lang::English)).unwrap();
        assert!(!transcript.can_step_on() && transcript.own_turn().is_some());
    }

    #[test]
    fn a_comma_parts_thousands_or_seats_and_is_refused_where_it_could_do_either() {
        let read = |typed, seats| read_numbers(typed, seats, Words::new(Lang::English)).ok();
        assert_eq!(read("1,500", 3), Some(vec![1500; 3]));
        assert_eq!(read("1,500, 2,000", 2), Some(vec![1500, 2000]));
        assert_eq!(read("52,94", 2), Some(vec![52, 94]));
        assert_eq!(read("1,500", 2), None);
    }

    #[test]
    fn an_amount_with_thousands_is_never_taken_for_two_raises() {
        assert!(entered::<Holdem>("Ah Kd; btn; 500; 100 200").is_ok());
        assert!(entered::<Holdem>("Ah Kd; btn; 500; 100,200").is_err());
    }

    #[test]
    fn a_deal_of_each_other_game_is_entered_from_nothing() {
        let gin = entered::<Gin>(
            "5s 6s 7s 9c Tc Jc Kd Kh 2d Qs; 8h; you; ; pass; pass; draw; 3c; draw; Ks",
        )
        .unwrap();
        assert_eq!(gin.source().record.deal["stock"], "?? Ks");
        assert!(gin.own_turn().is_some());

        let doudizhu =
            entered::<Doudizhu>("333445566789 0JQKA; 1; 3; 22X; 3 3 3; 不要; 999").unwrap();
        assert_eq!(doudizhu.own_turn().unwrap().hand().len(), 17);

        let thirteen =
            entered::<Thirteen>("♠K94 ♥AJ72 ♦Q85 ♣1063; 2 3 4 / 5 6 7 8 9 / 10 J Q K A; ; ; ")
                .unwrap();
        assert!(
            thirteen.question().is_none() && Replay::<Thirteen>::open(thirteen.source()).is_ok()
        );

        let holdem = "Ah Kd; btn; 500; fold fold; raise 500; call fold fold; Ks 7d 2c; 9h; 3s; ";
        assert_eq!(entered::<Holdem>(holdem).unwrap().play().points().unwrap()[YOU], 515);
    }
}
