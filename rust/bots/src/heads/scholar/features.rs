//! A build as a list of features, each with an amount. The fit and the head both see builds this way.

use hollowdeep_core::{
    content::{CharmDef, MonsterDef, Slot},
    id::{Id, Name},
    item::Item,
    run::{Hero, View},
};

use crate::worth;

/// The amount of a feature that is simply there.
pub const WHOLE: i32 = 100;
/// About how much a charm does at each rank.
const STRENGTH: [i32; 3] = [100, 170, 250];
/// In the place of an id that a feature does not have.
const NONE: Name = Name::of("_");

macro_rules! kinds {
    ($(#[doc = $doc:literal] $kind:ident = $name:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub enum FeatureKind { $(#[doc = $doc] $kind,)* }

        impl FeatureKind {
            /// Each at the place of its discriminant, with its name in the table.
            pub const ALL: [(Self, &str); [$($name),*].len()] = [$((Self::$kind, $name)),*];
        }
    };
}

kinds! {
    /// The floor, the class, the level and the foes: what no pick changes. Only the fit has these.
    Ground = "ground",
    /// What all charms of a sort share, so that each one's own terms are only how it differs.
    Usual = "usual",
    /// A charm that has all that it wants, by its strength.
    Charm = "charm",
    /// The same at its first rank or more, so that ranks need not add evenly.
    FirstRank = "first_rank",
    /// The same at its third.
    ThirdRank = "third_rank",
    /// A charm that lacks something.
    Idle = "idle",
    /// A charm, and the class that holds it.
    Class = "class",
    /// A charm whose school is the largest, so that the hands move to suit it.
    Leading = "leading",
    /// A charm, in a fight with a boss.
    Duel = "duel",
    /// Two charms of one school, or one that feeds another.
    Pair = "pair",
    /// Picks in two schools, multiplied.
    Schools = "schools",
    /// Picks in a school, in a world.
    World = "world",
    /// Picks in a school, against a boss.
    Boss = "boss",
    /// A piece of gear, and the class that wears it.
    Gear = "gear",
    /// A piece of gear, and picks in a school.
    GearSchool = "gear_school",
    /// What a slot's gear is worth by its numbers.
    Numbers = "numbers",
    /// A charm, and the calling that holds it.
    Calling = "calling",
    /// Picks in a school, in a calling.
    CallingSchool = "calling_school",
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Feature(pub FeatureKind, pub Name, pub Name);

/// The fights that a build is weighed for: each boss, with the percent of the fighting that is against it.
pub type Bosses = [(Id<MonsterDef>, i32)];

fn sort_of(charm: &CharmDef) -> Name {
    Name::of(match charm {
        CharmDef { duo: Some(_), .. } => "duo",
        CharmDef { curse: true, .. } => "curse",
        CharmDef { path: true, .. } => "path",
        _ if charm.wants.is_empty() => "charm",
        _ => "payoff",
    })
}

fn are_linked(one: &CharmDef, other: &CharmDef) -> bool {
    let feeds =
        |giver: &CharmDef, taker: &CharmDef| giver.perk.gives.iter().any(|word| taker.wants.contains(word));
    let joins = |duo: &CharmDef, charm: &CharmDef| {
        duo.duo.zip(charm.school).is_some_and(|(pair, own)| pair.contains(&own))
    };
    one.school.is_some() && one.school == other.school
        || feeds(one, other)
        || feeds(other, one)
        || joins(one, other)
        || joins(other, one)
}

/// Of `hero`, who may differ from the view's own.
pub fn features(view: View, hero: &Hero, bosses: &Bosses, mut visit: impl FnMut(Feature, i32)) {
    use FeatureKind::*;
    let (content, class, given) = (view.content(), view.class().name(), view.keywords_of(hero));
    let mut add = |kind, one: Name, other: Name, amount: i32| {
        if amount != 0 {
            visit(Feature(kind, one, other), amount);
        }
    };
    let (leading, duelling) = (hero.largest_school(content), bosses.iter().map(|boss| boss.1).sum::<i32>());
    let calling = view.calling().map(|calling| calling.name());
    let mut working: Vec<(Id<CharmDef>, i32)> = Vec::new();
    for (charm, rank) in hero.held() {
        let (def, name, strength) = (&content[charm], charm.name(), STRENGTH[usize::from(rank) - 1]);
        if def.wants.iter().any(|word| !given.contains(word)) {
            add(Idle, name, NONE, WHOLE);
            continue;
        }
        add(Usual, sort_of(def), Name::of(["first", "second", "third"][usize::from(rank) - 1]), WHOLE);
        add(Charm, name, NONE, strength);
        add(FirstRank, name, NONE, WHOLE * i32::from(def.takes_slot()));
        add(ThirdRank, name, NONE, WHOLE * i32::from(rank == 3));
        add(Class, name, class, strength * i32::from(def.class.is_none()));
        if let Some(calling) = calling {
            add(Calling, name, calling, strength);
        }
        add(Leading, name, NONE, strength * i32::from(def.school.is_some() && def.school == leading));
        add(
            Usual,
            Name::of("leading"),
            NONE,
            strength * i32::from(def.school.is_some() && def.school == leading),
        );
        add(Duel, name, NONE, strength * duelling / 100);
        for &(other, its_strength) in working.iter().filter(|other| are_linked(def, &content[other.0])) {
            add(Usual, Name::of("pair"), NONE, (strength + its_strength) / 3);
            add(Pair, name.min(other.name()), name.max(other.name()), (strength + its_strength) / 3);
        }
        working.push((charm, strength));
    }
    let picks =
        content.schools.ids().map(|school| (school.name(), i32::from(hero.picks_in(content, school))));
    let picks: Vec<_> = picks.filter(|school| school.1 > 0).collect();
    for (place, &(school, count)) in picks.iter().enumerate() {
        add(World, school, view.world().name(), count * WHOLE / 3);
        if let Some(calling) = calling {
            add(CallingSchool, school, calling, count * WHOLE / 3);
        }
        for &(other, its_count) in &picks[place..] {
            add(Schools, school, other, count * its_count * WHOLE / 10);
        }
        for &(boss, share) in bosses {
            add(Boss, school, boss.name(), count * share / 3);
        }
    }
    for (gear, slot) in hero.worn.iter().zip(["weapon", "armour", "trinket"]) {
        let Some(gear) = gear.as_ref().and_then(Item::gear) else { continue };
        add(Gear, gear.base.name(), class, WHOLE);
        add(Numbers, Name::of(slot), NONE, worth::of_gear(content, gear));
        let is_kin = |school: Name| content[gear.base].school.is_some_and(|own| own.name() == school);
        for &(school, count) in
            picks.iter().filter(|school| is_kin(school.0) || content[gear.base].slot == Slot::Weapon)
        {
            add(GearSchool, gear.base.name(), school, count * WHOLE / 5);
        }
    }
}
