//! Weighted ridge regression on sparse rows, by conjugate gradients.

const MOST_STEPS: usize = 400;
/// It stops once the squared residual of the equations has fallen to this share of where it began.
const TOLERANCE: f64 = 1e-12;

pub struct Row {
    /// Each column that is not zero, with its value.
    pub values: Vec<(u32, f32)>,
    pub weight: f64,
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// The sum of each row's values, times its weight and `scale`.
fn gather(rows: &[Row], columns: usize, scale: impl Fn(usize, &Row) -> f64) -> Vec<f64> {
    let mut sum = vec![0.0; columns];
    for (index, row) in rows.iter().enumerate() {
        let times = row.weight * scale(index, row);
        for &(column, value) in &row.values {
            sum[column as usize] += times * f64::from(value);
        }
    }
    sum
}

/// The coefficients that best give `targets`. Each is drawn toward zero by its column's penalty, which must be above it.
pub fn solve(rows: &[Row], targets: &[f64], penalties: &[f64]) -> Vec<f64> {
    let columns = penalties.len();
    let mut diagonal = penalties.to_vec();
    for row in rows {
        for &(column, value) in &row.values {
            diagonal[column as usize] += row.weight * f64::from(value).powi(2);
        }
    }
    let eased = |residual: &[f64]| {
        residual.iter().zip(&diagonal).map(|(left, scale)| left / scale).collect::<Vec<_>>()
    };
    let (mut solution, mut residual) = (vec![0.0; columns], gather(rows, columns, |index, _| targets[index]));
    let mut direction = eased(&residual);
    let first_size = dot(&residual, &direction);
    let mut size = first_size;
    for _ in 0..MOST_STEPS {
        if size <= first_size * TOLERANCE {
            break;
        }
        let along = |row: &Row| {
            row.values.iter().map(|&(column, value)| direction[column as usize] * f64::from(value)).sum()
        };
        let mut image = gather(rows, columns, |_, row| along(row));
        for column in 0..columns {
            image[column] += penalties[column] * direction[column];
        }
        let step = size / dot(&direction, &image);
        for column in 0..columns {
            solution[column] += step * direction[column];
            residual[column] -= step * image[column];
        }
        let next = eased(&residual);
        let last_size = std::mem::replace(&mut size, dot(&residual, &next));
        for column in 0..columns {
            direction[column] = next[column] + size / last_size * direction[column];
        }
    }
    solution
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_planted_coefficients_and_shrinks_a_penalised_one() {
        let row = |x: f32, y: f32| Row { values: vec![(0, 1.0), (1, x), (2, y)], weight: 1.0 };
        let points = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (2.0, 3.0), (4.0, 1.0)];
        let (rows, targets) =
            (points.map(|(x, y)| row(x, y)), points.map(|(x, y)| f64::from(2.0 + 3.0 * x - y)));
        let tenths = |penalties: &[f64]| {
            solve(&rows, &targets, penalties).iter().map(|it| (it * 10.0).round()).collect::<Vec<_>>()
        };
        assert_eq!(tenths(&[1e-9; 3]), [20.0, 30.0, -10.0]);
        assert_eq!(tenths(&[1e-9, 1e-9, 1e9])[2], 0.0);
    }
}
