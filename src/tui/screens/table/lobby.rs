//! Who is at a shared table, and for its host the lines to send them. It is shown until the match
//! starts, and again on request.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::games::Game;
use crate::store::Name;
use crate::table::{Company, Courtesy, Door, OWNER, Scoreboard};
use crate::text::{Cast, Explain, Words, company, padded, say, table};
use crate::tui::canvas::{Canvas, centre, row, width};
use crate::tui::keys::{Action, Binding, Keys, Show};
use crate::tui::widgets::{Typed, Typing};

const WIDTH: u16 = 78;

pub struct Lobby {
    /// The host's.
    door: Option<Box<dyn Door>>,
    /// Among the guests, for the host.
    cursor: usize,
    naming: Option<Typing>,
    /// What is wrong with the last key.
    complaint: Option<String>,
    /// Whether it was asked for during the match.
    pub is_asked_for: bool,
}

impl Lobby {
    pub fn of_host(door: Box<dyn Door>) -> Self {
        Self { door: Some(door), ..Self::of_guest(true) }
    }

    pub fn of_guest(has_name: bool) -> Self {
        let naming = (!has_name).then(Typing::default);
        Self { door: None, cursor: 0, naming, complaint: None, is_asked_for: false }
    }

    pub fn is_hosts(&self) -> bool {
        self.door.is_some()
    }

    pub fn is_shown(&self, company: &Company) -> bool {
        !company.is_started || self.is_asked_for || self.naming.is_some()
    }

    pub fn bindings(&self, company: &Company) -> Vec<Binding> {
        if self.naming.is_some() {
            return Typing::bindings("key-go-on");
        }
        let mut bindings = Vec::new();
        if let Some(door) = &self.door {
            let network = if door.is_local() { "key-open-network" } else { "key-close-network" };
            let enter = match company.people[self.cursor + 1].has_stand_in {
                _ if !company.is_started => "key-start-now",
                true => "key-give-back",
                false => "key-stand-in",
            };
            bindings.extend([
                Binding::new(Keys::Vertical, "key-choose")
                    .when(company.is_started && company.people.len() > 2),
                Binding::new(Keys::Enter, enter),
                Binding::letter('o', Action::Network, network),
            ]);
        }
        bindings.extend([
            Binding::letter('n', Action::Rename, "key-name").shown(Show::Usually),
            Binding::HELP.shown(Show::Usually),
            Binding::new(Keys::Escape, if company.is_started { "key-back" } else { "key-menu" }),
            Binding::QUIT,
        ]);
        bindings
    }

    /// Whether Escape has something to close here.
    pub fn takes_back(&self, company: &Company) -> bool {
        self.naming.is_some() || company.is_started
    }

    pub fn update<G: Game>(
        &mut self,
        action: Action,
        scoreboard: &Scoreboard<G>,
        words: Words,
    ) -> Option<Courtesy> {
        let company = scoreboard.company.as_ref()?;
        self.complaint = None;
        if let Some(typing) = self.naming.take() {
            let own = &company.people[scoreboard.you].name;
            return self.type_name(
                typing,
                action,
                Cast::person_name(own, scoreboard.you, words),
                words,
            );
        }
        match (action, &mut self.door) {
            (Action::Back, _) => self.is_asked_for = false,
            (Action::Rename, _) => self.naming = Some(Typing::default()),
            (Action::Network, Some(door)) => {
                self.complaint = door.toggle_network().err().map(|fault| fault.explain(words))
            }
            (Action::Vertical(way), _) => {
                self.cursor = way.step(self.cursor, company.people.len() - 1)
            }
            (Action::Confirm, Some(_)) if company.is_started => {
                return Some(Courtesy::ToggleStandIn(self.cursor + 1));
            }
            (Action::Confirm, Some(_)) => return Some(Courtesy::Start),
            _ => {}
        }
        None
    }

    /// Whoever types nothing stays what they were called.
    fn type_name(
        &mut self,
        typing: Typing,
        action: Action,
        called: String,
        words: Words,
    ) -> Option<Courtesy> {
        match typing.update(action) {
            Typed::GoesOn(typing) => self.naming = Some(typing),
            Typed::Cancelled if self.is_hosts() => {}
            Typed::Cancelled => return Name::read(&called).map(Courtesy::Rename),
            Typed::Entered(typing) if let Some(name) = Name::read(typing.text()) => {
                return Some(Courtesy::Rename(name));
            }
            Typed::Entered(typing) => {
                self.complaint = Some(company::bad_name(words));
                self.naming = Some(typing);
            }
        }
        None
    }

    pub fn draw<G: Game>(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        scoreboard: &Scoreboard<G>,
        cast: &Cast,
    ) {
        let Some(company) = &scoreboard.company else { return };
        let theme = canvas.theme;
        let words = canvas.words;
        let mut notes = Vec::new();
        match &self.door {
            Some(door) => notes.extend([
                (say!(words, "friends-send"), theme.text),
                (company::reach(door.as_ref(), words), theme.accent),
                (say!(words, "friends-fingerprint", fingerprint = door.fingerprint()), theme.faint),
            ]),
            None => notes.push((say!(words, "friends-trust"), theme.faint)),
        }
        let starts = (!company.is_started).then(|| company::start(scoreboard, words));
        notes.extend(starts.or(company::tally(scoreboard, cast)).map(|it| (it, theme.text)));

        let players = scoreboard.occupants.len() as u16;
        let rest = notes.len() as u16 + 8;
        let step = if area.height >= 2 * players + rest { 2 } else { 1 };
        let list = step * (players - 1) + 1;
        let widest =
            self.door.iter().flat_map(|door| door.invitations()).map(|it| width(&it) + 27).max();
        let title = say!(words, "friends-lobby", game = words.game(G::ID));
        let inside =
            canvas.panel(centre(area, widest.unwrap_or(0).max(WIDTH), list + rest), &title);
        for (player, y) in (0..scoreboard.occupants.len()).zip((1..).step_by(step.into())) {
            self.draw_player(canvas, row(inside, y), player, scoreboard, cast);
        }
        canvas
            .line(row(inside, list + 2), Line::styled("─".repeat(inside.width.into()), theme.rule));
        for ((note, style), y) in notes.into_iter().zip(list + 3..) {
            canvas.line(row(inside, y), Line::styled(note, style));
        }

        let foot = Rect { y: inside.bottom() - 2, height: 2, ..inside };
        let mut room = foot;
        if let Some(typing) = &self.naming {
            let asked =
                canvas.line(foot, Line::styled(say!(words, "friends-ask-name"), theme.accent));
            let indent = asked.width + 1;
            typing.draw(canvas, Rect { x: foot.x + indent, width: foot.width - indent, ..foot });
            room = row(foot, 1);
        }
        canvas.paragraph(room, self.complaint.as_deref().unwrap_or_default(), theme.bad);
    }

    fn draw_player<G: Game>(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        player: usize,
        scoreboard: &Scoreboard<G>,
        cast: &Cast,
    ) {
        let Some(company) = &scoreboard.company else { return };
        let theme = canvas.theme;
        let words = canvas.words;
        let person = company.people.get(player);
        let is_chosen = self.is_hosts() && company.is_started && player == self.cursor + 1;
        let name = person.map_or_else(
            || cast.players[player].clone(),
            |it| Cast::person_name(&it.name, player, words),
        );
        let (state, style) = match person {
            Some(_) if player == scoreboard.you => (say!(words, "you-object"), theme.good),
            Some(it) if it.is_here && !it.has_stand_in => {
                (company::presence(player, it, words), theme.good)
            }
            Some(it) => (company::presence(player, it, words), theme.faint),
            None => {
                let level = table::opposition(&[company.level], words);
                (say!(words, "friends-bot", level), theme.faint)
            }
        };
        let invitation = self
            .door
            .as_ref()
            .filter(|_| player != OWNER)
            .and_then(|door| door.invitations().get(player - 1).cloned());
        let line = vec![
            Span::styled(if is_chosen { "▸ " } else { "  " }, theme.accent),
            Span::styled(
                padded(&name, Name::WIDEST + 2),
                if person.is_some() { theme.strong } else { theme.faint },
            ),
            Span::styled(padded(&state, 11), style),
            Span::styled(invitation.unwrap_or_default(), theme.strong),
        ];
        canvas.line(area, line);
    }
}
