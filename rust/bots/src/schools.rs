//! Each school's way of moving. The hands take up that of the school that the hero has picked from most.

use hollowdeep_core::{
    content::{Footwork, Gait, Hits},
    floor::{bit, footprint},
    geom::{PIXEL, UNIT, Vec2},
    run::{Command, Doing, Side, Uid, View, Zone},
};

use crate::{
    fighting,
    footwork::Wish,
    navigation::{Hazards, box_is, open_row},
    senses::{Foe, Senses},
    tricks,
};

/// Near enough to a place to stand there.
const THERE: i32 = 5 * PIXEL;
/// What charms mean by near, and by a wall behind, with a little to spare.
const NEAR: i32 = 46 * PIXEL;
const CORNER: i32 = 38 * PIXEL;
/// How near a foe a hero stands who wants to be among them.
const AMONG: i32 = 24 * PIXEL;
/// No zone is worth a longer walk than this in a fight.
const ERRAND: i32 = 110 * PIXEL;
/// A walk of this length is worth one more foe in the herd.
const A_FOE: i32 = 72 * PIXEL;
/// How long after its last strike a hero waits for a foe to come.
const PATIENCE: u32 = 45;
/// A zone with fewer ticks left than this is not worth going to.
const FADING: u32 = 20;

pub fn of(view: View) -> Option<Footwork> {
    let content = view.content();
    let of_calling = view.calling().and_then(|calling| content[calling].footwork);
    of_calling.or_else(|| view.largest_school().map(|school| content[school].footwork))
}

struct Fight<'a> {
    view: View<'a>,
    senses: &'a Senses,
    quarry: &'a Foe,
    /// What plain footwork would do.
    plain: Wish,
    here: Vec2,
}

/// `plain` is kept while the hero is still finding a way to the fight.
pub fn adapt(view: View, senses: &Senses, footwork: Footwork, plain: Wish) -> Wish {
    let Some(quarry) = senses.foes.iter().find(|foe| foe.figure.at == plain.anchor && foe.is_awake()) else {
        return plain;
    };
    let fight = Fight { view, senses, quarry, plain, here: view.body().at };
    let wish = match footwork {
        Footwork::Herd => fight.herd(),
        Footwork::Hold => fight.hold(),
        Footwork::Bait => fight.tread().or_else(|| fight.close_in()),
        Footwork::Corner => fight.corner(),
        Footwork::Route => fight.tread().or_else(|| fight.close_in()),
        Footwork::Circle => Some(fight.circle()),
    };
    wish.unwrap_or(plain)
}

fn fits(view: View, at: Vec2) -> bool {
    let (first, last) = footprint(at);
    let cols = bit(first.col) | bit(last.col);
    open_row(view, first.row) & open_row(view, last.row) & cols == cols
}

/// Whether a push along `direction` would slam the foe.
fn is_cornered(view: View, foe: &Foe, direction: Vec2) -> bool {
    let depth = if foe.figure.is_fixed { 2 * CORNER } else { CORNER };
    (1..=4).any(|quarter| !fits(view, foe.figure.at + direction.times(depth * quarter / 4)))
}

/// A tap that picks out a better target than the hero would, or lets go of one that no longer is.
pub fn pick_target(view: View, senses: &Senses, footwork: Option<Footwork>) -> Option<Command> {
    let (here, chosen) = (view.body().at, view.hero().chosen);
    let suits = |foe: &&Foe| {
        let suits_school = || match footwork {
            Some(Footwork::Corner) => {
                (foe.figure.at - here).direction().is_some_and(|way| is_cornered(view, foe, way))
            }
            Some(Footwork::Bait) => matches!(foe.figure.doing, Doing::Recovering { .. }) && foe.gap <= NEAR,
            _ => false,
        };
        foe.is_awake() && foe.gap <= view.reach() && (fighting::is_helper(foe) || suits_school())
    };
    let mut suited = senses.foes.iter().filter(suits);
    if senses.foes.len() < 2
        || suited.clone().any(|foe| Some(foe.figure.uid) == chosen.or(view.body().target))
    {
        return None;
    }
    let wanted = suited.next().map(|foe| foe.figure.uid);
    (wanted != chosen).then(|| Command::Target(wanted.unwrap_or(Uid::HERO).0))
}

impl<'a> Fight<'a> {
    fn can_walk_to(&self, point: Vec2) -> bool {
        let (view, hazards) = (self.view, Hazards::of(self.view));
        fits(view, point)
            && box_is(self.here.cell(), point.cell(), |row| open_row(view, row) & !hazards.row(view, row))
    }

    fn go(&self, point: Vec2) -> Wish {
        let heading = (point - self.here).direction().filter(|_| !point.within(self.here, THERE));
        Wish { heading: heading.unwrap_or_default(), anchor: point, within: THERE }
    }

    fn can_strike_from(&self, point: Vec2) -> bool {
        self.senses
            .foes
            .iter()
            .any(|foe| point.within(foe.figure.at, self.view.reach() + foe.figure.radius - THERE / 2))
    }

    fn own_zones(&self, hits: Hits) -> impl Iterator<Item = &'a Zone> + use<'a> {
        let view = self.view;
        view.zones().filter(move |zone| {
            let def = &view.content()[zone.def];
            zone.source.side == Side::Hero
                && def.hits == hits
                && def.keyword.is_some()
                && zone.ends > view.tick() + FADING
        })
    }

    fn is_coming(&self, foe: &Foe) -> bool {
        let gait = foe.figure.monster.map(|id| self.view.content()[id].gait);
        matches!(gait, Some(Gait::Chase | Gait::Flank))
            && self.view.tick() < self.view.hero().struck_at + PATIENCE
    }

    /// Goes where the most foes would be near.
    fn herd(&self) -> Option<Wish> {
        let awake = || self.senses.foes.iter().filter(|foe| foe.is_awake());
        let score = |point: Vec2| {
            awake().filter(|foe| foe.figure.at.within(point, NEAR)).count() as i32 * A_FOE
                - (point - self.here).length()
        };
        let middle =
            awake().fold(self.here, |sum, foe| sum + foe.figure.at).scaled(1, awake().count() as i32 + 1);
        let beside = |foe: &Foe| {
            let way = (middle - foe.figure.at).direction().unwrap_or(Vec2::UP);
            foe.figure.at + way.times(AMONG.max(foe.figure.radius + AMONG / 2))
        };
        let best =
            awake().map(beside).filter(|&point| self.can_walk_to(point)).max_by_key(|&point| score(point))?;
        if score(best) > score(self.here) {
            return Some(self.go(best));
        }
        self.close_in()
    }

    /// Fights from inside its own ground, and goes back to it.
    fn hold(&self) -> Option<Wish> {
        let inside = self.own_zones(Hits::Foes).find(|zone| self.here.within(zone.at, zone.radius));
        let stay = |zone: &Zone| Wish { heading: Vec2::ZERO, anchor: zone.at, within: zone.radius - THERE };
        if self.can_strike_from(self.here) && inside.is_some() {
            return inside.map(stay);
        }
        let rim = |zone: &Zone, toward: Vec2| {
            let offset = toward - zone.at;
            zone.at
                + offset.direction().unwrap_or_default().times(offset.length().min(zone.radius - 2 * THERE))
        };
        let places = self
            .own_zones(Hits::Foes)
            .flat_map(|zone| [rim(zone, self.here), rim(zone, self.quarry.figure.at)]);
        let places = places.filter(|&point| {
            point.within(self.here, ERRAND) && self.can_strike_from(point) && self.can_walk_to(point)
        });
        let nearest = places.min_by_key(|&point| (point - self.here).length_squared());
        let stand = Wish { heading: Vec2::ZERO, anchor: self.here, within: THERE };
        let is_busy = self.senses.marked(self.view).is_some_and(|foe| foe.gap <= self.view.reach());
        let waiting = (is_busy || self.is_coming(self.quarry)).then(|| inside.map_or(stand, stay));
        nearest.map(|point| self.go(point)).or(waiting).or_else(|| self.close_in())
    }

    /// Walks over the nearest of what lies there to be trodden on.
    fn tread(&self) -> Option<Wish> {
        let places = self.own_zones(Hits::Hero).map(|zone| zone.at);
        let places = places.filter(|&point| point.within(self.here, ERRAND) && self.can_walk_to(point));
        places.min_by_key(|&point| (point - self.here).length_squared()).map(|point| self.go(point))
    }

    /// A long reach is no reason to stand far off.
    fn close_in(&self) -> Option<Wish> {
        let there = self.quarry.figure.at;
        let toward = (there - self.here).direction()?;
        if there.within(self.here, NEAR) {
            return Some(Wish { within: self.plain.within.min(NEAR - THERE), ..self.plain });
        }
        let is_worth_it =
            !self.is_coming(self.quarry) && self.can_walk_to(there - toward.times(NEAR - THERE));
        is_worth_it.then_some(Wish {
            heading: toward,
            anchor: there,
            within: self.plain.within.min(NEAR - THERE),
        })
    }

    /// Goes round until a wall is behind the quarry. With none near, it draws the quarry to one.
    fn corner(&self) -> Option<Wish> {
        let (view, quarry) = (self.view, self.senses.marked(self.view).unwrap_or(self.quarry));
        let toward = (quarry.figure.at - self.here).direction()?;
        if is_cornered(view, quarry, toward) {
            return self.close_in().filter(|_| quarry.gap > view.reach());
        }
        let ways = || (0..16).map(|point| Vec2::RIGHT.turned(point * 45 / 2));
        // The nearest place on the line from which the quarry can be struck.
        let stance = |way: Vec2| {
            let along =
                (way.dot(quarry.figure.at - self.here) / i64::from(UNIT)) as i32 - quarry.figure.radius;
            let farthest = (view.reach() - THERE).max(THERE);
            quarry.figure.at
                - way.times(quarry.figure.radius + along.clamp(farthest.min(AMONG * 2 / 3), farthest))
        };
        let stances = ways().filter(|&way| is_cornered(view, quarry, way)).map(stance);
        let nearest = |points: &mut dyn Iterator<Item = Vec2>| {
            points
                .filter(|&point| self.can_walk_to(point))
                .min_by_key(|&point| (point - self.here).length_squared())
        };
        let follows = quarry
            .figure
            .monster
            .is_some_and(|id| matches!(view.content()[id].gait, Gait::Chase | Gait::Flank));
        let by_a_wall = || {
            let mut places = ways().filter_map(|way| {
                let far = (1..=8)
                    .map(|step| step * 12 * PIXEL)
                    .find(|&far| !fits(view, self.here + way.times(far)))?;
                Some(self.here + way.times((far - 20 * PIXEL).max(0)))
            });
            nearest(&mut places)
                .filter(|point| follows && quarry.gap <= view.reach() && !point.within(self.here, THERE))
        };
        nearest(&mut stances.into_iter()).or_else(by_a_wall).map(|point| self.go(point))
    }

    fn circle(&self) -> Wish {
        let radius = (self.view.reach() * 2 / 3).min(NEAR * 2 / 3);
        let walks_on =
            Wish { heading: (self.plain.anchor - self.here).direction().unwrap_or(Vec2::UP), ..self.plain };
        let plain = if self.plain.heading == Vec2::ZERO { walks_on } else { self.plain };
        tricks::circle_at(self.view, self.senses, plain, radius)
    }
}
