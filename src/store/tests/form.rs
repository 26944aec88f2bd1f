use crate::bots::Level;
use crate::coach::{ConceptId, Grade, Mark, Rating, Topic};
use crate::games::gin::Gin;
use crate::games::{Game, GameId};
use crate::store::statistics::{GameStatistics, Past, result};
use crate::store::{Form, Logged, Trend};
use crate::testing::{deal_line, played};

/// Deals of five decisions each, of which the first are slips of these concepts and losses.
fn graded(deals: impl IntoIterator<Item = Vec<(&'static str, f32)>>) -> GameStatistics {
    let play = played::<Gin>(Level::Easy, 1);
    let past = Past::of(&Logged::new(deal_line("a", &play), None)).unwrap();
    let topic = Topic::of::<Gin>(&play.until(0).state().view(0));
    let sound = Mark { at: 0, topic, grade: Grade::Best, loss: 0.0, severity: 0.0, concept: None };
    let slip = |(key, loss)| {
        let concept = ConceptId::from_key(GameId::Gin, key);
        Mark { grade: Grade::Mistake, loss, severity: 1.5, concept, ..sound }
    };
    let deal = |slips: Vec<_>| {
        let marks = slips.into_iter().map(slip).chain([sound; 5]).take(5);
        Past { marks: Some(marks.collect()), ..past.clone() }
    };
    GameStatistics { past: deals.into_iter().map(deal).collect(), ..Default::default() }
}

#[test]
fn too_few_deals_say_how_many_more_are_needed_and_assisted_ones_do_not_count() {
    let mut figures = graded(vec![Vec::new(); Rating::least_deals(GameId::Gin)]);
    assert!(Form::of(GameId::Gin, &figures).rating().is_some());
    figures.past.iter_mut().take(3).for_each(|past| past.assisted = true);
    let form = Form::of(GameId::Gin, &figures);
    assert_eq!((form.rating(), form.lacking()), (None, 3));
}

#[test]
fn leaks_are_summed_by_concept_with_the_costliest_first() {
    let deals =
        [vec![("outs", 1.0), ("feeds", 4.0)], vec![("outs", 1.0)], vec![("feeds", 6.0)], vec![]];
    let leaks = Form::of(GameId::Gin, &graded(deals)).leaks;
    let summed = Vec::from_iter(leaks.iter().map(|it| (it.concept.key(), it.loss, it.count)));
    assert_eq!(summed, [("feeds", 2.5, 2), ("outs", 0.5, 2)]);
    assert_eq!(leaks[0].examples[0].1.loss, 6.0);
}

#[test]
fn a_habit_that_is_dropped_is_falling_and_the_rating_rises() {
    let deals = (0..40).map(|deal| vec![("feeds", 3.0); if deal < 20 { 2 } else { 0 }]);
    let form = Form::of(GameId::Gin, &graded(deals));
    assert_eq!((form.leaks[0].trend, form.trend()), (Trend::Falling, Some(Trend::Rising)));
    let steady = Form::of(GameId::Gin, &graded(vec![vec![("feeds", 3.0)]; 40]));
    assert_eq!((steady.leaks[0].trend, steady.trend()), (Trend::Steady, Some(Trend::Steady)));
}

#[test]
fn a_deal_that_only_the_winner_scores_is_lost_by_as_much() {
    assert_eq!(result(GameId::Gin, &[0, 66], 0), -66.0);
    assert_eq!(result(GameId::Doudizhu, &[-6, 3, 3], 0), -6.0);
    assert_eq!(result(GameId::Hearts, &[0, 26, 26, 26], 0), 26.0);
}
