//! Every telegraph that can be laid for the hero, who lays it, and what may hinder the hero there.

use hollowdeep_core::{
    content::*,
    id::Id,
    run::{Blame, PerkId, Setup},
};

/// Where the first copy of a shape can lie.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Anywhere,
    /// In the middle of a room's cell.
    Trap,
    /// Where a monster that never moves was drawn.
    Post,
    Hero,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Caster {
    /// For a trap or an omen it only keeps the fight going.
    pub monster: Id<MonsterDef>,
    pub elite: Option<Id<EliteDef>>,
    pub wild: Option<Blame>,
    /// The omen without which there is no such threat.
    pub omen: Option<Id<OmenDef>>,
    pub anchor: Anchor,
    pub is_veteran: bool,
}

#[derive(Default)]
pub struct Threats {
    /// Every attack met, telegraphed or not.
    attacks: Vec<(Id<AttackDef>, Caster)>,
    monsters: Vec<Id<MonsterDef>>,
    /// Terrain that can lie there.
    pub terrain: Vec<Terrain>,
    /// Statuses that can be put on the hero there.
    pub statuses: Vec<Status>,
}

/// Returns whether it is new.
fn add<T: PartialEq>(list: &mut Vec<T>, item: T) -> bool {
    let is_new = !list.contains(&item);
    if is_new {
        list.push(item);
    }
    is_new
}

fn plain(monster: Id<MonsterDef>) -> Caster {
    Caster { monster, elite: None, wild: None, omen: None, anchor: Anchor::Anywhere, is_veteran: false }
}

fn bystander(content: &Content, world: &WorldDef) -> Caster {
    let monsters = world.monsters.iter().map(|pack| pack.monster);
    plain(monsters.min_by_key(|&id| content[id].perk.triggers.len()).expect("a world has monsters"))
}

impl Threats {
    /// On a world's drawn-afresh floors.
    pub fn in_rooms(content: &Content, world: &WorldDef) -> Self {
        let (mut found, anyone) = (Self::default(), bystander(content, world));
        for patches in &world.terrain {
            add(&mut found.terrain, patches.terrain);
        }
        for pack in &world.monsters {
            found.monster(content, plain(pack.monster));
        }
        for &trap in &world.traps {
            found.trap(content, trap, anyone);
        }
        let pieces = world.set_pieces.iter().map(|&piece| &content[piece].drawing);
        for drawing in pieces.chain(world.encounters.iter().map(|chance| &content[chance.encounter].drawing))
        {
            found.drawing(content, drawing, anyone, Anchor::Anywhere);
            for terrain in drawing.glyphs().filter_map(|(_, glyph)| Terrain::of_glyph(glyph)) {
                add(&mut found.terrain, terrain);
            }
        }
        for &elite in &world.elites {
            found.perk(content, &content[elite].perk, Caster { elite: Some(elite), ..anyone });
        }
        for act in world.floors.iter().filter_map(|def| def.act) {
            content[act].strewn.iter().for_each(|&prop| found.prop(content, prop, anyone));
        }
        for id in content.omens_of(world) {
            found.omen(content, id, anyone);
        }
        found
    }

    fn omen(&mut self, content: &Content, id: Id<OmenDef>, anyone: Caster) {
        let (omen, wild) = (Some(id), Some(Blame::Omen(id)));
        self.perk(content, &content[id].monsters, Caster { omen, ..anyone });
        self.weather(content, &content[id].hero, Caster { omen, wild, ..anyone });
    }

    /// Adds what the run's vows lay.
    pub fn under(mut self, content: &Content, setup: &Setup) -> Self {
        let anyone = bystander(content, &content[setup.world]);
        for &vow in &setup.vows {
            self.perk(content, PerkId::VowOnMonsters(vow).perk(content), anyone);
            self.weather(
                content,
                PerkId::VowOnHero(vow).perk(content),
                Caster { wild: Some(Blame::Vow(vow)), ..anyone },
            );
        }
        self
    }

    /// A perk of the hero's that belongs to no side.
    fn weather(&mut self, content: &Content, perk: &Perk, caster: Caster) {
        for trigger in &perk.triggers {
            let anchor = if trigger.on == Moment::Pulse { Anchor::Hero } else { Anchor::Anywhere };
            self.effects(content, &trigger.effects, Caster { anchor, ..caster });
        }
    }

    pub fn in_arena(content: &Content, world: &WorldDef, arena: Id<ArenaDef>) -> Self {
        let mut found = Self::default();
        found.drawing(content, &content[arena].drawing, bystander(content, world), Anchor::Post);
        if let Some(omen) = world.omen {
            found.omen(content, omen, bystander(content, world));
        }
        found
    }

    pub fn telegraphs(&self, content: &Content) -> impl Iterator<Item = (Id<AttackDef>, Caster)> {
        self.attacks.iter().copied().filter(|&(id, _)| {
            let attack = &content[id];
            attack.shape.is_some()
                && attack.windup.0 > 0
                && attack.hits != Hits::Friends
                && !attack.on_hit.is_empty()
        })
    }

    /// `rooted` is the anchor of a drawn monster that never moves.
    fn drawing(&mut self, content: &Content, drawing: &Drawing, anyone: Caster, rooted: Anchor) {
        for &mark in drawing.legend.values() {
            match mark {
                LegendEntry::Trap(trap) => self.trap(content, trap, anyone),
                LegendEntry::Monster(id) | LegendEntry::Foe(Foe { monster: id, .. }) => {
                    let stays = |enraged| content[id].gait_when(enraged) == Gait::Rooted;
                    let is_fixed = stays(false) && stays(true) && content[id].boss.is_some();
                    self.monster(
                        content,
                        Caster { anchor: if is_fixed { rooted } else { Anchor::Anywhere }, ..plain(id) },
                    )
                }
                LegendEntry::Prop(prop) | LegendEntry::Feature(Feature { prop, .. }) => {
                    self.prop(content, prop, anyone)
                }
            }
        }
    }

    fn prop(&mut self, content: &Content, prop: Id<PropDef>, anyone: Caster) {
        if let Some(reaction) = &content[prop].struck {
            self.effects(content, &reaction.effects, Caster { wild: Some(Blame::Prop(prop)), ..anyone });
        }
    }

    fn trap(&mut self, content: &Content, trap: Id<TrapDef>, anyone: Caster) {
        let caster = Caster { wild: Some(Blame::Trap(trap)), anchor: Anchor::Trap, ..anyone };
        self.attack(content, content[trap].attack, caster);
    }

    fn monster(&mut self, content: &Content, caster: Caster) {
        if add(&mut self.monsters, caster.monster) {
            let def = &content[caster.monster];
            for &attack in &def.attacks {
                self.attack(content, attack, caster);
            }
            if let Some(boss) = &def.boss {
                self.effects(content, &boss.effects, caster);
            }
            self.perk(content, &def.perk, caster);
            if let Some(veteran) = content.get(caster.monster.veteran()) {
                let caster = Caster { is_veteran: true, ..caster };
                veteran.attacks.iter().for_each(|&attack| self.attack(content, attack, caster));
                self.effects(content, &veteran.effects, caster);
                self.perk(content, &veteran.perk, caster);
            }
        }
    }

    fn perk(&mut self, content: &Content, perk: &Perk, caster: Caster) {
        for trigger in &perk.triggers {
            // These run at the other party's feet.
            let is_away =
                matches!(trigger.on, Moment::Hurt | Moment::Block | Moment::FriendLost | Moment::PropStruck);
            let anchor = if is_away { Anchor::Anywhere } else { caster.anchor };
            self.effects(content, &trigger.effects, Caster { anchor, ..caster });
        }
    }

    fn attack(&mut self, content: &Content, id: Id<AttackDef>, caster: Caster) {
        let (attack, loose) = (&content[id], Caster { anchor: Anchor::Anywhere, ..caster });
        // One that is aimed may be aimed at an ally, and so lie anywhere about the hero.
        let caster = if attack.at == Aim::Own || caster.anchor == Anchor::Hero { caster } else { loose };
        if add(&mut self.attacks, (id, caster)) {
            self.effects(content, &attack.on_hit, loose);
            let strays = attack.march.0 > 0 || attack.scatter.0 > 0;
            self.effects(content, &attack.then, if strays { loose } else { caster });
        }
    }

    fn effects(&mut self, content: &Content, effects: &[Effect], caster: Caster) {
        let loose = Caster { anchor: Anchor::Anywhere, ..caster };
        let goes_elsewhere =
            Effect::any(effects, |does| matches!(does.nested, Some((Nesting::Elsewhere(_), _))));
        let caster = if goes_elsewhere { loose } else { caster };
        Effect::walk(effects, &mut |does, own| {
            match does.spawns {
                Some(Spawned::Attack(attack)) => self.attack(content, attack, caster),
                Some(Spawned::Monsters(monster, _)) => self.monster(content, plain(monster)),
                Some(Spawned::Zone(zone)) => self.effects(content, &content[zone].effects, loose),
                Some(Spawned::Shots(shot, _)) => {
                    self.effects(content, &content[shot].on_hit, loose);
                    self.effects(content, &content[shot].then, loose);
                }
                None => {}
            }
            if let Some(terrain) = does.spills {
                add(&mut self.terrain, terrain);
            }
            if let Some(status) = does.inflicts
                && !own
            {
                add(&mut self.statuses, status);
            }
        });
    }
}
