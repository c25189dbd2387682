//! Draws generator 1's campaign for `docs/campaigns.md`. The picture depends on no timing.

use std::{fmt::Write, fs};

use winnable::{
    Seed,
    sort::{Campaign, Rule},
};

use crate::RULES;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/img/sort-campaign.svg");
const LEVELS: u32 = 160;
const SEEDS: u32 = 10;

const LEFT: f64 = 56.0;
const PANEL: f64 = 290.0;
const GAP: f64 = 24.0;

/// A row of panels: its title, its top edge, its height, its highest value and its grid step.
struct Row(&'static str, f64, f64, u32, usize);
const MOVES: Row = Row("moves", 76.0, 200.0, 80, 20);
const RATES: Row = Row("greedy player, %", 300.0, 110.0, 100, 50);

/// Each series: its label, its row, and how it is stroked.
const SERIES: [(&str, &Row, &str); 4] = [
    ("par", &MOVES, r##"stroke="#ffc53d" stroke-width="2""##),
    ("budget", &MOVES, r##"stroke="#4dabf7" stroke-width="1""##),
    ("wins within the budget", &RATES, r##"stroke="#69db7c" stroke-width="1.5""##),
    ("makes par", &RATES, r##"stroke="#ff8787" stroke-width="1.5" stroke-dasharray="3 2""##),
];

impl Row {
    fn y(&self, value: f64) -> f64 {
        self.1 + self.2 * (1.0 - value / f64::from(self.3))
    }
}

/// One level's value in each series, as a mean over the seeds.
fn means(rule: Rule, number: u32) -> [f64; 4] {
    let mut sums = [0; 4];
    for seed in 0..SEEDS {
        let level = Campaign::new(rule).deal(Seed::new(seed.into()), number).unwrap();
        let (rating, budget) = (level.difficulty(), level.budget().unwrap().get());
        let values = [level.par().get(), budget, rating.win_rate().get(), rating.par_rate().get()];
        sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
    }
    sums.map(|sum| f64::from(sum) / f64::from(SEEDS))
}

fn panel(svg: &mut String, rule: Rule, left: f64) -> std::fmt::Result {
    let x = |number: u32| left + PANEL * f64::from(number) / f64::from(LEVELS);
    let middle = x(LEVELS / 2);
    writeln!(svg, r#"<text x="{middle}" y="64" font-size="15" font-weight="700">{rule}</text>"#)?;
    writeln!(svg, r#"<text x="{middle}" y="446">level</text>"#)?;
    for row in [MOVES, RATES] {
        for y in (0..=row.3).step_by(row.4).map(|value| row.y(value.into())) {
            writeln!(svg, r##"<path d="M{left} {y}h{PANEL}" stroke="#2f4554"/>"##)?;
        }
    }
    for (number, x) in [1, 30, 80, 120, LEVELS].map(|number| (number, x(number))) {
        writeln!(svg, r##"<path d="M{x:.1} 76V414" stroke="#2f4554"/>"##)?;
        writeln!(svg, r#"<text x="{x:.1}" y="428">{number}</text>"#)?;
    }
    let levels: Vec<_> = (1..=LEVELS).map(|number| (x(number), means(rule, number))).collect();
    for (index, (_, row, stroke)) in SERIES.into_iter().enumerate() {
        write!(svg, r#"<polyline fill="none" stroke-linejoin="round" {stroke} points=""#)?;
        levels
            .iter()
            .try_for_each(|(x, means)| write!(svg, "{x:.1},{:.1} ", row.y(means[index])))?;
        writeln!(svg, r#""/>"#)?;
    }
    Ok(())
}

fn picture(svg: &mut String) -> std::fmt::Result {
    writeln!(
        svg,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 1000 460\" font-size=\"12\" \
         font-family=\"system-ui,sans-serif\" text-anchor=\"middle\" fill=\"#d5e1e9\">\n\
         <title>The colour sort campaign: means of {SEEDS} seeds</title>\n\
         <rect width=\"1000\" height=\"460\" rx=\"12\" fill=\"#17252f\"/>"
    )?;
    for (x, (label, _, stroke)) in [230, 320, 430, 640].into_iter().zip(SERIES) {
        writeln!(svg, r#"<path d="M{x} 26h28" {stroke}/>"#)?;
        writeln!(svg, r#"<text x="{}" y="30" text-anchor="start">{label}</text>"#, x + 34)?;
    }
    for row in [MOVES, RATES] {
        let (title, middle) = (row.0, row.1 + row.2 / 2.0);
        writeln!(svg, r#"<text transform="translate(20 {middle}) rotate(-90)">{title}</text>"#)?;
        for value in (0..=row.3).step_by(row.4) {
            let y = row.y(value.into()) + 4.0;
            writeln!(svg, r#"<text x="50" y="{y}" text-anchor="end">{value}</text>"#)?;
        }
    }
    for (place, rule) in (0u8..).zip(RULES) {
        panel(svg, rule, LEFT + f64::from(place) * (PANEL + GAP))?;
    }
    writeln!(svg, "</svg>")
}

pub fn write() {
    let mut svg = String::new();
    picture(&mut svg).unwrap();
    fs::write(PATH, svg).unwrap();
    println!("wrote docs/img/sort-campaign.svg");
}
