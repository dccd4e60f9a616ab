//! Blocks dealt into columns.

use super::Block;

const GUTTER: f64 = 16.0;

pub(crate) fn column_width(width: f64, count: usize) -> f64 {
    (width + GUTTER) / count as f64 - GUTTER
}

/// In one column.
pub(crate) fn height_of(blocks: &[Block]) -> f64 {
    let head = |first: &Block| first.head.as_ref().map_or(0.0, |head| head.height) - first.above;
    blocks.first().map_or(0.0, head) + blocks.iter().map(|block| block.above + block.height).sum::<f64>()
}

/// As many blocks as fit in so many columns, and the rest. If they all fit, the columns are made as even as can be.
pub(crate) fn columns(blocks: &[Block], count: usize, width: f64, height: f64) -> (Block, &[Block]) {
    let (mut short, mut tall) = (0.0, height.min(height_of(blocks) + 0.1));
    if count > 1 && deal(blocks, count, tall).1.is_empty() {
        while tall - short > 0.5 {
            let middle = (short + tall) / 2.0;
            *(if deal(blocks, count, middle).1.is_empty() { &mut tall } else { &mut short }) = middle;
        }
    }
    let (dealt, rest) = deal(blocks, count, tall);
    let column = |blocks: &[Block]| {
        let head = blocks.first().and_then(|first| first.head.as_deref());
        Block { width: column_width(width, count), ..Block::stack(head.into_iter().chain(blocks).cloned()) }
    };
    (Block::row(dealt.into_iter().map(column), GUTTER), rest)
}

fn deal(mut blocks: &[Block], count: usize, height: f64) -> (Vec<&[Block]>, &[Block]) {
    let mut dealt = Vec::new();
    for _ in 0..count {
        let mut filled = height_of(blocks.get(..1).unwrap_or_default());
        let fits = |&(index, block): &(usize, &Block)| {
            filled += if index > 0 { block.above + block.height } else { 0.0 };
            filled <= height
        };
        let fitting = blocks.iter().enumerate().take_while(fits).count();
        let last = blocks[..fitting].iter().rposition(|block| !block.leads).map_or(0, |last| last + 1);
        let (column, rest) = blocks.split_at(if fitting == blocks.len() { fitting } else { last });
        dealt.push(column);
        blocks = rest;
    }
    (dealt, blocks)
}
