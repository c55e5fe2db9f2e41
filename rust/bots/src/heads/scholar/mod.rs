//! `scholar`: weighs what it holds, its wax, its health and the bosses ahead.
//!
//! A build's worth is the logarithm of its pace, less some of the harm that it takes. A gain in worth is then about
//! the share of the fighting ahead that it saves, so charms, wax and health can all be weighed in ticks.

mod features;
mod table;

use hollowdeep_core::{
    content::{MonsterDef, TOP_RANK},
    id::Id,
    item::{Gear, Item, ItemOrigin, Thing},
    run::{Command, Hero, View},
};

pub use self::{
    features::{Bosses, Feature, FeatureKind, WHOLE, features},
    table::{BadTable, Table, Term},
};
use super::{best, picks, prices::Values};
use crate::{senses::health_share, worth};

// Worths are in thousandths.
/// About what the best card of an offer adds.
const USUAL_GAIN: i32 = 130;
const A_CURSE: i32 = 110;
/// One point of a blessing or of gear.
const A_POINT: i32 = 4;
/// In ticks: a coin that would be carried home, and what each floor to come adds, since a stall may be there.
const A_COIN: (i32, i32) = (3, 1);
/// No fit sees a spare draught, since its hero is never let die.
const A_DRAUGHT: i32 = 45;
/// A pair of schools that is one pick from its duo.
const DUO_IN_REACH: i32 = 90;
/// Of what the next rank would add, the percent that is counted on while many picks are to come.
const HOPE: i32 = 30;
/// With this much wax to spare over all the floors ahead, more is worth little.
const PLENTY: i32 = 1500;

/// What lies between here and the end of the run.
struct Outlook {
    bosses: Vec<(Id<MonsterDef>, i32)>,
    /// Ticks of fighting.
    ahead: i32,
    /// The least wax that there will be at any floor's end, if nothing changes.
    spare: i32,
    /// Percent: how much harm counts against pace.
    caution: i32,
    /// Percent of the run's floors that are to come.
    youth: i32,
}

fn vigour(view: View) -> i32 {
    health_share(view) + view.flask().0 * view.content().rules().flask_heals.0
}

impl Outlook {
    fn of(view: View) -> Self {
        let outlook = Self::of_wax(view);
        let cost =
            |depth| if depth == view.depth() { view.still_to_burn() } else { view.likely_cost(depth) } as i32;
        let bosses = view.bosses().into_iter().filter(|boss| boss.0 >= view.depth());
        Self {
            bosses: bosses.map(|(depth, boss)| (boss, cost(depth) * 100 / outlook.ahead.max(1))).collect(),
            ..outlook
        }
    }

    /// With no bosses, which are dear to look up.
    fn of_wax(view: View) -> Self {
        let (here, last) = (view.depth(), view.content()[view.world()].floors.len() as u8);
        let cost = |depth| if depth == here { view.still_to_burn() } else { view.likely_cost(depth) } as i32;
        let (mut wax, mut spare, mut ahead) = (view.candle().wax as i32, i32::MAX, 0);
        for depth in here..=last {
            if depth > here {
                wax = wax.min(view.wax_carried(u32::MAX >> 1) as i32) + view.grant(depth) as i32;
            }
            wax -= if view.burns_wax_at(depth) { cost(depth) } else { 0 };
            (spare, ahead) = (spare.min(wax), ahead + cost(depth));
        }
        Self {
            bosses: Vec::new(),
            ahead,
            spare,
            caution: 15 + i32::from(spare > 0) * 10 + i32::from(vigour(view) < 80) * 15,
            youth: i32::from(last - here) * 100 / i32::from(last),
        }
    }

    fn worth(&self, view: View, table: &Table, hero: &Hero) -> i32 {
        let content = view.content();
        let mut sum = 0;
        features(view, hero, &self.bosses, |feature, amount| {
            // A charm that is newer than the table is taken for a usual one.
            let term = table.term(feature).unwrap_or_default();
            sum += i64::from(amount) * i64::from(term.speed - term.harm * self.caution / 100);
        });
        let worn = hero.worn.iter().flatten().filter_map(Item::gear).map(|gear| &content[gear.base].perk);
        let perks = hero.held().map(|(charm, _)| &content[charm].perk).chain(worn);
        (sum / i64::from(WHOLE)) as i32 + perks.map(|perk| perk.stats.flasks.0 * A_DRAUGHT).sum::<i32>()
    }

    /// With something for the ranks and the duos that it leads to.
    fn promise(&self, view: View, table: &Table, hero: &Hero) -> i32 {
        let (content, now) = (view.content(), self.worth(view, table, hero));
        let rank_gain = |(charm, _)| {
            let mut later = hero.clone();
            later.charms.push(charm);
            self.worth(view, table, &later) - now
        };
        let growing = hero.held().filter(|&(charm, rank)| rank < content.top_rank(charm).min(TOP_RANK));
        let next_rank = growing.map(rank_gain).max().unwrap_or(0).max(0);
        let needed = i32::from(content.rules().build.duo_picks.0);
        let short = |school| (needed - i32::from(hero.picks_in(content, school))).max(0);
        let duos = content.charms.iter().filter_map(|(id, charm)| Some((id, charm.duo?)));
        let nearness = |(id, [one, other]): (_, [_; 2])| match short(one) + short(other) {
            _ if hero.charms.contains(&id) => 2 * DUO_IN_REACH,
            missing => (2 * DUO_IN_REACH) >> missing.min(8),
        };
        now + (next_rank * HOPE / 100 + duos.map(nearness).sum::<i32>()) * (self.youth + 15) / 100
    }

    /// Of a hundred ticks of wax.
    fn wax_value(&self) -> i32 {
        match self.spare {
            ..0 => 130,
            PLENTY.. => 50,
            _ => 100,
        }
    }

    fn in_ticks(&self, gain: i32) -> i32 {
        (i64::from(gain) * i64::from(self.ahead) / 1000) as i32
    }
}

pub(super) fn answer(view: View, table: &Table) -> Command {
    let (content, outlook) = (view.content(), Outlook::of(view));
    let before = outlook.promise(view, table, view.hero());
    let scored = picks(view).into_iter().map(|pick| {
        let mut hero = view.hero().clone();
        hero.pick(content, pick.charm, pick.replaced);
        (outlook.promise(view, table, &hero) - before, pick.command)
    });
    let (gain, command) = best(scored).unwrap_or((0, Command::Skip));
    let Some(candle) = content.candle() else { return if gain < 0 { Command::Skip } else { command } };
    let in_wax = |ticks: u32| ticks as i32 * outlook.wax_value() / 100;
    let (kept, skipped) = (outlook.in_ticks(gain), in_wax(view.as_gained(candle.skip.0)));
    let can_redraw = view.allows(Command::Redraw).is_ok()
        && view.candle().wax >= candle.redraw.0 + view.still_to_burn() / 2;
    if can_redraw && outlook.in_ticks(USUAL_GAIN) - in_wax(candle.redraw.0) > kept.max(skipped) {
        return Command::Redraw;
    }
    if kept < skipped { Command::Skip } else { command }
}

pub(super) fn values(view: View) -> Values {
    let outlook = Outlook::of_wax(view);
    Values {
        // A short stand in the dark is a fair price for a charm.
        spare: view.candle().wax as i32 - view.still_to_burn() as i32 * 3 / 4,
        wax: (110 - outlook.spare / 30).clamp(40, 150),
        health: (58 - vigour(view) / 5).clamp(18, 50),
        coin: A_COIN.0 + A_COIN.1 * outlook.youth / 16,
        charm: outlook.in_ticks(USUAL_GAIN),
        curse: outlook.in_ticks(A_CURSE),
        point: outlook.in_ticks(A_POINT),
    }
}

pub(super) fn worth_of_gear(view: View, table: &Table, gear: &Gear) -> i32 {
    let mut hero = view.hero().clone();
    let item = Item { tag: 0, thing: Thing::Gear(*gear), origin: ItemOrigin::Found };
    hero.worn[view.content()[gear.base].slot as usize] = Some(item);
    // Its numbers break ties, and speak for gear that is newer than the table.
    Outlook::of(view).worth(view, table, &hero) + worth::of_gear(view.content(), gear) / 2
}
