//! The dimension of the quiet patterns of a classic board, from its sides alone.
//!
//! Modulo 2, adding each cell's two neighbours along a row of `n` has the Fibonacci polynomial
//! `F(n + 1)` as its minimal polynomial, where `F(0) = 0`, `F(1) = 1` and
//! `F(n + 1) = x·F(n) + F(n - 1)`. A pattern is quiet if doing so along the rows equals doing so
//! along the columns plus the pattern itself. So the dimension is the degree of the greatest common
//! divisor of the width's polynomial in `x` and the height's in `x + 1`. A ring of `2n` cells acts
//! as two rows with the polynomial `x·F(n)`, so on a torus the degree counts four times.
//!
//! On 2×3, `x² + 1` divides `(x + 1)³`, and the dimension is 2. A polynomial is held in one word.

use crate::board::{Shape, Surface};

/// The dimension for two states and the cross press, on a plane or on a torus with even sides.
/// It is `None` for other shapes, and for a side over 127. It allocates nothing.
pub(crate) fn classic_nullity(shape: &Shape) -> Option<u32> {
    let (width, height) = (shape.size().width(), shape.size().height());
    if shape.states() != 2 || !shape.is_plain() || width.max(height) >= u128::BITS {
        return None;
    }
    let (across, down) = (|p: u128| p << 1, |p: u128| p << 1 ^ p);
    match shape.surface() {
        Surface::Plane => {
            Some(shared_degree(fibonacci(width + 1, across), fibonacci(height + 1, down)))
        }
        // Round a side of 2, both neighbours are one light, which changes only once.
        Surface::Torus => {
            [width, height].iter().all(|&side| side % 2 == 0 && side > 2).then(|| {
                let rows = across(fibonacci(width / 2, across));
                4 * shared_degree(rows, down(fibonacci(height / 2, down)))
            })
        }
    }
}

/// `F(n)` for `n` from 1, in the variable that `times` multiplies by.
fn fibonacci(n: u32, times: impl Fn(u128) -> u128) -> u128 {
    (1..n).fold((0, 1), |(before, last), _| (last, times(last) ^ before)).1
}

/// The degree of the greatest common divisor of two polynomials that are not 0.
fn shared_degree(mut a: u128, mut b: u128) -> u32 {
    while a != 0 {
        (a, b) = (a.max(b), a.min(b));
        a ^= b << (a.ilog2() - b.ilog2());
    }
    b.ilog2()
}

#[cfg(test)]
mod tests {
    use tile_layout::Size;

    use super::*;
    use crate::solve::Tables;

    #[test]
    fn it_agrees_with_elimination() {
        let sides = || (1..=24).chain([39, 60, 65, 79, 126, 127]);
        for size in sides().flat_map(|width| sides().map(move |height| Size::new(width, height))) {
            let plane = Shape::new(size);
            assert_eq!(classic_nullity(&plane), Tables::new(&plane).unwrap().nullity(), "{size}");
            let torus = plane.with_surface(Surface::Torus);
            if let Some(nullity) = classic_nullity(&torus) {
                assert_eq!(Some(nullity), Tables::new(&torus).unwrap().nullity(), "{size} torus");
            }
        }
    }
}
