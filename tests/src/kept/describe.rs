//! What a profile and a run hold, one fact to a line, with ids as `kind.id`. It reads no content.
//!
//! Kept descriptions are compared with these lines for ever: add lines for new fields, and reword none.

use std::fmt::Display;

use hollowdeep_core::{
    content::{Deed, Def, Key, NamedSet, Status, Ware},
    floor::Floor,
    geom::{Cell, Vec2},
    haven::{Haul, Profile},
    id::Id,
    item::{Gear, Item, Loot, Purse, Thing},
    progression::RunRecord,
    run::{Codex, EffectSource, Ending, Hero, Setup, State},
};
use hollowdeep_save::{Recording, RunKind, SaveGame};

/// The first descriptions give these by their places.
const FIRST_STATUSES: [Status; 14] = {
    use Status::*;
    [Burn, Poison, Regen, Slow, Root, Stun, Weak, Marked, Wet, Haste, Might, Ward, Guard, Veil]
};
const FIRST_DEEDS: [Deed; 16] = {
    use Deed::*;
    [
        Dodges,
        Blocks,
        Crits,
        Abilities,
        Overheats,
        Draughts,
        Uses,
        Salvages,
        Coin,
        Passages,
        Gates,
        Elites,
        Lured,
        Withered,
        CleanFloors,
        CleanBosses,
    ]
};

#[derive(Default)]
pub struct Description(pub Vec<String>);

fn key<D: Def>(id: &Id<D>) -> Key {
    (*id).into()
}

fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" "))
}

fn keys<'a, D: Def + 'a>(ids: impl IntoIterator<Item = &'a Id<D>>) -> String {
    list(ids.into_iter().map(key))
}

fn point(at: Vec2) -> String {
    format!("({} {})", at.x, at.y)
}

fn cell(cell: Cell) -> String {
    format!("({} {})", cell.col, cell.row)
}

fn gear(gear: &Gear) -> String {
    format!("{} {:?} +{} {}", key(&gear.base), gear.rarity, gear.level, keys(gear.affixes.iter().flatten()))
}

fn thing(thing: &Thing) -> String {
    match thing {
        Thing::Gear(held) => gear(held),
        Thing::Consumable(id) => key(id).to_string(),
    }
}

fn item(item: &Item) -> String {
    format!("#{} {} {:?}", item.tag, thing(&item.thing), item.origin)
}

fn source(source: &EffectSource) -> String {
    format!("by {} at rank {}, depth {}", source.blame.key(), source.rank, source.depth)
}

fn ending(ending: Ending) -> String {
    if let Ending::Died(blame) = ending { format!("Died to {}", blame.key()) } else { format!("{ending:?}") }
}

fn record(record: &RunRecord) -> String {
    let RunRecord { number, mode, seed, gentle, depth, ticks, level, kills, recording, .. } = record;
    format!(
        "#{number} {mode:?} {} {}, seed {seed}, gentle {gentle}, {}, depth {depth}, {ticks} ticks, level {level}, \
         {kills} kills, recording {recording}, vows {}, worn {}, charms {}",
        key(&record.world),
        key(&record.class),
        ending(record.ending),
        keys(&record.vows),
        list(record.worn.iter().map(gear)),
        keys(&record.charms),
    )
}

impl Description {
    pub fn of(profile: &Profile, run: Option<(RunKind, &State, Option<&Haul>)>) -> Self {
        let mut all = Self::default();
        all.profile(profile);
        all.say("has a run", run.is_some());
        if let Some((kind, state, haul)) = run {
            all.say("run kind", format!("{kind:?}"));
            all.state(state);
            if let Some(haul) = haul {
                all.haul(haul);
            }
        }
        all
    }

    pub fn of_game(game: &SaveGame) -> Self {
        Self::of(
            game.profile(),
            game.kind().zip(game.run()).map(|(kind, run)| (kind, run.state(), game.haul())),
        )
    }

    pub fn of_recording(recording: &Recording) -> Self {
        let mut all = Self::default();
        let journal = &recording.journal;
        all.say("commands", journal.count());
        let mut given = 0;
        for (command, times) in &journal.0 {
            if given == 0 || !matches!(command, hollowdeep_core::run::Command::Step(_)) {
                all.say(&format!("command {given}"), format!("{command:?} x{times}"));
            }
            given += times;
        }
        all.state(&recording.state);
        all
    }

    fn say(&mut self, what: &str, value: impl Display) {
        self.0.push(format!("{what}: {value}"));
    }

    /// One line for each, so that an id which is retired later excuses no other.
    fn each(&mut self, what: &str, values: impl IntoIterator<Item = impl Display>) {
        values.into_iter().for_each(|value| self.say(what, value));
    }

    fn tally<'a, D: Def + 'a>(&mut self, what: &str, tally: impl IntoIterator<Item = (&'a Id<D>, &'a u32)>) {
        self.each(what, tally.into_iter().map(|(id, count)| format!("{} x{count}", key(id))));
    }

    fn purse(&mut self, whose: &str, purse: &Purse) {
        self.say(&format!("{whose} coin"), purse.coin);
        self.tally(&format!("{whose} material"), &purse.materials);
        self.each(&format!("{whose} plan"), purse.plans.iter().map(key));
    }

    fn codex(&mut self, what: &str, codex: &Codex) {
        self.tally(what, &codex.monsters);
        self.each(what, codex.gear.iter().map(key).chain(codex.consumables.iter().map(key)));
        self.each(what, codex.charms.iter().map(key).chain(codex.pages.iter().map(key)));
        self.each(what, codex.encounters.iter().map(key).chain(codex.props.iter().map(key)));
    }

    fn profile(&mut self, profile: &Profile) {
        self.say(
            "profile",
            format!("seed {}, {} runs, next tag {}", profile.seed, profile.runs, profile.next_tag),
        );
        self.purse("banked", &profile.purse);
        self.each("stash", profile.stash.iter().map(|held| format!("#{} {}", held.tag, gear(&held.gear))));
        self.tally("supply", &profile.supplies);
        for (class, kit) in &profile.kits {
            let what = format!("kit of {}", key(class));
            self.say(&what, format!("odds {}, supply {}", kit.odds, keys(&kit.supply)));
            let worn = |&tag| format!("#{tag} {}", list(profile.stashed(tag).map(gear)));
            self.each(&what, kit.worn.iter().flatten().map(worn));
        }
        self.each("trait", profile.traits.iter().map(key));
        self.codex("codex", &profile.codex);
        self.tally("wins", &profile.wins);
        let ware = |ware: &Ware| match ware {
            Ware::Gear(id) => key(id).to_string(),
            Ware::Consumable(id) => key(id).to_string(),
            Ware::Material(stack) => format!("{} x{}", key(&stack.material), stack.count.0),
            Ware::Plan(id) => key(id).to_string(),
            Ware::Keepsake(id) => key(id).to_string(),
        };
        self.each("stock", profile.stock.iter().map(ware));
        self.each("last", profile.last.iter().map(|(world, class)| format!("{} {}", key(world), key(class))));
        self.each("vow", profile.vows.iter().map(key));
        self.each("feat", profile.feats.earned.iter().map(key));
        self.tally("feat begun", &profile.feats.progress);
        self.say("records entered", profile.records.entered);
        self.each("history", profile.records.history.iter().map(record));
        self.each("daily", profile.records.dailies.iter().map(record));
        let edition = |run: &RunRecord| format!("#{} {} {}", run.number, key(&run.world), run.edition.0);
        self.each("edition", profile.records.history.iter().chain(&profile.records.dailies).map(edition));
        self.say("latest edition", profile.records.latest_edition.0);
        for best in &profile.records.bests {
            let what =
                format!("best of {} in {}, gentle {}", key(&best.class), key(&best.world), best.gentle);
            let tallies = format!("{} runs, {} wins, depth {}", best.runs, best.wins, best.depth);
            let marks =
                format!("{} kills, fastest {}, {} vows", best.kills, list(best.fastest_win), best.vows);
            self.say(&what, format!("{tallies}, {marks}"));
            self.say(&what, format!("rung {}", best.rung));
        }
        self.long_game(profile);
    }

    fn long_game(&mut self, profile: &Profile) {
        let Profile { unlocks, story, talk, .. } = profile;
        for (class, kit) in &profile.kits {
            let what = format!("kit of {}", key(class));
            self.say(&what, format!("rung {}", kit.rung));
            self.each(&what, kit.calling.iter().map(key));
            self.each(
                &what,
                kit.leanings.iter().map(|(school, leaning)| format!("{leaning:?} {}", key(school))),
            );
        }
        for run in profile.records.history.iter().chain(&profile.records.dailies) {
            self.say("terms", format!("#{} rung {}, calling {}", run.number, run.rung, keys(&run.calling)));
        }
        self.say("has the first release's pool", unlocks.has_released);
        self.each("unlocked", unlocks.earned.iter().map(key));
        self.each("story", story.rescued.iter().map(key).chain(story.works.iter().map(key)));
        self.each("story", story.epilogues.iter().map(key));
        self.each("cued", talk.cued.iter().map(key));
        self.tally("heard", &talk.heard);
        self.each("said", talk.said.iter().map(|(person, line)| format!("{} {}", key(person), key(line))));
        self.say("losses", talk.losses);
        self.each("keepsake", profile.keepsake.iter().map(key));
        self.say("restocks", profile.restocks);
    }

    fn haul(&mut self, haul: &Haul) {
        self.purse("kept", &haul.kept);
        self.purse("lost", &haul.lost);
        self.each("kept", haul.things_kept.iter().map(thing));
        self.each("lost", haul.things_lost.iter().map(thing));
        self.each("gained", haul.pages.iter().map(key).chain(haul.opened.iter().map(key)));
        self.each("gained", haul.feats.iter().map(key));
        self.say("honours", format!("opens vows {}, marks {:?}", haul.opens_vows, haul.marks));
        let gains = &haul.gains;
        self.each("gained", gains.unlocks.iter().map(key).chain(gains.rescued.iter().map(key)));
        self.each("gained", gains.epilogues.iter().map(key));
        self.say("firsts", format!("{:?}", (gains.is_first_win, gains.first_clear, gains.is_highest_yet)));
    }

    fn state(&mut self, state: &State) {
        let Setup { seed, world, class, odds, gentle, .. } = &state.setup;
        self.say("run", format!("{} {}, seed {seed}, odds {odds}, gentle {gentle}", key(world), key(class)));
        self.say("newcomer", state.setup.newcomer);
        self.each("brought", state.setup.gear.iter().map(gear));
        self.each("brought", state.setup.supplies.iter().map(key).chain(state.setup.traits.iter().map(key)));
        self.each("run vow", state.setup.vows.iter().map(key));
        let Setup { rung, calling, pool, keepsake, captives, .. } = &state.setup;
        self.say("run rung", rung);
        self.each("brought", calling.iter().map(key).chain(keepsake.iter().map(key)));
        self.each("shut", pool.shut_schools.iter().map(key).chain(pool.shut_charms.iter().map(key)));
        self.each("favoured", pool.favoured.iter().map(key));
        self.each("captive", captives.iter().map(key));
        self.say(
            "place",
            format!("depth {}, way {}, tick {}", state.place.depth, state.place.way, state.tick),
        );
        self.each("ending", state.ending.map(ending));
        self.hero(&state.hero);
        for actor in &state.actors {
            let who = actor.monster.map(|monster| format!("{} {}", key(&monster.def), keys(&monster.elite)));
            let what = format!("actor {} {}", actor.uid.0, who.unwrap_or("hero".into()));
            self.say(
                &what,
                format!("{:?} at {} facing {}", actor.side, point(actor.at), point(actor.facing)),
            );
            let ends = |status| actor.statuses[status as usize];
            self.say(&what, format!("shield {}, statuses {}", actor.shield, list(FIRST_STATUSES.map(ends))));
            for status in Status::ALL.into_iter().filter(|&status| ends(status) > 0) {
                self.say(&what, format!("{} ends {}", status.name(), ends(status)));
                let extra = actor.extra_stacks[status as usize];
                self.say(&what, format!("{} has {extra} more stacks", status.name()));
            }
            self.each(&what, actor.monster.map(|monster| format!("power {}", monster.power)));
            self.each(&what, actor.monster.map(|it| format!("stolen {}, growth {}", it.stolen, it.growth)));
            self.each(&what, actor.monster.map(|monster| format!("veteran {}", monster.is_veteran)));
            self.each(&what, actor.shove.slams.map(|depth| format!("slams at depth {depth}")));
            self.say(&format!("{what} doing"), format!("{:?}", actor.doing));
            self.say(&format!("{what} health"), format!("{} of {}", actor.health, actor.full_health));
        }
        for strike in &state.strikes {
            let (attack, by, at) =
                (key(&strike.attack), strike.source.blame.key(), point(strike.area.origin));
            self.say("strike", format!("{attack} by {by} at {at}, lands {}", strike.lands));
            self.say("strike", format!("{attack} {}", source(&strike.source)));
            self.each("strike", strike.rush.map(|rush| format!("{attack} rushes by {}", rush.step)));
        }
        for shot in &state.shots {
            self.say(
                "shot",
                format!("{} by {} at {}", key(&shot.def), shot.source.blame.key(), point(shot.at)),
            );
        }
        self.each(
            "shot",
            state.shots.iter().map(|shot| format!("{} {}", key(&shot.def), source(&shot.source))),
        );
        self.each(
            "zone",
            state.zones.iter().map(|zone| format!("{} {}", key(&zone.def), source(&zone.source))),
        );
        for zone in &state.zones {
            self.say(
                "zone",
                format!("{} by {} at {}", key(&zone.def), zone.source.blame.key(), point(zone.at)),
            );
        }
        self.each(
            "spill",
            state.spills.iter().map(|spill| format!("{} ends {}", cell(spill.cell), spill.ends)),
        );
        for pickup in &state.pickups {
            let loot = match &pickup.loot {
                Loot::Coin(coin) => format!("{coin} coin"),
                Loot::Material(stack) => format!("{} x{}", key(&stack.material), stack.count.0),
                Loot::Plan(id) => key(id).to_string(),
                Loot::Item(lying) => item(lying),
            };
            self.say("pickup", format!("{loot} at {}", point(pickup.at)));
        }
        for memo in &state.memos {
            let progress = format!("trigger {}, count {}, ready {}", memo.trigger, memo.count, memo.ready_at);
            self.say("memo", format!("actor {} {} {progress}", memo.owner.0, memo.perk.key()));
        }
        self.each("flag", state.flags.iter().map(|(flag, depth)| format!("{flag} at depth {depth}")));
        let streams = [&state.streams.ai, &state.streams.combat, &state.streams.proc];
        self.say("next draws", list(streams.map(|stream| stream.clone().bits())));
        self.codex("met", &state.codex);
        for (place, deed) in FIRST_DEEDS.into_iter().enumerate() {
            self.say("deed", format!("#{place} x{}", state.deeds.of(deed)));
        }
        self.each("deed", Deed::ALL.map(|deed| format!("{} x{}", deed.name(), state.deeds.of(deed))));
        self.say("sealed room", list(state.sealed));
        self.candle(state);
        self.floor(&state.floor);
    }

    fn candle(&mut self, State { candle, ledger, .. }: &State) {
        self.say("candle", format!("wax {}, dark {}", candle.wax, candle.dark));
        self.say(
            "candle",
            format!("granted to {}, lingers until {}", candle.granted_to, candle.lingers_until),
        );
        for (floor, depth) in ledger.floors.iter().zip(1..) {
            let fights = format!("fighting {}, dark {}, dealt {}", floor.fighting, floor.dark, floor.dealt);
            let wax = format!("burnt {}, spent {}, found {}", floor.burnt, floor.spent, floor.found);
            self.say("ledger", format!("depth {depth}, {fights}, {wax}"));
        }
        self.each("dealt", ledger.dealt.iter().map(|(by, damage)| format!("{} x{damage}", by.key())));
    }

    fn hero(&mut self, hero: &Hero) {
        self.say(
            "hero",
            format!("level {}, experience {}, drunk {}", hero.level, hero.experience, hero.drunk),
        );
        self.say("hero", format!("charge {}, heat {}, at stairs {}", hero.charge, hero.heat, hero.at_stairs));
        self.purse("carried", &hero.purse);
        self.each("worn", hero.worn.iter().flatten().map(item));
        self.each("bag", hero.bag.iter().map(item));
        self.each("quick", hero.quick.iter().map(key));
        self.each("charm", hero.charms.iter().map(key));
        self.each("blessing", hero.blessings.iter().map(key));
        self.each("offer", hero.offer.iter().map(key));
        self.say("offers due", hero.offers_due);
        self.say("offers drawn", hero.offers_drawn);
        self.each("rare offer", hero.rare_offers.iter().map(|offer| format!("{offer:?}")));
        self.each("school", hero.schools.iter().map(key));
        self.each("counter", hero.counters.iter().map(|(id, count)| format!("{} x{count}", key(id))));
        self.say(
            "hero",
            format!("chosen {}, stood at {}", list(hero.chosen.map(|uid| uid.0)), hero.stood_at),
        );
    }

    fn floor(&mut self, floor: &Floor) {
        self.say("floor", format!("omen {}, reward {}", keys(&floor.omen), keys(&floor.reward)));
        self.say("floor", format!("{} cells seen", floor.seen.cells().count()));
        self.each("arena", floor.arena.iter().map(key));
        for room in &floor.rooms {
            let place = format!("{} {}x{}", cell(room.rect.corner), room.rect.cols, room.rect.rows);
            let progress =
                format!("visited {}, roused {}, cleared {}", room.visited, room.roused, room.cleared);
            self.say("room", format!("{} at {place}, {progress}", key(&room.def)));
            self.each("room", room.encounter.iter().map(|id| format!("{} at {place}", key(id))));
        }
        self.each("gate", floor.gates.iter().map(|gate| cell(gate.cell)));
        for prop in &floor.props {
            let holds = format!("gives {}, spent {}", keys(&prop.gives), prop.spent);
            self.say("prop", format!("{} at {}, {holds}", key(&prop.def), cell(prop.cell)));
            let bits =
                format!("withheld {}, sold {}, rearms {}", prop.withheld, prop.sold, list(prop.rearms_at));
            self.say("prop", format!("{} at {}, {bits}", key(&prop.def), cell(prop.cell)));
        }
        self.each(
            "trap",
            floor.traps.iter().map(|trap| format!("{} at {}", key(&trap.def), cell(trap.cell))),
        );
        for spawn in &floor.spawns {
            self.say(
                "spawn",
                format!("{} {} at {}", key(&spawn.monster), keys(&spawn.elite), cell(spawn.cell)),
            );
            self.say(
                "spawn",
                format!("{} at {} in wave {}", key(&spawn.monster), cell(spawn.cell), spawn.wave),
            );
        }
        self.each(
            "map",
            floor.glyph_rows().iter().enumerate().map(|(row, glyphs)| format!("{row:3} {glyphs}")),
        );
    }
}
