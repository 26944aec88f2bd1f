//! For terminals that draw suits and box lines two cells wide: each gets a stand-in from ASCII.

use ratatui::buffer::Buffer;

use super::canvas::width;

const STAND_INS: [(&str, char); 24] = [
    ("♣", 'c'),
    ("♦", 'd'),
    ("♥", 'h'),
    ("♠", 's'),
    ("−–─", '-'),
    ("━═", '='),
    ("│┃▏▎▌", '|'),
    ("╎░", ':'),
    ("┏┓┗┛█▒╳■", '#'),
    ("╭╮╯╰┼", '+'),
    ("║╔╗╚╝★•♚♛♞", '*'),
    ("±", '/'),
    ("╌…▁·", '.'),
    ("×✗", 'x'),
    ("“”▀", '"'),
    ("‹←◀", '<'),
    ("›→▶▸", '>'),
    ("↑▲", '^'),
    ("↓▼✓", 'v'),
    ("●☆", 'o'),
    ("▂▃▄", '_'),
    ("▅▆▇", 'm'),
    ("☾", '('),
    ("☺", '@'),
];

pub fn stand_in(symbol: char) -> Option<char> {
    STAND_INS.iter().find(|(symbols, _)| symbols.contains(symbol)).map(|it| it.1)
}

/// Chinese stays, since every terminal agrees that it is wide.
pub fn restrict(buffer: &mut Buffer) {
    // "+/-" takes the spaces on either side of the sign.
    for end in 3..=buffer.content.len() {
        if let [before, sign, after] = &mut buffer.content[end - 3..end]
            && sign.symbol() == "±"
        {
            before.set_char('+');
            after.set_char('-');
        }
    }
    for cell in buffer
        .content
        .iter_mut()
        .filter(|cell| !cell.symbol().is_ascii() && width(cell.symbol()) < 2)
    {
        cell.set_char(cell.symbol().chars().next().and_then(stand_in).unwrap_or('?'));
    }
}

#[test]
fn a_margin_keeps_both_of_its_signs() {
    let mut buffer = Buffer::with_lines(["2.0 ± 1.7"]);
    restrict(&mut buffer);
    assert_eq!(buffer, Buffer::with_lines(["2.0+/-1.7"]));
}
