//! The analysis table: a question, a line to answer it on, and the deal as far as it is known.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::pack;
use crate::background::Wake;
use crate::coach::{Advice, advise};
use crate::games::options::{Options, Values};
use crate::games::{GameId, with_game};
use crate::review::transcript::{Answer, Transcribed, Transcript, Wanted, YOU};
use crate::store::{Home, Pace};
use crate::table::Job;
use crate::text::transcript::{cast, choice_name, choice_number, enter, give, question};
use crate::text::{Cast, Words, coach, say};
use crate::tui::boards::{Board, OnScreen, Reaction, Scene};
use crate::tui::canvas::{Canvas, row, width};
use crate::tui::keys::{Action, Binding, Keys, Show, Way};
use crate::tui::screens::frame::{Frame, draw_log, news};
use crate::tui::screens::picker::{Pickable, Picker, draw_list};
use crate::tui::screens::verdict::draw_advice;
use crate::tui::screens::{Dialog, Env, Request, Screen, working};
use crate::tui::widgets::{Typing, title_bar};

pub fn open_analysis(game: GameId, rules: Values, home: &Home) -> Request {
    let home = home.clone();
    Request::OpenWithWake(Box::new(move |wake| {
        with_game!(game, G => Box::new(AnalysisTable::<G> {
            transcript: Transcript::new(&Options::from_values(&rules).unwrap_or_default()),
            board: Default::default(),
            typing: Typing::default(),
            cursor: 0,
            counsel: Counsel::Nothing,
            remark: None,
            is_saved: true,
            home,
            wake,
        }))
    }))
}

enum Counsel<G: OnScreen> {
    Nothing,
    Thinking(Job<Advice<G>>),
    Advice(Advice<G>),
}

struct AnalysisTable<G: OnScreen + Transcribed> {
    transcript: Transcript<G>,
    board: G::Board,
    typing: Typing,
    /// Among the choices of a question that has them.
    cursor: usize,
    counsel: Counsel<G>,
    /// What the last key did, or why it was refused.
    remark: Option<Result<String, String>>,
    is_saved: bool,
    home: Home,
    wake: Wake,
}

impl<G: OnScreen + Transcribed> AnalysisTable<G> {
    /// The deal has changed.
    fn follow(&mut self) {
        self.typing = Typing::default();
        self.cursor = 0;
        self.is_saved = !self.transcript.can_step_back();
        if let Some(play) = self.transcript.in_sight() {
            self.board.follow(&play.state().view(YOU));
        }
        self.counsel = self.transcript.own_turn().map_or(Counsel::Nothing, |view| {
            Counsel::Thinking(Job::start(move |stop| advise(&view, stop), self.wake.clone()))
        });
    }

    fn note(&mut self, entered: Result<(), String>) {
        match entered {
            Ok(()) => self.follow(),
            Err(refusal) => self.remark = Some(Err(refusal)),
        }
    }

    /// Whether the pack lies on the table.
    fn shows_pack(&self) -> bool {
        matches!(self.transcript.wanted(), Some(Wanted::Cards(_))) && !self.transcript.is_set_up()
    }

    fn menu(words: Words) -> Picker {
        let item = |key, request: fn() -> Request| -> Pickable {
            (say!(words, key), String::new(), Box::new(request))
        };
        let items = vec![
            item("menu-go-on", || Request::Close),
            item("analysis-save", || Request::Deliver(Action::Export)),
            item("analysis-again", || Request::Deliver(Action::Again)),
            item("menu-home", || Request::Deliver(Action::GoHome)),
        ];
        Picker::new(say!(words, "menu-title"), items, 0)
    }

    /// An action that neither steps through the deal nor leaves it.
    fn answer(&mut self, action: Action, words: Words) -> Option<Request> {
        let is_blank = self.typing.text().trim().is_empty();
        let transcript = &mut self.transcript;
        let entered = match (action, transcript.wanted()) {
            (Action::Confirm, None) if is_blank => {
                return Some(Request::Review(transcript.source().into(), None));
            }
            (Action::Confirm | Action::Pick(_), Some(Wanted::Choice(choices))) if is_blank => {
                let place = if let Action::Pick(place) = action { place } else { self.cursor };
                give(Answer::Choice(*choices.get(place)?), transcript, words)
            }
            (Action::Next(way), Some(Wanted::Choice(choices))) => {
                self.cursor = way.step(self.cursor, choices.len());
                return None;
            }
            (Action::Letter(_) | Action::Erase | Action::Edit(_), _) => {
                self.typing.edit(action);
                return None;
            }
            (Action::Pick(index), Some(Wanted::Cards(_))) => {
                self.typing =
                    Typing::of(&pack::lay_out(G::ID, self.typing.text()).get(index)?.clicked);
                return None;
            }
            (Action::Confirm, _) if !is_blank || transcript.own_turn().is_none() => {
                enter(self.typing.text(), transcript, words)
            }
            (Action::Next(_), _) => {
                return working::open::<G>(&transcript.own_turn()?, cast(transcript, words), None);
            }
            _ => match self.board.update(action, &transcript.own_turn()?) {
                Reaction::Play(made) => give(Answer::Written(made.to_string()), transcript, words),
                Reaction::Stay | Reaction::Ask => return None,
            },
        };
        self.note(entered);
        None
    }

    fn draw_status(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        scene: Option<&Scene<'_, G>>,
        cast: &Cast,
    ) {
        let theme = canvas.theme;
        let (asked, hint) = question(&self.transcript, cast);
        let above = Rect { height: 2, ..area };
        match (&self.remark, &self.counsel, scene) {
            (None, Counsel::Advice(advice), Some(scene)) => {
                draw_advice(canvas, above, advice, scene)
            }
            (Some(Ok(note)), ..) => _ = canvas.paragraph(above, note, theme.text),
            (Some(Err(refusal)), ..) if width(refusal) <= area.width => {
                canvas.line(above, canvas.prose(&asked, theme.strong));
                canvas.paragraph(row(above, 1), refusal, theme.bad.bold());
            }
            (Some(Err(refusal)), ..) => _ = canvas.paragraph(above, refusal, theme.bad.bold()),
            (None, counsel, _) => {
                let used = canvas.line(above, canvas.prose(&asked, theme.strong)).width;
                let last = scene
                    .map(|it| news::<G>(&it.events[it.events.len().saturating_sub(1)..], cast).0);
                let last = canvas.prose(&last.unwrap_or_default(), theme.faint);
                if used + last.width() as u16 + 2 <= area.width {
                    canvas.line(above, last.right_aligned());
                }
                let is_thinking = matches!(counsel, Counsel::Thinking(_));
                let hint = if is_thinking { say!(cast.words, "advice-thinking") } else { hint };
                canvas.line(row(above, 1), canvas.prose(&hint, theme.faint));
            }
        }
        self.typing.draw(canvas, row(area, 2));
    }

    /// Until the table can be shown, and for a question with choices.
    fn draw_question(&self, canvas: &mut Canvas<'_>, felt: Rect, cast: &Cast) {
        match self.transcript.wanted() {
            Some(Wanted::Choice(choices)) => {
                let name = |(place, it)| {
                    (
                        format!("{}  {}", choice_number(place, it), choice_name(it, cast)),
                        String::new(),
                    )
                };
                draw_list(
                    canvas,
                    felt,
                    "",
                    &Vec::from_iter(choices.into_iter().enumerate().map(name)),
                    self.cursor,
                );
            }
            Some(Wanted::Cards(count)) if self.shows_pack() => {
                let places = pack::lay_out(G::ID, self.typing.text());
                pack::draw(canvas, Rect { height: felt.height - 1, ..felt }, &places);
                let got = places.iter().filter(|it| it.is_chosen).count();
                let style = if got == count { canvas.theme.good } else { canvas.theme.text };
                canvas.line(
                    row(felt, felt.height - 1),
                    Line::styled(say!(cast.words, "analysis-picked", got, count), style).centered(),
                );
            }
            _ => {}
        }
    }
}

impl<G: OnScreen + Transcribed> Screen for AnalysisTable<G> {
    fn question_before_quitting(&self, words: Words) -> Option<String> {
        (!self.is_saved).then(|| say!(words, "analysis-leave"))
    }

    fn bindings(&self, _: &Env) -> Vec<Binding> {
        let transcript = &self.transcript;
        let has_choices = matches!(transcript.wanted(), Some(Wanted::Choice(_)));
        let own = [
            Binding::new(Keys::Text, "key-erase").shown(Show::Never),
            Binding::new(
                Keys::Enter,
                if transcript.question().is_some() { "key-enter-answer" } else { "key-review" },
            ),
            Binding::new(Keys::Tab, "key-working").when(transcript.own_turn().is_some()),
            Binding::new(Keys::Vertical, if has_choices { "key-choose" } else { "key-step-back" })
                .when(transcript.can_step_back() || transcript.can_step_on()),
            Binding::new(Keys::Escape, "key-menu"),
        ];
        // Within an answer, a question mark is a card that was not seen.
        self.typing.text().is_empty().then_some(Binding::HELP).into_iter().chain(own).collect()
    }

    fn update(&mut self, action: Action, &Env { words, .. }: &Env) -> Option<Request> {
        self.remark = None;
        let leave = |request| match self.is_saved {
            true => Some(request),
            false => Request::open(Dialog::question(say!(words, "analysis-leave"), request)),
        };
        let has_choices = matches!(self.transcript.wanted(), Some(Wanted::Choice(_)));
        match action {
            // In a list the arrows choose, and step back only from its top.
            Action::Vertical(way) if has_choices && (way == Way::Forward || self.cursor > 0) => {
                return self.answer(Action::Next(way), words);
            }
            Action::Back => return Request::open(Self::menu(words)),
            Action::Again => return leave(Request::Deliver(Action::Clear)),
            Action::GoHome => return leave(Request::Home),
            Action::Clear => self.transcript = Transcript::new(self.transcript.play().rules()),
            Action::Vertical(Way::Back) => self.transcript.step_back(),
            Action::Vertical(Way::Forward) => self.transcript.step_on(),
            Action::Export => {
                let written = self.transcript.source().export(&self.home);
                self.is_saved = written.is_ok();
                self.remark = Some(Ok(coach::exported(written, words)));
                return None;
            }
            _ => return self.answer(action, words),
        }
        self.follow();
        None
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, env @ &Env { words, .. }: &Env) {
        let frame = Frame::new(area, canvas.theme);
        let cast = cast(&self.transcript, words);
        let seen = self.transcript.in_sight().map(|play| {
            let mut totals = play.totals().to_vec();
            totals.resize(play.seats(), 0);
            (play.state().view(YOU), play.events(YOU), totals, play.state().to_move().is_none())
        });
        let scene = seen.as_ref().map(|(view, events, totals, _)| {
            let mut scene =
                Scene::<G>::new(view, &cast, events, totals.clone(), frame.size, env.general);
            scene.general.card_counter = true;
            scene.is_behind = self.transcript.own_turn().is_none();
            scene
        });
        let targets = canvas.targets.len();
        match (&scene, &seen) {
            (Some(scene), Some((.., true))) => G::Board::draw_result(canvas, frame.felt, scene),
            (Some(scene), _) => self.board.draw(canvas, frame.felt, scene),
            _ => {}
        }
        if self.transcript.own_turn().is_none() {
            canvas.targets.truncate(targets);
        }
        let felt = if scene.is_some() { frame.felt } else { frame.felt.union(frame.side) };
        self.draw_question(canvas, felt, &cast);

        let (more, right) = scene.as_ref().map(G::Board::title).unwrap_or_default();
        let details = Vec::from_iter([say!(words, "analysis-title")].into_iter().chain(more));
        title_bar(canvas, frame.title, &words.game(G::ID), &details, &right);
        scene.iter().for_each(|scene| draw_log::<G>(canvas, frame.side, scene.events, &cast));
        let status = frame.status(canvas);
        self.draw_status(canvas, status, scene.as_ref(), &cast);
    }

    fn game_for_help(&self, _: &Env) -> Option<(GameId, Values)> {
        Some((G::ID, self.transcript.play().rules().changes()))
    }

    fn advance(&mut self, _: &Env) {
        if let Counsel::Thinking(job) = &self.counsel
            && let Some((advice, view)) = job.answer().zip(self.transcript.own_turn())
        {
            self.board.select(advice.best().choice, &view);
            self.counsel = Counsel::Advice(advice);
        }
    }

    /// At this pace every key is taken in order, as if the advice had been there at once.
    fn is_busy(&self, env: &Env) -> bool {
        env.general.pace == Pace::Instant && matches!(self.counsel, Counsel::Thinking(_))
    }
}
