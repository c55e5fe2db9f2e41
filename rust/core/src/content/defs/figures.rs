//! Classes and monsters.

use alloc::vec::Vec;

use super::*;
use crate::id::Id;

/// A monster keeps one cooldown for each of its attacks.
pub const MOST_ATTACKS: usize = 8;

content_types! {
    /// A hero that can be played.
    pub struct ClassDef {
        /// Its place in menus.
        #[schemars(extend("x-fingerprint" = false))]
        pub order: Count,
        /// Playable without the unlock.
        #[serde(default)]
        #[schemars(extend("x-fingerprint" = false))]
        pub demo: bool,
        /// Full health at level 1.
        pub health: Amount,
        /// On foot.
        pub speed: Speed,
        /// What it starts with when it brings nothing.
        pub weapon: Id<GearDef>,
        /// What its button does.
        pub ability: Id<AbilityDef>,
        /// Heat lost each second without striking. A class with none has no heat gauge.
        #[serde(default)]
        pub cooling: Share,
        #[serde(flatten)]
        pub perk: Perk,
    }

    /// What a class's button does.
    pub struct AbilityDef {
        /// How much striking recharges it: each strike gives its wind-up and recovery.
        pub charge: Period,
        /// How long the action runs.
        pub lasts: Period,
        /// Run at the hero's feet, aimed at the target or along the last steer.
        #[serde(rename = "do")]
        pub effects: Vec<Effect>,
    }

    /// How a monster moves between attacks.
    #[derive(Copy, Default)]
    pub enum Gait {
        /// Straight at its target.
        #[default]
        Chase,
        /// Curves round to come from the side.
        Flank,
        /// Holds this distance, backing off when crowded.
        Keep(Px),
        /// Closes in when it can attack, and falls back to this distance when it cannot.
        Harry(Px),
        /// Closes in until it has stolen wax, and then keeps this far off.
        Flee(Px),
        /// Never walks.
        Rooted,
    }

    /// A shield that covers a third of the circle, and is down while its bearer is stunned or stands open.
    pub struct FrontGuard {
        /// Percent less damage from blows that come from in front.
        pub armour: Share,
        /// How far it can turn each tick.
        pub turn: Degrees,
    }

    /// A hide that turns light blows.
    pub struct ThickHide {
        /// A blow is light if it would take less than this percent of its full health.
        pub under: Share,
        /// Percent less damage from a light blow.
        pub armour: Share,
    }

    /// What makes a monster a boss.
    pub struct BossDef {
        /// Its second phase begins under this percent of health.
        pub enrages_below: Share,
        /// Run as the second phase begins.
        #[serde(rename = "do", default)]
        pub effects: Vec<Effect>,
        /// Added in the second phase.
        #[serde(default)]
        pub stats: Stats,
        /// How it moves in the second phase, if that changes.
        pub gait: Option<Gait>,
    }

    /// A foe, a boss, or an ally that the hero summons.
    pub struct MonsterDef {
        /// Before the floor's `health` scales it.
        pub health: Amount,
        /// On foot.
        #[serde(default)]
        pub speed: Speed,
        /// Of its body, for blows.
        pub radius: Px,
        /// Half its drawn size: others keep out of a circle of this radius that rests on its feet. Twice `radius` if left out.
        pub space: Option<Px>,
        /// How it moves between attacks.
        #[serde(default)]
        pub gait: Gait,
        /// Of those that are ready and in range, it uses the one that has waited longest.
        #[schemars(length(max = MOST_ATTACKS))]
        pub attacks: Vec<Id<AttackDef>>,
        /// Untouched by terrain, and sets off no trap.
        #[serde(default)]
        pub flies: bool,
        /// Cannot be pushed or pulled.
        #[serde(default)]
        pub steadfast: bool,
        /// Terrain that does not affect it. It starts there when its room has some.
        pub home: Option<Terrain>,
        /// Statuses that it cannot be given.
        #[serde(default)]
        pub immune: Vec<Status>,
        /// Schools that are weaker against it, by the rules' `affinity`.
        #[serde(default)]
        pub resists: Vec<Id<SchoolDef>>,
        /// Schools that are stronger against it.
        #[serde(default)]
        pub fears: Vec<Id<SchoolDef>>,
        /// As an ally, the school that its blows are of.
        pub school: Option<Id<SchoolDef>>,
        /// It lies unseen until the hero is this near, or its room's other monsters are dead.
        pub ambush: Option<Px>,
        /// While it lies in `ambush`, it is shown as this prop.
        pub poses_as: Option<Id<PropDef>>,
        /// No one wound takes more than this percent of its full health.
        #[schemars(extend("minimum" = 1))]
        pub caps_wounds: Option<Share>,
        /// It shrugs off light blows.
        pub shrugs: Option<ThickHide>,
        /// It turns blows from in front.
        pub front_guard: Option<FrontGuard>,
        /// When summoned, it fades after this long.
        pub lasts: Option<Period>,
        /// What killing it gives.
        #[serde(default)]
        pub experience: Amount,
        /// Rolled where it dies.
        pub loot: Option<Id<LootDef>>,
        /// With this it is a boss.
        pub boss: Option<BossDef>,
        #[serde(flatten)]
        pub perk: Perk,
    }

    /// What the monster with the same id gains as a veteran. For a boss, it is a third phase.
    pub struct VeteranDef {
        /// Added to its own. It may have 8 in all.
        #[serde(default)]
        pub attacks: Vec<Id<AttackDef>>,
        /// Of a boss, which must have it: the phase begins under this percent of health.
        pub below: Option<Share>,
        /// Of a boss: run as the phase begins.
        #[serde(rename = "do", default)]
        pub effects: Vec<Effect>,
        #[serde(flatten)]
        pub perk: Perk,
    }

    /// A modifier that makes an ordinary monster an elite.
    pub struct EliteDef {
        #[serde(flatten)]
        pub perk: Perk,
    }
}

impl MonsterDef {
    pub fn gait_when(&self, enraged: bool) -> Gait {
        self.boss.as_ref().filter(|_| enraged).and_then(|boss| boss.gait).unwrap_or(self.gait)
    }

    /// Percent of its usual strength that a school has against it.
    pub fn affinity(&self, rules: &RulesDef, school: Option<Id<SchoolDef>>) -> i32 {
        let has =
            |schools: &[Id<SchoolDef>]| i32::from(school.is_some_and(|school| schools.contains(&school)));
        100 + (has(&self.fears) - has(&self.resists)) * rules.build.affinity.0
    }
}

impl Id<MonsterDef> {
    pub fn veteran(self) -> Id<VeteranDef> {
        Id::new(self.name())
    }
}

impl Id<VeteranDef> {
    pub fn monster(self) -> Id<MonsterDef> {
        Id::new(self.name())
    }
}
