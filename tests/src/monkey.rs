//! Random commands, legal or not, with enough cheating to reach fights, full bags and the last floor.

use hollowdeep_core::{
    content::*,
    geom::{Cell, Vec2},
    id::Id,
    item::{Gear, Thing},
    rng::Rng,
    run::*,
};

use crate::{any_of, cheats, dice, game};

pub struct Monkey {
    dice: Rng,
    steer: Steer,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self { dice: dice(seed), steer: Steer::STAND }
    }

    /// A run of the real game, with a brought armour and a random handful of traits, and of charms at any rank.
    pub fn start(&mut self, world: Id<WorldDef>, class: Id<ClassDef>, seed: u64) -> Run {
        let content = game();
        let armours = content.gear.iter().filter(|(_, gear)| gear.slot == Slot::Armour);
        let armour = any_of(&mut self.dice, armours).map(|(id, _)| Gear::plain(content, id, 1));
        let traits = content.traits.ids().filter(|&id| content[id].class == class && self.dice.chance(50));
        let setup = Setup {
            gear: armour.into_iter().collect(),
            traits: traits.collect(),
            ..Setup::fresh(world, class, seed)
        };
        let mut run = Run::start(content.clone(), setup).expect("the setup is sound");
        let charms = content.charms.ids().filter(|&id| content[id].class.is_none_or(|own| own == class));
        let mut picks = Vec::new();
        for charm in charms {
            if self.dice.chance(if content[charm].curse { 3 } else { 8 }) {
                picks.extend((0..=self.dice.below(content.top_rank(charm).into())).map(|_| charm));
            }
        }
        run.probe().refit(|hero| hero.charms = picks);
        run
    }

    /// Anything but ending the run.
    pub fn command(&mut self, run: &Run) -> Command {
        let (view, dice) = (run.view(), &mut self.dice);
        if view.prop_at_hand().is_some() && dice.chance(20) {
            return Command::Choose(dice.below(3) as u8);
        }
        // Most commands are refused at an offer, so those that answer it would otherwise be rare.
        if !view.hero().offer.is_empty() && dice.chance(50) {
            let place = dice.below(3) as u8;
            let (take, replace) = (Command::Charm(place), Command::Replace(place, dice.below(7) as u8));
            return [take, take, replace, replace, Command::Redraw, Command::Skip][dice.below(6) as usize];
        }
        if view.hero().offer.is_empty() && dice.chance(90) {
            if dice.chance(10) {
                let foe = view.figures().find(|figure| figure.side == Side::Monster);
                self.steer = match (dice.below(4), foe) {
                    (0, _) => Steer::STAND,
                    (1 | 2, Some(foe)) => Steer::along(foe.at - view.body().at),
                    _ => Steer(dice.bits() as i8, dice.bits() as i8),
                };
            }
            return Command::Step(self.steer);
        }
        let tags = view.hero().items().chain(view.underfoot()).map(|item| item.tag).chain([dice.below(999)]);
        let (tag, choice) = (any_of(dice, tags).unwrap_or(0), dice.below(5) as u8);
        let uids = view.figures().map(|figure| figure.uid.0).chain([dice.below(999)]);
        let (uid, slot) = (any_of(dice, uids).unwrap_or(0), dice.below(8) as u8);
        use Command::*;
        let commands = [
            Ability,
            Flask,
            Use(tag),
            Quick(tag),
            Equip(tag),
            Unequip(tag),
            Drop(tag),
            Salvage(tag),
            Swap(tag),
            Charm(choice),
            Descend(choice),
            Replace(choice, slot),
            Skip,
            Redraw,
            Choose(choice),
            Target(uid),
        ];
        commands[dice.below(commands.len() as u32) as usize]
    }

    /// Now and then heals the hero, lays an item, or moves them to a monster or a bargain that they could walk to.
    /// Returns whether it did.
    pub fn cheat(&mut self, run: &mut Run) -> bool {
        let (content, dice, state) = (game(), &mut self.dice, run.state());
        match dice.below(300) {
            _ if state.actors[0].is_below(Share(60)) => cheats::heal(run),
            0..=2 => {
                let base = any_of(dice, content.gear.ids()).expect("there is gear");
                cheats::lay(run, Thing::Gear(Gear::roll(content, base, Rarity::Rare, 2, dice)));
            }
            3..=4 => {
                let supply = any_of(dice, content.consumables.ids()).expect("there are consumables");
                cheats::lay(run, Thing::Consumable(supply));
            }
            5..=7 if !run.view().figures().any(|figure| figure.side == Side::Monster) => {
                let near = state.floor.grid.mask(|row| !row.solid).flood(state.actors[0].cell);
                let lairs = state.floor.spawns.iter().map(|spawn| spawn.cell).filter(|&cell| near.has(cell));
                let Some(lair): Option<Vec2> = any_of(dice, lairs).map(Cell::centre) else { return false };
                cheats::put_hero(run, lair);
            }
            8 if run.view().is_calm() => {
                let near = state.floor.grid.mask(|row| !row.solid).flood(state.actors[0].cell);
                let props = state.floor.props.iter().filter(|prop| !prop.spent && near.has(prop.cell));
                let bargains = props.filter(|prop| !content[prop.def].choices.is_empty());
                let Some(at) = any_of(dice, bargains).map(|prop| prop.cell.centre()) else { return false };
                cheats::put_hero(run, at);
            }
            _ => return false,
        }
        true
    }
}
