//! A hand in the text of PokerStars, which GGPoker writes too.

use super::amount::read_amount;
use super::hand::{Action, Hand, Player, Skip, hero};
use super::header;
use crate::cards::{Card, read_cards};
use crate::games::Seat;
use crate::games::holdem::Chips;
use crate::poker::equity::BOARD;

/// Somebody at the table, who may be sitting out.
struct Seated<'a> {
    number: usize,
    name: &'a str,
    player: Player,
    is_dealt_in: bool,
}

struct Parser<'a> {
    hand: Hand,
    seated: Vec<Seated<'a>>,
    button: Option<usize>,
    /// Those whose cards are shown as they are dealt.
    heroes: Vec<Seat>,
    /// A small blind that comes after either is one that was missed.
    has_blind: bool,
    is_in_summary: bool,
}

fn amount(text: &str) -> Result<Chips, Skip> {
    let text = text.split(" and ").next().unwrap_or_default();
    read_amount(text).ok_or(Skip::Unreadable)
}

/// All that stand in square brackets.
fn cards(text: &str) -> Result<Vec<Card>, Skip> {
    let groups = text.split('[').skip(1).map(|rest| read_cards(rest.split_once(']')?.0).ok());
    Ok(groups.collect::<Option<Vec<_>>>().ok_or(Skip::Unreadable)?.concat())
}

impl<'a> Parser<'a> {
    /// Whose name begins a text, and what follows it. Names may hold anything, so the longest wins.
    fn named<'t>(&self, text: &'t str, then: &str) -> Option<(Seat, &'t str)> {
        let rest = |(seat, it): (Seat, &Seated<'_>)| {
            Some((seat, text.strip_prefix(it.name)?.strip_prefix(then)?))
        };
        self.seated.iter().enumerate().filter_map(rest).min_by_key(|found| found.1.len())
    }

    fn show(&mut self, seat: Seat, text: &str) -> Result<(), Skip> {
        let first_group = text.split_inclusive(']').next().unwrap_or_default();
        match (&cards(first_group)?[..], &mut self.seated[seat].player.cards) {
            (&[a, b], Some(known)) if *known != [a, b] && *known != [b, a] => {
                return Err(Skip::Illegal);
            }
            (&[a, b], known) => _ = known.get_or_insert([a, b]),
            ([] | [_], _) => {}
            _ => return Err(Skip::Illegal),
        }
        Ok(())
    }

    fn post(&mut self, seat: Seat, text: &str) -> Result<(), Skip> {
        let cents = amount(text)?;
        let big_blind = self.hand.stakes[1];
        let player = &mut self.seated[seat].player;
        match () {
            () if text.contains("ante") => player.ante = cents,
            () if text.starts_with("small & big") => {
                player.blind = cents.min(big_blind);
                player.dead = cents - player.blind;
            }
            () if text.starts_with("small") && !self.has_blind => player.blind = cents,
            // One that a player missed, and makes up on coming back.
            () if ["small", "missed", "dead"].iter().any(|it| text.starts_with(it)) => {
                player.dead = cents
            }
            // A big blind that is all in for less is still the last to act.
            () if text.starts_with("big") && cents + player.ante == player.stack => {
                player.blind = cents.max(big_blind)
            }
            () if text.starts_with("big") || text.starts_with("straddle") => player.blind = cents,
            () => return Err(Skip::Unreadable),
        }
        self.has_blind |= player.blind > 0;
        Ok(())
    }

    fn act(&mut self, seat: Seat, text: &str) -> Result<(), Skip> {
        let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
        match verb {
            "posts" => self.post(seat, rest)?,
            "straddle" => self.post(seat, text)?,
            "shows" => return self.show(seat, rest),
            "folds" => {
                self.show(seat, rest)?;
                self.hand.actions.push((seat, Action::Fold));
            }
            "checks" => self.hand.actions.push((seat, Action::Stay(Some(0)))),
            "calls" => self.hand.actions.push((seat, Action::Stay(Some(amount(rest)?)))),
            "bets" => self.hand.actions.push((seat, Action::Bet(amount(rest)?))),
            "raises" => {
                let total = amount(rest.split_once(" to ").ok_or(Skip::Unreadable)?.1)?;
                self.hand.actions.push((seat, Action::RaiseTo(total)));
            }
            _ => return Ok(()),
        }
        self.seated[seat].is_dealt_in = true;
        Ok(())
    }

    /// "Seat 3: NAME ($5 in chips)", or in the summary "Seat 3: NAME mucked [7h 2d]".
    fn seat(&mut self, number: &str, rest: &'a str) -> Result<(), Skip> {
        let number = number.parse().map_err(|_| Skip::Unreadable)?;
        if self.is_in_summary {
            let seat = self.seated.iter().position(|it| it.number == number);
            let after = seat.and_then(|seat| rest.strip_prefix(self.seated[seat].name));
            return seat.zip(after).map_or(Ok(()), |(seat, after)| self.show(seat, after));
        }
        let parts = rest.rsplit_once(" in chips").and_then(|it| it.0.rsplit_once(" ("));
        let (name, stack) = parts.ok_or(Skip::Unreadable)?;
        if self.seated.iter().any(|it| it.name == name || it.number >= number) {
            return Err(Skip::Unreadable);
        }
        let stack = amount(stack)?.min(self.hand.cap.unwrap_or(Chips::MAX));
        let player = Player { stack, ..Player::default() };
        self.seated.push(Seated { number, name, player, is_dealt_in: false });
        Ok(())
    }

    /// "FLOP *** [2c 7d Jh]", or "SECOND RIVER *** [2c 7d Jh 4s] [9c]".
    fn street(&mut self, title: &str) -> Result<(), Skip> {
        self.is_in_summary |= title.starts_with("SUMMARY");
        match cards(title)? {
            _ if title.starts_with("THIRD") => return Err(Skip::ThreeRunOuts),
            board if board.is_empty() => {}
            board if board.len() > BOARD => return Err(Skip::Illegal),
            board => self.hand.boards[usize::from(title.starts_with("SECOND"))] = board,
        }
        Ok(())
    }

    fn line(&mut self, line: &'a str) -> Result<(), Skip> {
        if let Some((seat, rest)) = self.named(line, ": ").filter(|_| !self.is_in_summary) {
            return self.act(seat, rest);
        }
        if let Some((number, rest)) = line.strip_prefix("Seat ").and_then(|it| it.split_once(": "))
        {
            return self.seat(number, rest);
        }
        if let Some(title) = line.strip_prefix("*** ") {
            return self.street(title);
        }
        if let Some((seat, rest)) =
            line.strip_prefix("Dealt to ").and_then(|it| self.named(it, " ["))
        {
            self.heroes.push(seat);
            return self.show(seat, &format!("[{rest}"));
        }
        match line.split_once(' ') {
            Some(("Total", rest)) if self.is_in_summary => {
                let pot =
                    rest.trim_start_matches("pot ").split(['|', 'M']).next().unwrap_or_default();
                self.hand.pot = Some(amount(pot)?);
            }
            Some(("Cash", rest)) if rest.starts_with("Drop to Pot") => {
                self.hand.bonus = amount(rest)?
            }
            Some(("Hand", "cancelled")) => return Err(Skip::Cancelled),
            _ if let Some((before, _)) =
                line.split_once(" is the button").filter(|_| self.seated.is_empty()) =>
            {
                self.button = before.rsplit_once('#').and_then(|it| it.1.parse().ok());
            }
            _ => {}
        }
        Ok(())
    }

    /// Leaves out those who sat out.
    fn finish(mut self, player: Option<&str>) -> Result<Hand, Skip> {
        if self.hand.pot.is_none() {
            return Err(Skip::CutShort);
        }
        let button = self.button.ok_or(Skip::Unreadable)?;
        let dealt =
            Vec::from_iter((0..self.seated.len()).filter(|&it| self.seated[it].is_dealt_in));
        let place = |seat: Seat| dealt.iter().position(|&it| it == seat);
        let is_called =
            |name: &str| self.seated.iter().position(|it| it.name.eq_ignore_ascii_case(name));
        self.hand.hero = hero(player, &self.heroes, is_called).and_then(place);
        // A button on an empty seat leaves the last word to the seat before it.
        let last = dealt.iter().rposition(|&it| self.seated[it].number <= button);
        self.hand.button = last.unwrap_or(dealt.len().saturating_sub(1));
        self.hand.actions.iter_mut().for_each(|it| it.0 = place(it.0).unwrap_or_default());
        self.hand.players =
            self.seated.into_iter().filter(|it| it.is_dealt_in).map(|it| it.player).collect();
        Ok(self.hand)
    }
}

/// From its header to its last line. The hero is the `player` who is named, or else whose cards were dealt face up.
pub fn read(text: &str, player: Option<&str>) -> Result<Hand, Skip> {
    let mut lines = text.lines();
    let hand = header::read(lines.next().unwrap_or_default())?;
    let mut parser = Parser {
        hand,
        seated: Vec::new(),
        button: None,
        heroes: Vec::new(),
        has_blind: false,
        is_in_summary: false,
    };
    lines.try_for_each(|line| parser.line(line))?;
    parser.finish(player)
}
