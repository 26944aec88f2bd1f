use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::narrator::read_move;
use super::*;
use crate::bots::training::RECIPES;
use crate::bots::{Bots, Concept, Level, SearchContext};
use crate::cards::{card, cards};
use crate::games::gin::{self, Gin};
use crate::games::hearts::{self, Hearts};
use crate::games::options::Domain;
use crate::games::{Game, GameId, with_game};
use crate::store::Section;

/// Each entry of a language with its text.
fn entries(lang: Lang) -> BTreeMap<&'static str, String> {
    let mut entries = BTreeMap::new();
    let mut key = "";
    for line in lang.sources().flat_map(str::lines).filter(|line| !line.starts_with('#')) {
        if line.starts_with(|first: char| first.is_ascii_lowercase()) {
            key = line.split_once(" =").unwrap().0;
        }
        entries
            .entry(key)
            .or_insert_with(String::new)
            .push_str(line.strip_prefix(key).unwrap_or(line));
    }
    entries.remove("");
    entries
}

#[test]
fn both_languages_have_every_text_with_the_same_arguments() {
    let arguments = |lang| {
        let named = |text: String| {
            text.split('$')
                .skip(1)
                .map(|rest| rest.split([' ', '}']).next().unwrap().to_owned())
                .collect::<BTreeSet<_>>()
        };
        entries(lang).into_iter().map(|(key, text)| (key, named(text))).collect::<Vec<_>>()
    };
    let english = arguments(Lang::English);
    let chinese = arguments(Lang::Chinese);
    let unmatched: Vec<_> = english
        .iter()
        .filter(|entry| !chinese.contains(entry))
        .chain(chinese.iter().filter(|entry| !english.contains(entry)))
        .collect();
    assert!(unmatched.is_empty(), "{unmatched:?}");
}

#[test]
fn every_key_that_the_code_names_is_in_the_catalogues() {
    let known = entries(Lang::English);
    let families: BTreeSet<_> =
        known.keys().filter_map(|key| Some(key.split_once('-')?.0)).collect();
    let code = crate::testing::files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let is_key = |text: &&str| {
        text.bytes().all(|byte| byte.is_ascii_lowercase() || b"-_".contains(&byte))
            && text.split_once('-').is_some_and(|(family, _)| families.contains(family))
    };
    let is_asset = |name: &str| RECIPES.iter().any(|recipe| recipe.name == name);
    let missing: Vec<_> = code
        .split('"')
        .filter(is_key)
        .filter(|key| !known.contains_key(key) && !is_asset(key))
        .collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn every_value_of_every_option_has_a_name_and_help_that_fits() {
    for (section, words) in
        Section::all().flat_map(|section| Lang::ALL.map(|lang| (section, Words::new(lang))))
    {
        for &spec in section.specs() {
            let values = match spec.domain {
                Domain::Flag => vec![true.into(), false.into()],
                Domain::Number { most, .. } => vec![most.into()],
                Domain::Name => crate::store::BUILT_IN.iter().map(|it| it.0.into()).collect(),
                Domain::Choice(keys) => keys.iter().map(|&key| key.into()).collect(),
            };
            for value in values {
                assert!(width(&options::value(section, spec, &value, words)) <= 18, "{spec:?}");
                assert!(
                    wrap(&options::help(section, spec, &value, words), 62).len() <= 2,
                    "{spec:?}"
                );
            }
        }
    }
}

#[test]
fn the_help_of_an_option_knows_what_zero_means() {
    let section = Section::Game(GameId::Doudizhu);
    let cap = crate::games::options::Spec::find(section.specs(), "cap").unwrap();
    let help = |value: i32| options::help(section, cap, &value.into(), Words::new(Lang::English));
    assert!(help(0).contains("no limit") && help(1024).contains("stops at 1024."));
}

fn has_english(text: &str) -> bool {
    text.as_bytes().windows(3).any(|run| run.iter().all(u8::is_ascii_lowercase))
}

#[test]
fn every_concept_has_a_name_a_sentence_and_a_lesson() {
    fn keys<G: Bots>() -> Vec<String> {
        let parts = |&concept: &G::Concept| {
            let parts = ["leak", "fact", "lesson"]
                .into_iter()
                .chain(concept.is_a_price().then_some("price"));
            parts.map(move |part| format!("{}-{part}-{}", G::ID.key(), concept.key()))
        };
        let outcomes = G::OUTCOMES.iter().map(|it| format!("{}-outcome-{it}", G::ID.key()));
        G::Concept::EACH.iter().flat_map(parts).chain(outcomes).collect()
    }
    let known = entries(Lang::English);
    let mut wanted =
        Vec::from_iter(GameId::ALL.iter().flat_map(|&game| with_game!(game, G => keys::<G>())));
    wanted.retain(|key| !known.contains_key(key.as_str()));
    assert_eq!(wanted, [""; 0]);
}

#[test]
fn the_coachs_working_can_be_told_in_both_languages() {
    for &game in GameId::ALL {
        with_game!(game, G => {
            let play = crate::testing::played::<G>(Level::Easy, 4);
            for decision in crate::coach::Decision::all_of(0, &play).iter().step_by(4) {
                let advice = crate::coach::advise::<G>(&decision.view, Default::default());
                for lang in Lang::ALL {
                    let cast = Cast::numbered(G::players(&Default::default()), Words::new(lang));
                    let told = working::told(&advice, &decision.view, &cast).join("\n");
                    assert_eq!(has_english(&told), lang == Lang::English, "{told}");
                }
            }
        });
    }
}

#[test]
fn chinese_keeps_a_space_only_beside_a_card_or_a_number() {
    assert_eq!(
        layout::closed_up("摸牌 有 20% 喂给 老魏 （拿过 7♣ ）"),
        "摸牌有 20% 喂给老魏（拿过 7♣）"
    );
}

#[test]
fn all_that_happens_in_a_deal_can_be_told_and_chinese_has_no_english_words() {
    for (&game, seed) in GameId::ALL.iter().flat_map(|game| (0..2).map(move |seed| (game, seed))) {
        with_game!(game, G => {
            let rules = Default::default();
            let mut deal = G::start(&G::lone_deal(&rules, 0, &mut crate::cards::seeded_rng(seed))).unwrap();
            while let Some(seat) = deal.to_move() {
                let view = deal.view(seat);
                let analysis = G::decide(&view, Level::Hard, &SearchContext::seeded(seed));
                let events = deal.play(analysis.best().choice).unwrap();
                for lang in Lang::ALL {
                    let cast = Cast::numbered(G::players(&rules), Words::new(lang).spoken());
                    let told = events.iter().map(|event| G::event(event, &cast)).chain(G::table(&view, &cast)).chain(G::result(&deal.view(0), &cast));
                    for text in told.chain([G::prompt(&view, &cast), G::typing_hint(&view, cast.words), G::hand(&view, cast.words)]) {
                        assert_eq!(has_english(&text), lang == Lang::English, "{text}");
                    }
                }
            }
        });
    }
}

#[test]
fn every_option_changes_its_games_rules_page_and_both_languages_have_the_same_parts() {
    let shape = |page: &[Paragraph]| {
        let part = |paragraph: &Paragraph| match paragraph {
            Paragraph::Example { cards, .. } => {
                format!("{:?}", Some(cards).filter(|it| !it.is_empty()).unwrap())
            }
            Paragraph::Heading(text) | Paragraph::Bullet(text) | Paragraph::Prose(text) => {
                assert!(!text.contains(['[', '{']) && !text.starts_with('+'), "{text}");
                format!("{:?}", std::mem::discriminant(paragraph))
            }
        };
        Vec::from_iter(page.iter().map(part))
    };
    for &game in GameId::ALL {
        let section = Section::Game(game);
        let pages = |values: &_| Lang::ALL.map(|lang| rules_page(game, values, Words::new(lang)));
        let mut usual = section.defaults();
        // Who pays the ante matters only where there is one.
        usual.get_mut("ante").into_iter().for_each(|ante| *ante = 1.into());
        for &spec in section.specs() {
            let mut values = usual.clone();
            for _ in 0..3 {
                let before = pages(&values);
                let forward = section.step(spec, &usual[spec.key], true) != usual[spec.key];
                let next = section.step(spec, &values[spec.key], forward);
                let is_other = std::mem::replace(&mut values[spec.key], next.clone()) != next;
                let after = pages(&values);
                assert_eq!(shape(&after[0]), shape(&after[1]), "{spec:?}");
                assert!(
                    !is_other || after[0] != before[0] && after[1] != before[1],
                    "{spec:?} {next}"
                );
            }
        }
    }
}

#[test]
fn a_move_is_read_as_people_type_it() {
    for typed in ["knock Qs", "KNOCK qs", "k q♠", "敲牌 黑桃Q", "敲ｑｓ", "knock queen of spades"]
    {
        assert_eq!(read_move::<Gin>(typed), Ok(gin::Move::Knock(card("Qs"))), "{typed}");
    }
    let plain = [
        ("ks", gin::Move::Discard(card("Ks"))),
        ("td", gin::Move::Discard(card("Td"))),
        ("discard 10d", gin::Move::Discard(card("Td"))),
    ];
    for (typed, made) in plain.into_iter().chain([
        ("Big Gin", gin::Move::BigGin),
        ("d", gin::Move::Draw),
        ("不要", gin::Move::Pass),
    ]) {
        assert_eq!(read_move::<Gin>(typed), Ok(made), "{typed}");
    }
    assert_eq!(
        ["knock", "敲牌"].map(read_move::<Gin>),
        [const { Err(crate::games::BadMove::MissingCard) }; 2]
    );
    assert_eq!(read_move::<Hearts>("pass qs,as,10h"), Ok(hearts::Move::Pass(cards("Qs As Th"))));
}

#[test]
fn wrapping_keeps_a_card_whole_and_starts_no_line_with_a_comma() {
    // "住 10♥，" cannot be parted, and fills eight cells.
    for width in 8..30 {
        let lines = wrap("留住 10♥，它可能和对手拿走的 Q♠ 成组，所以先不打", width);
        assert!(
            lines
                .iter()
                .all(|line| !line.starts_with(['，', '♥', '♠']) && super::width(line) <= width),
            "{lines:?}"
        );
    }
}

#[test]
fn control_characters_never_reach_a_message() {
    let message =
        crate::cards::read_cards("\u{1b}c").unwrap_err().explain(Words::new(Lang::English));
    assert!(message.starts_with("\"?c\" is not a card"), "{message}");
}

#[test]
fn a_match_of_hearts_that_goes_on_past_its_target_says_why() {
    use crate::games::hearts::tests::{A_SUIT_EACH, setup};
    let told = |totals: [i64; 4]| {
        let mut setup = setup(A_SUIT_EACH, hearts::Direction::Hold, serde_json::json!({}));
        setup.totals = totals.into();
        let mut deal = Hearts::start(&setup).unwrap();
        while let Some(seat) = deal.to_move() {
            deal.play(hearts::Move::Play(deal.view(seat).playable().first().unwrap())).unwrap();
        }
        Hearts::result(&deal.view(0), &Cast::numbered(4, Words::new(Lang::English))).concat()
    };
    // Seat 0 shoots the moon.
    assert!(told([46, 20, 50, 90]).contains("tied"));
    assert!(!told([45, 20, 50, 90]).contains("tied") && !told([46, 20, 50, 60]).contains("tied"));
}

#[test]
fn a_showdown_tells_rows_of_one_name_apart_by_their_ranks() {
    use crate::games::thirteen::{Event, Row, Thirteen};
    let rows = ["Qs Js 7s 4s 2s", "Qh 9h 7h 4h 2h", "Ac Kd Qc Jd Tc"].map(cards);
    let order =
        (0..).zip(rows).map(|(seat, row)| (seat, row, crate::poker::Strength::of(row))).collect();
    let turned = Event::Turned { row: Row::Back, order };
    let told = |words| Thirteen::event(&turned, &Cast::numbered(3, words));
    assert_eq!(
        told(Words::new(Lang::English)),
        "Back, best first: seat 1 with a flush to the queen (Q J 7 4 2), \
         seat 2 with a flush to the queen (Q 9 7 4 2), seat 3 with a straight to the ace."
    );
    let spoken = told(Words::new(Lang::English).spoken());
    assert!(spoken.contains("seat 1 with a flush to the queen (queen jack"), "{spoken}");
}

#[test]
fn a_bet_is_read_as_people_type_it() {
    use crate::games::BadMove;
    use crate::games::holdem::{Holdem, Move};
    let deal =
        Holdem::start(&Holdem::lone_deal(&Default::default(), 0, &mut crate::cards::seeded_rng(0)))
            .unwrap();
    let read = |typed| Holdem::read(typed, &deal.view(deal.to_move().unwrap()));
    for typed in ["raise 120", "Raise to 120", "bet 120", "b120", "120", "加注到１２０"] {
        assert_eq!(read(typed), Ok(Move::Raise(120)), "{typed}");
    }
    assert_eq!(
        ["c", "弃牌", "all in", "pot"].map(read),
        [Move::Call, Move::Fold, Move::Raise(1000), Move::Raise(35)].map(Ok)
    );
    assert_eq!(
        ["raise", "bet 2.5", "banana"].map(read),
        [BadMove::MissingAmount, BadMove::Amount("2.5".into()), BadMove::Word("banana".into())]
            .map(Err)
    );
}

#[test]
fn a_line_of_chinese_breaks_in_no_term_and_leaves_no_character_alone() {
    let text = "前墩让一点，凑成同花顺，中墩葫芦多收 2 水。";
    for width in 10..44 {
        let lines = wrap(text, width);
        assert!(
            ["前墩", "同花顺", "中墩", "葫芦", "2 水"]
                .iter()
                .all(|it| lines.iter().any(|line| line.contains(it))),
            "{lines:?}"
        );
    }
    assert_eq!(wrap("这一手打得很好。", 14), ["这一手打得", "很好。"]);
}

#[test]
fn a_line_of_chinese_breaks_in_no_name_of_a_hand_or_a_player() {
    let text = "后墩从大到小：老欧 葫芦 5 带 7、陈师傅 K 顺、4 号位 三条 2。";
    for width in 16..60 {
        let lines = wrap(text, width);
        for name in ["老欧", "葫芦 5 带 7", "陈师傅", "K 顺", "4 号位", "三条 2"] {
            assert!(lines.iter().any(|line| line.contains(name)), "{lines:?}");
        }
    }
}

#[test]
fn what_a_parser_says_is_told_in_chinese() {
    let words = Words::new(Lang::Chinese);
    for json in [
        r#"{"deal": 1}"#,
        r#"{"game": "x", "deal": 1}"#,
        r#"{"game": "gin", "deal": 1, "moves": 3}"#,
    ] {
        let told = serde_json::from_str::<crate::games::Record>(json).unwrap_err().explain(words);
        assert!(!has_english(&told.replace("game", "")), "{told}");
    }
    for (toml, cause) in
        [("level = hard", "引号"), ("mouse = true\nmouse = true", "两次"), ("[gin", "格式")]
    {
        let message = toml.parse::<toml_edit::DocumentMut>().unwrap_err().message().into();
        let told = crate::store::SettingFault::Syntax(message).explain(words);
        assert!(!has_english(&told) && told.contains(cause), "{told}");
    }
}
