//! What is sent to a guest depends on nothing that they cannot see.

use cardroom::unstable::thirteen::Thirteen;
use cardroom::unstable::{Bots, Doudizhu, GameId, Gin, Hearts, Holdem, Play, Record, seeded_rng};
use serde_json::json;

use crate::host::Host;
use crate::party::{choice, play_of, save};
use crate::support::Home;

const WATCHED: usize = 1;

/// With one of the host's cards exchanged for the last of another place that the guest cannot see.
fn twin(record: &Record, card: usize) -> Option<Record> {
    let other = if record.game == GameId::Gin { "/stock" } else { "/hands/2" };
    let (length, step) = if record.game == GameId::Doudizhu { (1, 1) } else { (2, 3) };
    let [mut own, mut others] = ["/hands/0", other]
        .map(|it| record.deal.pointer(it).unwrap().as_str().unwrap().as_bytes().to_vec());
    let last = others.len() - length;
    own.get_mut(card * step..card * step + length)?.swap_with_slice(&mut others[last..]);
    let mut twin = record.clone();
    twin.deal["hands"][0] = String::from_utf8(own).unwrap().into();
    *twin.deal.pointer_mut(other)? = String::from_utf8(others).unwrap().into();
    Some(twin).filter(|twin| twin != record)
}

/// Both deals, played alike for as long as they can be, short of the move that shows the cards.
fn played_alike<G: Bots>(records: [&Record; 2]) -> [Play<G>; 2] {
    let mut plays = records.map(|record| Play::<G>::replay(record).unwrap());
    loop {
        let seat = plays[0].to_move().unwrap();
        let mut further = plays.clone();
        // A split lies face down, and names every card.
        let moves = [0, usize::from(G::ID == GameId::Thirteen)].map(|it| choice(&plays[it], seat));
        let is_legal = further.iter_mut().zip(moves).all(|(play, made)| play.make(made).is_ok());
        if !is_legal
            || further.iter().any(|it| {
                it.is_over() || it.state().is_decided() || it.to_move() != further[0].to_move()
            })
        {
            return plays;
        }
        plays = further;
    }
}

/// Every byte that the guest is sent while people in all seats play this.
fn sent<G: Bots>(arguments: &str, play: &Play<G>) -> Vec<u8> {
    let home = Home::new();
    drop(Host::open(&home.path(""), arguments));
    let mut saved = save::<G>(&home);
    saved["record"]["deal"] = play.record().deal;
    saved["company"]["names"] = json!(["Hal", "Ann", "Bob", "Cy"][..play.seats()]);
    std::fs::write(home.path(&format!("saves/friends-{}.json", G::ID.key())), saved.to_string())
        .unwrap();

    let mut host = Host::open(&home.path(""), arguments);
    let mut others =
        Vec::from_iter(host.invitations[WATCHED..].iter().map(|it| it.join(None, "C")));
    others.iter_mut().for_each(|other| _ = other.until("everyone is here"));
    let mut guest = host.invitations[0].join(Some((100, 30)), "C");
    guest.next_frame();
    for (at, (deal, made)) in play.positions().zip(play.moves()).enumerate() {
        match deal.to_move().unwrap() {
            0 => drop(host.enter(&format!("{made}\nplayers")).until("Host key")),
            WATCHED => {
                _ = guest
                    .keys("/")
                    .next_frame()
                    .keys(&format!("\x1b[200~{made}\x1b[201~"))
                    .next_frame()
                    .keys("\r")
            }
            seat => _ = others[seat - 2].keys(&format!("{made}\n")),
        }
        let is_at_the_same_time = at == 0 && [GameId::Hearts, GameId::Thirteen].contains(&G::ID);
        if !is_at_the_same_time {
            guest.next_frame();
        }
    }
    guest.keys("q");
    if G::ID == GameId::Doudizhu {
        guest.next_frame().keys("y");
    }
    guest.until("You have left");
    drop(host.enter("quit").child.wait());
    assert_eq!(play_of::<G>(&save::<G>(&home)).moves(), play.moves());
    guest.received
}

fn check<G: Bots>(arguments: &str, rules: G::Rules, least_moves: usize) {
    let record = Play::<G>::start(G::lone_deal(&rules, 0, &mut seeded_rng(2))).unwrap().record();
    let pairs = (0..17)
        .filter_map(|card| twin(&record, card))
        .map(|twin| played_alike::<G>([&record, &twin]));
    let plays = pairs.max_by_key(|plays| plays[0].moves().len()).unwrap();
    assert!(plays[0].moves().len() >= least_moves, "{:?}", plays[0].moves());
    let [first, second] = plays.each_ref().map(|play| sent(arguments, play));
    assert!(first.len() > 5000 && first == second, "{:?}", G::ID);
}

#[test]
fn two_deals_that_differ_only_in_hidden_cards_send_a_guest_the_same_bytes() {
    check::<Gin>("gin", Default::default(), 10);
    check::<Hearts>("hearts --guests 3", Default::default(), 12);
    check::<Thirteen>("thirteen --guests 3", Default::default(), 3);
    check::<Doudizhu>("doudizhu --guests 2", Default::default(), 10);
    let three = cardroom::unstable::holdem::Rules { seats: 3, ..Default::default() };
    check::<Holdem>("holdem --guests 2 --rule seats=3", three, 1);
}
