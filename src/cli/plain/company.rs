//! A shared table in lines of text, for its host and for a guest who has no terminal.

use std::io::{self, BufRead, BufReader};
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use super::console::{Console, Print, standard_output};
use super::seat::{LineSeat, front_end};
use super::table::TableTalk;
use super::typed::Keyword;
use super::{begin_with, settle, spellings};
use crate::cards::tidy;
use crate::cli::context::Context;
use crate::cli::failure::Failure;
use crate::cli::output::warn_of;
use crate::names::choices;
use crate::store::{General, Home, Name};
use crate::table::{
    Command, Companion, Company, Courtesy, Door, Hosting, OpenDoor, Phrase, Seats, TableRequest,
    ToMove, open_shared,
};
use crate::text::{Cast, Explain, Lang, Narrator, Words, company, say};

choices! {
    pub enum TableWord {
        #[default] Say = "say", Players = "players", Name = "name", Start = "start", Open = "open", Bot = "bot",
    }
}

impl TableWord {
    /// With what follows it, as it was typed.
    fn read(line: &str) -> Option<(Self, &str)> {
        let line = line.trim();
        let end = line.find(|it: char| it.is_whitespace() || it.is_numeric()).unwrap_or(line.len());
        let word = Self::ALL.iter().find(|it| spellings(it.key()).contains(&tidy(&line[..end])))?;
        Some((*word, line[end..].trim()))
    }
}

/// Empty for a guest. A signal takes it, so that the guests get their terminals back.
type SharedDoor = Arc<Mutex<Option<Box<dyn Door>>>>;

pub fn host<G: Narrator>(
    request: &TableRequest,
    open_door: OpenDoor,
    context: &Context,
) -> Result<(), Failure> {
    let Context { home, settings, .. } = context;
    let kept = SharedDoor::default();
    let on_signal = kept.clone();
    let words = begin_with(context, move || close(&on_signal))?;
    let (front_end, woken) = front_end(&settings.general());
    let wake = front_end.wake.clone();
    let opened = open_shared::<G>(request, settings, home, open_door, front_end, Instant::now());
    let Hosting { door, handle, troubles } =
        opened.map_err(|fault| Failure::Failed(fault.explain(words)))?;
    warn_of(&troubles, words);
    // A line that is sent to a friend must outlast a crash.
    settle(home, words);
    kept.lock().into_iter().zip([door]).for_each(|(mut kept, door)| *kept = Some(door));

    let console = Console::listening(BufReader::new(io::stdin()), standard_output(), wake, words);
    let talk =
        TableTalk::new(LineSeat::new(handle, woken), console, home, settings.general(), words);
    let mut shared = SharedTalk { talk, door: kept };
    let done = shared.invite().and_then(|()| shared.run());
    close(&shared.door);
    Ok(done?)
}

fn close(door: &SharedDoor) {
    drop(door.lock().map(|mut door| door.take()));
}

pub fn join<G: Narrator>(
    seats: &Seats,
    player: usize,
    lang: Lang,
    input: impl BufRead + Send + 'static,
    print: Print,
) -> io::Result<()> {
    let words = Words::new(lang).spoken();
    let general = General::default();
    let (front_end, woken) = front_end(&general);
    let console = Console::listening(input, print, front_end.wake.clone(), words);
    let Some(handle) = seats.take::<G>(player, front_end, Instant::now()) else { return Ok(()) };
    let talk =
        TableTalk::new(LineSeat::new(handle, woken), console, &Home::nowhere(), general, words);
    let mut shared = SharedTalk { talk, door: SharedDoor::default() };
    shared.print([
        say!(words, "friends-lobby", game = words.game(G::ID)),
        say!(words, "friends-trust"),
    ])?;
    if shared.own().name.text().is_none() && shared.ask_name()?.is_break() {
        return Ok(());
    }
    shared.run()
}

struct SharedTalk<G: Narrator> {
    talk: TableTalk<G>,
    door: SharedDoor,
}

impl<G: Narrator> SharedTalk<G> {
    fn company(&self) -> &Company {
        self.talk.scoreboard().company.as_ref().expect("the table is shared")
    }

    fn own(&self) -> &Companion {
        &self.company().people[self.talk.scoreboard().you]
    }

    fn print(&self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        self.talk.console.print(lines)
    }

    fn with_door<T>(&self, act: impl FnOnce(&mut dyn Door) -> T) -> Option<T> {
        Some(act(self.door.lock().ok()?.as_mut()?.as_mut()))
    }

    /// Each line stands alone, to be copied whole.
    fn invite(&self) -> io::Result<()> {
        let words = self.talk.words;
        let lines = self.with_door(|door| {
            let mut lines = vec![say!(words, "friends-send")];
            lines.extend(door.invitations());
            lines.push(say!(words, "friends-fingerprint", fingerprint = door.fingerprint()));
            let open = door.is_local().then(|| say!(words, "friends-plain-open"));
            lines.push(words.sentences([company::reach(door, words)].into_iter().chain(open)));
            lines
        });
        self.print(lines.unwrap_or_default())
    }

    fn ask_name(&mut self) -> io::Result<ControlFlow<()>> {
        let words = self.talk.words;
        let called = Cast::person_name(&Name::default(), self.talk.scoreboard().you, words);
        loop {
            self.print([say!(words, "friends-ask-name")])?;
            let Some(line) = self.talk.console.read_line()? else {
                return Ok(ControlFlow::Break(()));
            };
            match Name::read(if line.trim().is_empty() { &called } else { &line }) {
                Some(name) => break self.talk.seat.send(Command::Company(Courtesy::Rename(name))),
                None => self.print([company::bad_name(words)])?,
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn run(&mut self) -> io::Result<()> {
        let words = self.talk.words;
        if self.company().is_started {
            self.talk.introduce(true)?;
            self.talk.prompt()?;
        } else {
            let start = self.with_door(|_| say!(words, "friends-plain-start"));
            self.print([words.sentences(
                [company::start(self.talk.scoreboard(), words)].into_iter().chain(start),
            )])?;
        }
        loop {
            self.talk.catch_up()?;
            warn_of(&self.talk.home.write_faults(), words);
            match self.talk.console.poll().transpose()? {
                None => self.talk.seat.wait(),
                Some(Some(line)) if self.obey(&line)?.is_continue() => {}
                Some(_) => return Ok(()),
            }
        }
    }

    fn obey(&mut self, line: &str) -> io::Result<ControlFlow<()>> {
        use Keyword::{Advice, Chart, Help, Lesson, Quit, Resign, Rules, Working};
        let words = self.talk.words;
        let is_host = self.with_door(|_| ()).is_some();
        let is_blank = tidy(line).is_empty();
        let keyword = Keyword::read::<G>(line, &self.talk.seat.seen().view);
        let is_running = self.company().is_started && !self.talk.scoreboard().is_out();
        match keyword {
            _ if let Some((word, rest)) = TableWord::read(line) => self.attend(word, rest)?,
            Some(Help) => {
                let of_host = is_host.then(|| say!(words, "friends-plain-host-help"));
                self.print([say!(words, "friends-plain-help")].into_iter().chain(of_host))?
            }
            Some(Advice | Chart | Working | Lesson) => {
                self.print([say!(words, "refused-among-friends")])?
            }
            Some(Resign) if !is_host => self.print([say!(words, "refused-only-the-host")])?,
            Some(Quit | Rules) => return self.talk.obey(line),
            _ if !self.company().is_started => self.print([say!(words, "refused-not-started")])?,
            None if self.own().has_stand_in && self.talk.seat.seen().is_done() => {
                self.talk.seat.send(Command::Company(Courtesy::SitIn));
                self.talk.command(Command::NextDeal)?
            }
            None if self.own().has_stand_in => self.courtesy(Courtesy::SitIn)?,
            Some(Keyword::Hand | Keyword::Table) if !is_running => self.talk.prompt()?,
            None if is_blank && self.talk.seat.seen().to_move != ToMove::You => {
                self.talk.command(Command::NextDeal)?;
                if self.own().is_ready {
                    self.talk.prompt()?
                }
            }
            _ => return self.talk.obey(line),
        }
        Ok(ControlFlow::Continue(()))
    }

    fn courtesy(&mut self, courtesy: Courtesy) -> io::Result<()> {
        self.talk.command(Command::Company(courtesy))
    }

    fn list_players(&self) -> io::Result<()> {
        let words = self.talk.words;
        self.print(self.company().people.iter().enumerate().map(|(player, person)| {
            let who = Cast::person_name(&person.name, player, words);
            let presence = company::presence(player, person, words);
            say!(words, "friends-plain-player", number = player + 1, who, presence)
        }))
    }

    fn attend(&mut self, word: TableWord, rest: &str) -> io::Result<()> {
        let words = self.talk.words;
        let index = tidy(rest).parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        match word {
            TableWord::Say => match index.and_then(|index| Phrase::ALL.get(index)) {
                Some(&phrase) => self.courtesy(Courtesy::Say(phrase)),
                None => self.print(Phrase::ALL.iter().zip(1..).map(|(&phrase, number)| {
                    say!(
                        words,
                        "friends-plain-phrase",
                        number,
                        phrase = company::phrase(phrase, words)
                    )
                })),
            },
            TableWord::Players => {
                self.list_players()?;
                self.print(company::tally(self.talk.scoreboard(), &self.talk.cast()))?;
                self.invite()
            }
            TableWord::Name => match Name::read(rest) {
                Some(name) => {
                    self.courtesy(Courtesy::Rename(name))?;
                    self.list_players()
                }
                None => self.print([company::bad_name(words)]),
            },
            TableWord::Start => self.courtesy(Courtesy::Start),
            TableWord::Bot => match index.filter(|&it| it < self.company().people.len()) {
                Some(player) => self.courtesy(Courtesy::ToggleStandIn(player)),
                None => self.print([say!(words, "friends-plain-which")]),
            },
            TableWord::Open => match self.with_door(|door| door.toggle_network()) {
                Some(Ok(())) => self.invite(),
                Some(Err(fault)) => self.print([fault.explain(words)]),
                None => self.print([say!(words, "refused-only-the-host")]),
            },
        }
    }
}
