//! A table for friends: the real binary hosts it on loopback, and clients in this process join.

mod guest;
mod host;
mod party;
mod secrecy;
#[path = "../support/mod.rs"]
mod support;

use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Command, Stdio};

use cardroom::unstable::thirteen::Thirteen;
use cardroom::unstable::{Bots, Doudizhu, Gin, Hearts, Holdem};
use russh::ChannelMsg;

use self::guest::{Invitation, PATIENCE, wait_for};
use self::host::Host;
use self::party::{Party, is_saved, save};
use self::support::Home;

const SMALL: Option<(u32, u32)> = Some((80, 24));

/// With a guest at the screens for each name.
fn sit_down<'a>(home: &'a Home, arguments: &str, names: &[&str]) -> Party<'a> {
    let host = Host::open(&home.path(""), arguments);
    let join = |(invitation, name): (&Invitation, &&str)| invitation.join(SMALL, "C").named(name);
    Party { home, guests: host.invitations.iter().zip(names).map(join).collect(), host }
}

#[test]
fn two_guests_and_a_bot_play_a_match_of_hearts_and_each_can_review_it() {
    let home = Home::new();
    let mut party = sit_down(&home, "hearts --guests 2 --name Hal", &["Ann"]);
    party.guests[0].until("everyone is here");
    party.guests.push(party.host.invitations[1].join(Some((140, 40)), "zh_CN.UTF-8").named("小明"));
    party.host.until("Hearts with Ann, 小明, Pip");
    party.guests[1].until("红心大战 · ").until("Hal");
    party.finish_match::<Hearts>();

    let [ann, ming] = &mut party.guests[..] else { panic!() };
    ann.until("r review").keys("r").until("Summary");
    assert!(!ann.text().contains("export"));
    let is_coloured = String::from_utf8_lossy(&ann.received).contains("48;5;");
    assert!(is_coloured, "the host's NO_COLOR is not the guest's");
    ming.keys("t").until("打得好").keys("j\r");
    assert!(party.host.until("小明: Well played!").contains("Matches won: "));

    assert!(party.host.enter("quit").child.wait().unwrap().success());
    let screen = ming.until("房主解散了牌桌").parser.as_ref().unwrap().screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    let figures = home.stats("hearts");
    assert_eq!([&figures["groups"]["friends"]["matches"], &figures["matches"]], [1, 0]);
}

#[test]
fn a_deal_of_each_other_game_is_played_at_the_screens_and_in_line_mode() {
    fn check<G: Bots>(has_third: bool) {
        let home = Home::new();
        let arguments = format!("{} --guests {}", G::ID.key(), 1 + usize::from(has_third));
        let mut party = sit_down(&home, &arguments, &["Ann"]);
        party
            .guests
            .extend(party.host.invitations.get(1).map(|it| it.join(None, "C").named("Bob")));
        party.host.until("Type help");
        party.finish_deal::<G>();
        party.guests[0].until("r review");
        party.guests[1..].iter_mut().for_each(|bob| _ = bob.keys("review\n").until("from seat 3"));
    }
    check::<Gin>(false);
    check::<Thirteen>(true);
    check::<Doudizhu>(true);
    check::<Holdem>(true);
}

#[test]
fn only_a_seats_code_gets_in_and_it_gets_nothing_but_the_table() {
    let home = Home::new();
    let config = std::fs::read(home.path("config.toml")).unwrap();
    let mut party = sit_down(&home, "thirteen", &["\x1b[200~\x1b[2JAnn\x1b[201~\r\x15Ann"]);
    party.host.until("Ann is here");
    let right = party.host.invitations[0].clone();
    std::thread::scope(|scope| {
        for code in ["root", "", &right.code[1..]] {
            scope.spawn(|| {
                assert!(Invitation { code: code.into(), ..right.clone() }.log_in(1 << 16).is_none())
            });
        }
    });

    for is_sftp in [false, true] {
        let session = right.log_in(1 << 16).unwrap();
        wait_for(async {
            let port = right.port.into();
            assert!(
                session.channel_open_direct_tcpip("127.0.0.1", port, "127.0.0.1", 1).await.is_err()
            );
            assert!(session.tcpip_forward("127.0.0.1", 0).await.is_err());
            let mut channel = session.channel_open_session().await.unwrap();
            let asked = match is_sftp {
                true => channel.request_subsystem(true, "sftp").await,
                false => channel.exec(true, "true").await,
            };
            assert!(asked.is_ok() && matches!(channel.wait().await, Some(ChannelMsg::Failure)));
            assert!(session.channel_open_session().await.is_err());
        });
    }

    let ann = &mut party.guests[0];
    ann.until("Friends")
        .keys("\x1b")
        .until("Settings")
        .keys("jjjjj\r")
        .until("Language")
        .keys("ll")
        .until("语言");
    assert_eq!(std::fs::read(home.path("config.toml")).unwrap(), config);
    ann.keys("\x03").until("You have left");
    party.guests[0] = right.join(SMALL, "C");
    party.guests[0].until("十三水");
    party.finish_deal::<Thirteen>();
}

#[test]
fn the_others_play_on_past_a_deaf_guest_a_flood_a_huge_window_and_a_crowd_at_the_door() {
    let home = Home::new();
    let mut party = sit_down(&home, "holdem --guests 4", &[]);
    let [ann, deaf, noisy, huge] = <[_; 4]>::try_from(party.host.invitations.clone()).unwrap();
    let crowd = Vec::from_iter(
        (0..200).map(|_| TcpStream::connect((Ipv4Addr::LOCALHOST, ann.port)).unwrap()),
    );

    party.guests.push(ann.join(SMALL, "C").named("Ann"));
    let (deaf, _unread) = deaf.join_unread(SMALL, "C", 1 << 12);
    let mut deaf = deaf.named("Deaf");
    deaf.keys(&"?\x1b\x1b".repeat(100));
    let mut noisy = noisy.join(SMALL, "C").named("Noisy");
    noisy.until("everyone is here").keys(&"\x1b[C".repeat(10_000)).until("KiB of input");
    let mut huge = huge.join(Some((u32::MAX, u32::MAX)), "C").named("Huge");
    // A window too small to play in takes no keys, so the name must be in before it shrinks.
    party.host.until("Huge is here");
    huge.until("everyone is here").keys("\x1b");
    wait_for(huge.writing.window_change(1, 1, 0, 0)).unwrap();

    party.host.enter("start\nbot 3\nbot 5").until("A bot plays for Huge");
    party.finish_deal::<Holdem>();
    party.guests[0].until("r review");
    assert!(party.host.peak_megabytes() < Some(128));
    drop(crowd);
}

#[test]
fn a_guest_whose_line_drops_in_mid_move_has_their_seat_back_as_it_stands() {
    let home = Home::new();
    let mut party = sit_down(&home, "thirteen", &["Ann"]);
    let invitation = party.host.invitations[0].clone();
    let before = party.guests[0].until("Friends").text();
    party.guests[0].keys("/As K").until("As K");
    party.guests.remove(0).hang_up();
    party.host.until("Ann has gone");

    let mut again = invitation.join(SMALL, "C");
    assert_eq!(again.until("Friends").text(), before);
    party.guests.push(invitation.join(None, "C"));
    again.until("from another window");
    party.finish_deal::<Thirteen>();
}

#[test]
fn after_kill_9_the_same_lines_lead_to_the_same_deal_with_every_move_made() {
    let home = Home::new();
    let mut party = sit_down(&home, "hearts", &["Ann"]);
    party.guests[0].until("Friends").keys(" l l \r");
    assert!(is_saved::<Hearts>(&home, PATIENCE, |it| it["company"]["early"][0][0] == 1));
    let before =
        (party.host.invitations.clone(), party.host.fingerprint.clone(), save::<Hearts>(&home));
    drop(party);

    let mut party = sit_down(&home, "hearts", &[]);
    assert_eq!(
        (party.host.invitations.clone(), party.host.fingerprint.clone(), save::<Hearts>(&home)),
        before
    );
    party.guests.push(party.host.invitations[0].join(SMALL, "C"));
    party.guests[0].until("Waiting for Host.");
    party.finish_deal::<Hearts>();
    assert_eq!(save::<Hearts>(&home)["record"]["moves"][1], before.2["company"]["early"][0][1]);

    #[cfg(unix)]
    for secret in ["host_key", "saves/friends-hearts.json"] {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(std::fs::metadata(home.path(secret)).unwrap().permissions().mode() & 0o077, 0);
    }
}

#[test]
fn a_guest_who_names_no_language_gets_the_hosts() {
    let home = Home::new();
    let arguments = "host hearts --plain --guests 2 --lang zh --listen 127.0.0.1:0";
    let mut host = Command::new(env!("CARGO_BIN_EXE_cardroom"))
        .args(arguments.split(' '))
        .env("CARDROOM_HOME", home.path(""))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(host.stdout.take().unwrap()).lines();
    for (locale, question) in [("C.UTF-8", "称呼"), ("en_GB.UTF-8", "name")] {
        let invitation = lines.find_map(|line| Invitation::read(&line.unwrap())).unwrap();
        invitation.join(None, locale).until(question);
    }
    host.kill().and_then(|()| host.wait()).unwrap();
}

#[test]
fn a_table_that_cannot_be_had_is_refused_by_name() {
    let home = Home::new();
    let taken = std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    for (arguments, cause) in [
        ("gin --guests 2", "room for 1 guest at most"),
        ("gin --seed 1", "--seed"),
        ("gin --name Alexandra", "up to 8 letters"),
        (&format!("gin --listen {}", taken.local_addr().unwrap()), "another program has that port"),
    ] {
        let output = home.command(&format!("host --plain {arguments}")).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains(cause), "{said}");
    }
    assert!(!home.path("saves/friends-gin.json").exists());
}
