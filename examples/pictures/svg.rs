//! A terminal's screen as an SVG picture.

use std::collections::BTreeMap;

use vt100::{Cell, Color, Screen};

const WIDTH: u16 = 8;
const HEIGHT: u16 = 16;
const SECONDS_A_SCREEN: usize = 4;
const BASELINE: u16 = 12;
const FONT: &str = r#"font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="13.3""#;

/// Left, top, width and height.
type Patch = [u16; 4];

/// Blocks and lines are drawn as shapes, since the reader's font would leave gaps between them.
fn shape(symbol: char) -> Vec<Patch> {
    let x = WIDTH / 2;
    let y = HEIGHT / 2;
    let left = [0, y, x + 1, 1];
    let right = [x, y, x, 1];
    let up = [x, 0, 1, y];
    let down = [x, y, 1, y];
    match symbol {
        '▀' => vec![[0, 0, WIDTH, y]],
        '▁'..='█' => {
            let height = (symbol as u16 - '▀' as u16) * HEIGHT / 8;
            vec![[0, HEIGHT - height, WIDTH, height]]
        }
        '▉'..='▏' => vec![[0, 0, ('▐' as u16 - symbol as u16) * WIDTH / 8, HEIGHT]],
        '─' => vec![[0, y, WIDTH, 1]],
        '━' => vec![[0, y - 1, WIDTH, 2]],
        '╌' => vec![[2, y, x, 1]],
        '│' => vec![[x, 0, 1, HEIGHT]],
        '╎' => vec![[x, 2, 1, 4], [x, y + 2, 1, 4]],
        '╭' => vec![right, down],
        '╮' => vec![left, down],
        '╰' => vec![right, up],
        '╯' => vec![left, up],
        _ => Vec::new(),
    }
}

/// The text's colour, then the background's.
fn colours(cell: &Cell) -> [String; 2] {
    let name = |colour, default: &str| match colour {
        Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        Color::Default | Color::Idx(_) => default.into(),
    };
    let ink = name(cell.fgcolor(), "#eee");
    let paper = name(cell.bgcolor(), "#111");
    if cell.inverse() { [paper, ink] } else { [ink, paper] }
}

/// Patches by colour, with neighbours in a row joined.
#[derive(Default)]
struct Layer(BTreeMap<String, Vec<Patch>>);

impl Layer {
    fn add(&mut self, colour: &str, patch @ [x, y, width, height]: Patch) {
        let patches = self.0.entry(colour.into()).or_default();
        match patches.last_mut() {
            Some(last) if [last[0] + last[2], last[1], last[3]] == [x, y, height] => {
                last[2] += width
            }
            _ => patches.push(patch),
        }
    }

    fn paths(&self) -> String {
        let outline =
            |[x, y, width, height]: &Patch| format!("M{x} {y}h{width}v{height}h-{width}z");
        let path = |(colour, patches): (&String, &Vec<Patch>)| {
            format!(
                "<path fill=\"{colour}\" d=\"{}\"/>\n",
                String::from_iter(patches.iter().map(outline))
            )
        };
        self.0.iter().map(path).collect()
    }
}

/// The screens, of one size, follow each other in a loop. A reader that cannot animate shows the first.
pub fn draw(screens: &[&Screen]) -> String {
    let frame = |(at, screen): (usize, &&Screen)| {
        let shown = |moment| if moment == at { "visible" } else { "hidden" };
        let values = Vec::from_iter((0..screens.len()).map(shown)).join(";");
        let seconds = SECONDS_A_SCREEN * screens.len();
        format!(
            r#"<g visibility="{}"><animate attributeName="visibility" values="{values}" dur="{seconds}s" repeatCount="indefinite"/>
{}</g>
"#,
            shown(0),
            still(screen)
        )
    };
    let body = match screens {
        [only] => still(only),
        _ => screens.iter().enumerate().map(frame).collect(),
    };
    let (rows, columns) = screens[0].size();
    let (width, height) = (columns.get() * WIDTH, rows.get() * HEIGHT);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}">
{body}</svg>
"#
    )
}

fn still(screen: &Screen) -> String {
    let (rows, columns) = screen.size();
    let rows = rows.get();
    let columns = columns.get();
    let mut papers = Layer::default();
    let mut shapes = Layer::default();
    let mut letters = BTreeMap::<_, String>::new();
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let Some(cell) = screen.cell(row, column).filter(|it| !it.is_wide_continuation()) else {
            continue;
        };
        let [ink, paper] = colours(cell);
        let x = column * WIDTH;
        let y = row * HEIGHT;
        let width = if cell.is_wide() { 2 * WIDTH } else { WIDTH };
        papers.add(&paper, [x, y, width, HEIGHT]);
        let Some(symbol) = cell.contents().chars().next().filter(|&it| it != ' ') else { continue };
        let patches = shape(symbol);
        for &[left, top, width, height] in &patches {
            shapes.add(&ink, [x + left, y + top, width, height]);
        }
        if patches.is_empty() {
            // Each letter has its own place, so that no font can shift a column.
            let escaped = cell.contents().replace('&', "&amp;").replace('<', "&lt;");
            let text =
                format!(r#"<text x="{}" y="{}">{escaped}</text>"#, x + width / 2, y + BASELINE);
            letters.entry((ink, cell.bold())).or_default().push_str(&text);
        }
    }
    let group = |((ink, is_bold), text): (&(String, bool), &String)| {
        let weight = if *is_bold { "bold" } else { "normal" };
        format!("<g fill=\"{ink}\" font-weight=\"{weight}\">{text}</g>\n")
    };
    format!(
        r#"<g shape-rendering="crispEdges">
{}{}</g>
<g text-anchor="middle" {FONT}>
{}</g>
"#,
        papers.paths(),
        shapes.paths(),
        String::from_iter(letters.iter().map(group)),
    )
}
