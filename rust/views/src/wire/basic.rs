//! Numbers, text, ids, places and collections on the wire.

use std::collections::BTreeMap;

use hollowdeep_core::{
    geom::{Cell, PIXEL, UNIT, Vec2},
    id::{Id, IdKind, Name},
};

use super::{Mismatch, Type, Value, Wire, items};

/// A distance of the rules, in pixels.
pub fn pixels(units: i32) -> f32 {
    units as f32 / PIXEL as f32
}

/// A place in pixels, or a direction of length 1.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Point(pub f32, pub f32);

impl Point {
    pub fn at(place: Vec2) -> Self {
        Self(pixels(place.x), pixels(place.y))
    }

    pub fn toward(direction: Vec2) -> Self {
        let (x, y) = (direction.x as f32, direction.y as f32);
        let length = x.hypot(y).max(1.0);
        Self(x / length, y / length)
    }

    pub fn to_place(self) -> Vec2 {
        self.times(PIXEL)
    }

    pub fn to_direction(self) -> Vec2 {
        self.times(UNIT)
    }

    fn times(self, scale: i32) -> Vec2 {
        Vec2::new((self.0 * scale as f32).round() as i32, (self.1 * scale as f32).round() as i32)
    }
}

/// Column, row, width and height.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct CellRect(pub [i32; 4]);

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Bytes(pub Vec<u8>);

macro_rules! wire {
    ($($ty:ty: $kind:ident, |$own:pat_param| $write:expr, $pattern:pat => $read:expr;)*) => {$(
        impl Wire for $ty {
            fn describe() -> Type {
                Type::$kind
            }

            fn into_value(self) -> Value {
                let $own = self;
                $write
            }

            fn from_value(value: &Value) -> Result<Self, Mismatch> {
                let read = if let $pattern = value { $read } else { None };
                read.ok_or_else(|| Mismatch::of::<Self>(value))
            }
        }
    )*};
}

wire! {
    (): Nothing, |()| Value::Nil, Value::Nil => Some(());
    bool: Bool, |flag| Value::Bool(flag), Value::Bool(flag) => Some(*flag);
    u8: Int, |number| Value::Int(number.into()), Value::Int(number) => (*number).try_into().ok();
    i8: Int, |number| Value::Int(number.into()), Value::Int(number) => (*number).try_into().ok();
    u32: Int, |number| Value::Int(number.into()), Value::Int(number) => (*number).try_into().ok();
    i32: Int, |number| Value::Int(number.into()), Value::Int(number) => (*number).try_into().ok();
    i64: Int, |number| Value::Int(number), Value::Int(number) => Some(*number);
    usize: Int, |number| Value::Int(number as i64), Value::Int(number) => (*number).try_into().ok();
    f32: Float, |number| Value::Float(number), Value::Float(number) => Some(*number);
    String: Text, |text| Value::Text(text), Value::Text(text) => Some(text.clone());
    Point: Point, |Point(x, y)| Value::Point(x, y), Value::Point(x, y) => Some(Point(*x, *y));
    Cell: Cell, |cell| Value::Cell(cell.col, cell.row), Value::Cell(col, row) => Some(Cell::new(*col, *row));
    CellRect: Rect, |rect| Value::Rect(rect.0), Value::Rect(rect) => Some(CellRect(*rect));
    Bytes: Bytes, |bytes| Value::Bytes(bytes.0), Value::Bytes(bytes) => Some(Bytes(bytes.clone()));
}

impl Wire for Name {
    fn describe() -> Type {
        Type::Id(None)
    }

    fn into_value(self) -> Value {
        Value::Id(self)
    }

    fn from_value(value: &Value) -> Result<Self, Mismatch> {
        match value {
            Value::Id(name) => Ok(*name),
            Value::Text(text) => text.parse().map_err(|_| Mismatch::of::<Self>(value)),
            _ => Err(Mismatch::of::<Self>(value)),
        }
    }

    fn none() -> Value {
        Value::Text(String::new())
    }
}

impl<K: IdKind> Wire for Id<K> {
    fn describe() -> Type {
        Type::Id(Some(K::KEY))
    }

    fn into_value(self) -> Value {
        self.name().into_value()
    }

    fn from_value(value: &Value) -> Result<Self, Mismatch> {
        Name::from_value(value).map(Self::new)
    }

    fn none() -> Value {
        Name::none()
    }
}

impl<T: Wire> Wire for Option<T> {
    fn describe() -> Type {
        Type::Optional(T::describe().into())
    }

    fn into_value(self) -> Value {
        self.map_or_else(T::none, T::into_value)
    }

    fn from_value(value: &Value) -> Result<Self, Mismatch> {
        if *value == T::none() { Ok(None) } else { T::from_value(value).map(Some) }
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn describe() -> Type {
        Type::List(T::describe().into())
    }

    fn into_value(self) -> Value {
        Value::List(self.into_iter().map(T::into_value).collect())
    }

    fn from_value(value: &Value) -> Result<Self, Mismatch> {
        items(value)?.iter().map(T::from_value).collect()
    }
}

impl<K: Wire + Ord, V: Wire> Wire for BTreeMap<K, V> {
    fn describe() -> Type {
        Type::Map(K::describe().into(), V::describe().into())
    }

    fn into_value(self) -> Value {
        Value::Map(self.into_iter().map(|(key, value)| (key.into_value(), value.into_value())).collect())
    }

    fn from_value(value: &Value) -> Result<Self, Mismatch> {
        let Value::Map(pairs) = value else { return Err(Mismatch::of::<Self>(value)) };
        pairs.iter().map(|(key, value)| Ok((K::from_value(key)?, V::from_value(value)?))).collect()
    }
}
