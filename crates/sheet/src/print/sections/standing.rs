//! Where a war stands, as a picture: public opinion, or the front.

use kurbo::{Affine, Circle, Line, Point, Rect};
use sandtable_rules::internal::{Attack, Occasion, War};
use sandtable_rules::{Cell, Side};

use crate::print::layout::{Align, Block, Colour, Face, Item, Pen, Prose, Style, fitted, heading};
use crate::print::map::{polyline, slip};
use crate::{attack_arrow, crossed_swords, war_map};

const FIGURES: Style = Face::Sans.at(6.5).inked(Colour::GREY);

/// None in a supply campaign.
pub(super) fn opinion(war: &War, width: f64) -> Option<Block> {
    let (battles, opinion) = (war.campaign().press()?.battles.max(1), war.opinion());
    let (mut chart, plot) = (Block::new(width, 176.0), Rect::new(28.0, 22.0, width - 16.0, 160.0));
    let at = |battle: usize, percent: u8| {
        let (across, up) = (battle as f64 / f64::from(battles), f64::from(percent) / 100.0);
        Point::new(plot.x0 + across * plot.width(), plot.y1 - up * plot.height())
    };
    for percent in [0, 25, 50, 75, 100] {
        chart.line(Line::new(at(0, percent), at(battles.into(), percent)), Pen::HAIRLINE);
        chart.text(&format!("{percent}%"), at(0, percent) + (-6.0, 2.3), FIGURES, Align::Right);
    }
    for battle in (0..=usize::from(battles)).step_by(usize::from(battles).div_ceil(20)) {
        chart.letter(
            &if battle == 0 { "Start".into() } else { battle.to_string() },
            at(battle, 0) + (0.0, 10.0),
            FIGURES,
        );
    }
    for side in Side::BOTH {
        let points: Vec<_> = opinion.iter().enumerate().map(|(battle, both)| at(battle, both[side])).collect();
        let left = plot.x0 + side.index() as f64 * plot.width() / 2.0;
        let (sample, style) = ([Point::new(left, 8.0), Point::new(left + 24.0, 8.0)], Face::Serif.at(9.5));
        let name = fitted(&war.campaign().sides[side].name, style, plot.width() / 2.0 - 44.0);
        chart.text(&name, (left + 32.0, 11.0), style, Align::Left);
        let pen = [Colour::RED.pen(1.4).dashed(4.0, 2.0), Colour::INK.pen(1.4)][side.index()];
        for line in [&points[..], &sample] {
            chart.line(polyline(line), pen);
            for dot in line.iter().map(|&point| Circle::new(point, [3.6, 2.4][side.index()])) {
                chart.fill(dot, Colour::livery(side)[0]);
                chart.line(dot, pen.colour.pen(0.8));
            }
        }
    }
    Some(Block::stack([heading("Public opinion after each battle", width), chart]).after(11.0))
}

/// The staff map after so many chapters, with the attack that was the last of them. None in a press campaign.
pub(super) fn front(war: &War, chapters: usize, attack: Option<Attack>, width: f64, height: f64) -> Option<Block> {
    let (map, front) = (war.campaign().map()?, war.front_after(chapters)?);
    let drawing = war_map(map, &front);
    let bounds = Rect::from(drawing.bounds());
    let unit = f64::min(width / bounds.width(), (height - 14.0) / bounds.height());
    let place = Affine::translate(-bounds.origin().to_vec2()).then_scale(unit);
    let middle = |cell: Cell| Point::new(cell.column().into(), cell.row().into());
    let mut sheet = Block::new(bounds.width() * unit, bounds.height() * unit);
    sheet.items.push(Item::Clipped(sheet.area(), vec![Item::Art(drawing, place)]));

    for (fixture, _) in war.history()[..chapters].iter().filter_map(|chapter| chapter.battle()) {
        if let Occasion::Attack(past) = fixture.occasion {
            sheet.items.push(Item::Art(
                crossed_swords(),
                place.pre_translate((middle(past.square) + (0.28, -0.28)).to_vec2()),
            ));
        }
    }
    if let Some((attack, before)) = attack.zip(war.front_after(chapters.saturating_sub(1))) {
        let mut beside = map.table.neighbours(attack.square).iter();
        if let Some(&from) = beside.find(|&&cell| before.holder(cell) == Some(attack.attacker)) {
            let (from, to) = (middle(from), middle(attack.square));
            let seat = Affine::rotate((to - from).turn_90().angle()).then_translate(from.midpoint(to).to_vec2());
            sheet.items.push(Item::Art(attack_arrow(attack.attacker, attack.effort), place * seat));
        }
    }
    let (names, figures) =
        (Face::Italic.at((unit / 6.0).min(8.5)), FIGURES.sized((unit * 0.17).min(7.5)).inked(Colour::INK));
    for square in &map.squares {
        let (cell, at) = (square.cell, middle(square.cell));
        if cell.row() == 0 {
            sheet.letter(&cell.letters(), place * (at - (0.0, 0.68)), figures);
        }
        if cell.column() == 0 {
            sheet.letter(&(cell.row() + 1).to_string(), place * (at - (0.68, 0.0)), figures);
        }
        if names.size >= 4.5 && square.name != format!("Square {cell}") {
            let longest_word = Prose::new(&square.name, names).widths()[0];
            let style = names.sized(names.size * ((unit - 6.0) / longest_word).clamp(0.7, 1.0));
            let label = slip(&Prose::new(&square.name, style), unit - 6.0);
            let corner = place * (at + (0.0, 0.45)) - (label.width / 2.0, label.height);
            sheet.put(label, corner);
        }
    }
    let [first, second] = &war.campaign().sides.0;
    let caption = format!("{} holds the light, dotted ground, and {} the dark and ruled.", first.name, second.name);
    Some(
        Block::stack([
            sheet.centred(width),
            Prose::new(&caption, Style::ASIDE).block(width, Align::Centre, 3).after(2.0),
        ])
        .after(8.0),
    )
}
