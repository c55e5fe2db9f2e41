//! Enums that are stored by name, so that a member can be added anywhere in one and move no byte of a save.

use alloc::{collections::BTreeMap, format};
use core::{fmt, marker::PhantomData};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub trait NamedSet: Copy + Ord + 'static {
    const TYPE_NAME: &'static str;
    /// Each at the place of its discriminant.
    const MEMBERS: &'static [Self];

    /// In content and in saves.
    fn name(self) -> &'static str;
}

/// Declares a [`NamedSet`].
macro_rules! named_set {
    ($(#[doc = $about:literal])* $set:ident { $($(#[doc = $doc:literal])* $member:ident = $name:literal,)* }) => {
        $(#[doc = $about])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, schemars::JsonSchema)]
        pub enum $set { $($(#[doc = $doc])* #[schemars(rename = $name)] $member,)* }

        impl $set {
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$member),*];
        }

        impl $crate::content::NamedSet for $set {
            const TYPE_NAME: &'static str = stringify!($set);
            const MEMBERS: &'static [Self] = &Self::ALL;

            fn name(self) -> &'static str {
                match self { $(Self::$member => $name,)* }
            }
        }

        // As a newtype, so that a layout names it and a migration can find every one.
        impl serde::Serialize for $set {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_newtype_struct(stringify!($set), $crate::content::NamedSet::name(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $set {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::content::named_set::member(deserializer)
            }
        }
    };
}
pub(super) use named_set as declare;

pub(crate) fn member<'de, K: NamedSet, D: Deserializer<'de>>(deserializer: D) -> Result<K, D::Error> {
    deserializer.deserialize_newtype_struct(K::TYPE_NAME, MemberVisitor(PhantomData))
}

struct MemberVisitor<K>(PhantomData<K>);

impl<'de, K: NamedSet> de::Visitor<'de> for MemberVisitor<K> {
    type Value = K;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the name of a {}", K::TYPE_NAME)
    }

    fn visit_newtype_struct<D: Deserializer<'de>>(self, deserializer: D) -> Result<K, D::Error> {
        deserializer.deserialize_str(self)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<K, E> {
        let found = K::MEMBERS.iter().copied().find(|member| member.name() == text);
        found.ok_or_else(|| E::custom(format!("there is no {} `{text:.40}`", K::TYPE_NAME)))
    }
}

/// Stores a number for each member as a map of those that are not zero, in the order of their names.
pub(crate) fn store_numbers<K: NamedSet, S: Serializer>(
    numbers: &[u32],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let pairs = K::MEMBERS.iter().zip(numbers).filter(|&(_, &number)| number != 0);
    let by_name: BTreeMap<&str, &u32> = pairs.map(|(member, number)| (member.name(), number)).collect();
    by_name.serialize(serializer)
}

/// The reverse of [`store_numbers`].
pub(crate) fn load_numbers<'de, K, D, const N: usize>(deserializer: D) -> Result<[u32; N], D::Error>
where
    K: NamedSet + Deserialize<'de>,
    D: Deserializer<'de>,
{
    let by_name = BTreeMap::<K, u32>::deserialize(deserializer)?;
    Ok(core::array::from_fn(|place| by_name.get(&K::MEMBERS[place]).copied().unwrap_or(0)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        codec,
        content::{Deed, Status},
    };

    // As a later version might have them: in another order, and with a new member in the middle.
    declare! {
        LaterStatus {
            Veil = "veil",
            Burn = "burn",
            Frozen = "frozen",
            Stun = "stun",
        }
    }

    declare! {
        LaterDeed {
            Dodges = "dodges",
            Parries = "parries",
            Crits = "crits",
            CleanBosses = "clean_bosses",
        }
    }

    /// One member, and a number for each, stored as `Blame`, `Actor` and `Deeds` store theirs.
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(bound = "K: NamedSet + Serialize + de::DeserializeOwned")]
    struct Holder<K, const N: usize> {
        one: K,
        #[serde(serialize_with = "store_numbers::<K, _>", deserialize_with = "load_numbers::<K, _, N>")]
        numbers: [u32; N],
    }

    #[test]
    fn a_status_added_in_the_middle_reads_old_bytes_and_writes_the_same() {
        let mut today = Holder { one: Status::Stun, numbers: [0; Status::ALL.len()] };
        for (status, ends) in [(Status::Burn, 7), (Status::Stun, 900), (Status::Veil, 1)] {
            today.numbers[status as usize] = ends;
        }
        let later = Holder { one: LaterStatus::Stun, numbers: [1, 7, 0, 900] };
        assert_eq!(codec::encode(&later), codec::encode(&today));
        assert_eq!(codec::decode(&codec::encode(&today)), Ok(later));
    }

    #[test]
    fn so_does_a_deed() {
        let mut today = Holder { one: Deed::Crits, numbers: [0; Deed::ALL.len()] };
        for (deed, count) in [(Deed::Dodges, 3), (Deed::Crits, 40), (Deed::CleanBosses, 2)] {
            today.numbers[deed as usize] = count;
        }
        let later = Holder { one: LaterDeed::Crits, numbers: [3, 0, 40, 2] };
        assert_eq!(codec::encode(&later), codec::encode(&today));
        assert_eq!(codec::decode(&codec::encode(&today)), Ok(later));
    }

    #[test]
    fn a_name_that_is_no_member_is_refused() {
        let error = codec::decode::<Status>(&codec::encode(&LaterStatus::Frozen)).unwrap_err();
        assert!(format!("{error}").contains("there is no Status `frozen`"), "{error}");
    }
}
