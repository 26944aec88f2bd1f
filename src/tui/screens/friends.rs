//! *Play with friends*: choosing the game, or a saved table.

use super::new_match::NewMatch;
use super::picker::{Pickable, Picker};
use super::{Env, Request};
use crate::games::GameId;
use crate::store::SaveSummary;
use crate::table::TableRequest;
use crate::text::say;

/// `saved` are the shared tables that wait to be resumed.
pub fn games(saved: &[SaveSummary], env: &Env) -> Picker {
    let words = env.words;
    let pace = env.general.pace;
    let resume = |&SaveSummary { game, deal, .. }: &SaveSummary| -> Pickable {
        let label = say!(words, "home-continue", game = words.game(game));
        let request = move || Request::Host(TableRequest::resuming(game, pace));
        (label, say!(words, "title-deal", deal), Box::new(request))
    };
    let begin = |&game: &GameId| -> Pickable {
        let form = NewMatch::among_friends(game, saved.iter().any(|it| it.game == game), env);
        (words.game(game), String::new(), Box::new(move || Request::Open(Box::new(form.clone()))))
    };
    let items = saved.iter().map(resume).chain(GameId::ALL.iter().map(begin)).collect();
    Picker::new(say!(words, "friends-title"), items, 0)
}
