//! How much content there is, by the kinds that the design counts.

use super::*;

impl Content {
    pub fn counts(&self) -> [(&'static str, usize); 33] {
        fn all<T>(table: &Table<T>) -> usize {
            table.ids().count()
        }
        let gear = |slot| self.gear.iter().filter(|(_, gear)| gear.slot == slot).count();
        let charms = |is: fn(&CharmDef) -> bool| self.charms.iter().filter(|(_, charm)| is(charm)).count();
        // Allies and other summons are monsters in the files, but are not met in any world's packs.
        let met: BTreeSet<_> = self.worlds.iter().flat_map(|(_, world)| self.monsters_of(world)).collect();
        [
            ("classes", all(&self.classes)),
            ("worlds", all(&self.worlds)),
            ("bosses", self.monsters.iter().filter(|(_, monster)| monster.boss.is_some()).count()),
            ("monsters", met.len()),
            ("elites", all(&self.elites)),
            ("weapons", gear(Slot::Weapon)),
            ("armours", gear(Slot::Armour)),
            ("trinkets", gear(Slot::Trinket)),
            ("affixes", all(&self.affixes)),
            ("consumables", all(&self.consumables)),
            ("charms", charms(|charm| !charm.path)),
            ("duos", charms(|charm| charm.duo.is_some())),
            ("curses", charms(|charm| charm.curse)),
            ("paths", charms(|charm| charm.path)),
            ("schools", all(&self.schools)),
            ("encounters", all(&self.encounters)),
            ("events", self.events().len()),
            ("set_pieces", all(&self.set_pieces)),
            ("traps", all(&self.traps)),
            ("omens", all(&self.omens)),
            ("plans", all(&self.plans)),
            ("traits", all(&self.traits)),
            ("vows", self.vows_for(VowUse::Stone).len()),
            ("twists", self.vows_for(VowUse::Twist).len()),
            ("rungs", all(&self.rungs)),
            ("callings", all(&self.callings)),
            ("veterans", all(&self.veterans)),
            ("unlocks", all(&self.unlocks)),
            ("feats", all(&self.feats)),
            ("pages", all(&self.pages)),
            ("people", all(&self.people)),
            ("works", all(&self.works)),
            ("lines", all(&self.lines)),
        ]
    }
}
