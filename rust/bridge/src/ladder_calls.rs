//! The daily descent, seed codes, records, vows and feats. `now` is always Unix time.

use godot::prelude::*;
use hollowdeep_core::{
    content::{ClassDef, Content, FeatDef, VowDef},
    geom::TICKS_PER_SECOND,
    haven::{Denial, Entitlement},
    id::Id,
    item::{Gear, Thing},
    progression::{Best, Day, Mode, RunRecord, SeedCode},
    run::{Ending, Run, State},
};
use hollowdeep_save::RunKind;
use serde_json::{Value, json};

use crate::{
    cards,
    game::Game,
    save_calls::start_reason,
    variant::{to_array, to_dictionary},
};

fn mode_name(mode: Option<Mode>) -> &'static str {
    match mode {
        Some(Mode::Descent) => "descent",
        Some(Mode::Daily(_)) => "daily",
        Some(Mode::Practice(_)) => "practice",
        Some(Mode::Seeded) => "seeded",
        None => "trial",
    }
}

fn in_order(content: &Content, vows: impl Iterator<Item = Id<VowDef>>) -> Vec<Id<VowDef>> {
    let mut vows: Vec<_> = vows.collect();
    vows.sort_by_key(|&vow| content[vow].order);
    vows
}

fn gear_cards(content: &Content, gear: &[Gear], class: Id<ClassDef>) -> Value {
    gear.iter().map(|&gear| cards::thing(content, Thing::Gear(gear), class)).collect()
}

fn record_card(content: &Content, record: &RunRecord) -> Value {
    let &RunRecord { mode, world, class, seed, ending, .. } = record;
    json!({
        "number": record.number,
        "mode": mode_name(Some(mode)),
        "date": if let Mode::Daily(day) | Mode::Practice(day) = mode { Some(day.begins()) } else { None },
        "code": SeedCode { world, seed }.spell(content),
        "world": world,
        "class": class,
        "vows": in_order(content, record.vows.iter().copied()),
        "gentle": record.gentle,
        "outcome": if ending == Ending::Abandoned { "abandoned" } else { ending.outcome() },
        "cause": if let Ending::Died(blame) = ending { Some(blame.key()) } else { None },
        "depth": record.depth,
        "floors": content[world].floors.len(),
        "seconds": record.ticks / TICKS_PER_SECOND,
        "level": record.level,
        "kills": record.kills,
        "worn": gear_cards(content, &record.worn, class),
        "charms": record.charms,
        "recording": record.recording,
    })
}

fn newest_first(content: &Content, records: &[RunRecord]) -> Value {
    records.iter().rev().map(|record| record_card(content, record)).collect()
}

impl Game {
    /// A live run that the records will hear of.
    fn under_way(&self) -> Option<(Mode, &State)> {
        let game = self.game();
        game.kind().and_then(RunKind::mode).zip(game.run().map(Run::state)).filter(|_| game.is_running())
    }
}

#[godot_api(secondary)]
impl Game {
    /// As many of `bits` as a short code holds.
    #[func]
    fn short_seed(bits: i64) -> i64 {
        SeedCode::short_seed(bits as u64) as i64
    }

    /// Today's descent, whether the next attempt `counts`, and the `history` of first attempts.
    #[func]
    fn daily(&mut self, now: i64) -> VarDictionary {
        self.read(|this| {
            let (content, profile, day) = (this.content(), this.game().profile(), Day::at(now));
            to_dictionary(profile.daily(content, this.game().entitlement(), day).map(|(mode, setup)| {
                let starter = Gear::plain(content, content[setup.class].weapon, 0);
                let is_armed = setup.gear.iter().any(|gear| content[gear.base].weapon.is_some());
                let worn: Vec<_> = (!is_armed).then_some(starter).into_iter().chain(setup.gear).collect();
                json!({
                    "date": day.begins(),
                    "seconds_left": (day.ends() - now).max(0),
                    "world": setup.world,
                    "class": setup.class,
                    "worn": gear_cards(content, &worn, setup.class),
                    "traits": setup.traits,
                    "counts": mode.counts(),
                    "history": newest_first(content, &profile.records.dailies),
                })
            }))
        })
    }

    /// Returns "", or why not.
    #[func]
    fn start_daily(&mut self, now: i64) -> GString {
        self.attempt(|game| game.start_daily(Day::at(now)).map_err(start_reason))
    }

    /// A `fault`, or "" with the `code` as it is written, its `world`, and that world's `denial` if any.
    #[func]
    fn read_code(&mut self, text: GString) -> VarDictionary {
        self.read(|this| {
            let (content, game) = (this.content(), this.game());
            to_dictionary(match SeedCode::read(content, &text.to_string()) {
                Err(fault) => json!({ "fault": fault }),
                Ok(code) => json!({
                    "fault": "",
                    "code": code.spell(content),
                    "world": code.world,
                    "denial": game.profile().allows_world(content, game.entitlement(), code.world).err(),
                }),
            })
        })
    }

    /// Returns "", or why not.
    #[func]
    fn start_seeded(&mut self, text: GString, class: GString) -> GString {
        self.attempt(|game| {
            let code = SeedCode::read(game.content(), &text.to_string()).ok();
            let (code, class) = code.zip(class.to_string().parse().ok()).ok_or(json!(Denial::Unknown))?;
            game.start_seeded(code, class).map_err(start_reason)
        })
    }

    /// What the run is played under: its `code`, `mode` and `vows`, and whether it is `gentle`.
    #[func]
    fn run_terms(&mut self) -> VarDictionary {
        self.read(|this| {
            to_dictionary(this.run().map(|run| {
                let setup = &run.state().setup;
                json!({
                    "code": SeedCode { world: setup.world, seed: setup.seed }.spell(this.content()),
                    "mode": mode_name(this.game().kind().and_then(RunKind::mode)),
                    "vows": in_order(this.content(), setup.vows.iter().copied()),
                    "gentle": setup.gentle,
                })
            }))
        })
    }

    /// What the run that has ended did for the records: `feats`, `marks` and `opens_vows`.
    #[func]
    fn honours(&mut self) -> VarDictionary {
        self.read(|this| {
            let haul = this.game().haul();
            to_dictionary(haul.map(
                |haul| json!({ "feats": haul.feats, "marks": haul.marks, "opens_vows": haul.opens_vows }),
            ))
        })
    }

    /// Whether vows are `open`, `all` of them in order, and those `sworn`.
    #[func]
    fn vows(&mut self) -> VarDictionary {
        self.read(|this| {
            let (content, profile) = (this.content(), this.game().profile());
            let all = in_order(content, content.vows.ids());
            let sworn = in_order(content, profile.vows.iter().copied());
            to_dictionary(json!({ "open": profile.has_vows_open(), "all": all, "sworn": sworn }))
        })
    }

    /// Returns "", or why not.
    #[func]
    fn swear(&mut self, vow: GString, is_sworn: bool) -> GString {
        self.attempt(|game| {
            let vow = vow.to_string().parse().map_err(|_| json!(Denial::Unknown))?;
            game.swear(vow, is_sworn).map_err(|denial| json!(denial))
        })
    }

    /// Whether the next run begins in the easier mode.
    #[func]
    fn set_gentle(&mut self, is_gentle: bool) {
        self.change(|this| this.game_mut().set_gentle(is_gentle));
    }

    /// Every feat in order, a live run's progress counted in.
    #[func]
    fn feats(&mut self) -> VarArray {
        self.read(|this| {
            let (content, profile) = (this.content(), this.game().profile());
            let is_demo = this.game().entitlement() == Entitlement::Demo;
            let mut feats: Vec<_> = content.feats.iter().collect();
            feats.sort_by_key(|(_, feat)| feat.order);
            let card = |(id, feat): (_, &FeatDef)| {
                json!({
                    "id": id,
                    "progress": profile.progress(content, id, this.under_way()),
                    "goal": feat.goal(),
                    "needs_unlock": is_demo && feat.needs_unlock,
                })
            };
            to_array(feats.into_iter().map(card).collect::<Vec<_>>())
        })
    }

    /// The feats that the live run has earned so far.
    #[func]
    fn feats_reached(&mut self) -> VarArray {
        self.read(|this| {
            let profile = this.game().profile();
            to_array(this.under_way().map(|(mode, run)| profile.feats_reached(this.content(), mode, run)))
        })
    }

    /// The `history`, newest first, and the `bests` in menu order.
    #[func]
    fn records(&mut self) -> VarDictionary {
        self.read(|this| {
            let (content, records) = (this.content(), &this.game().profile().records);
            let worlds = content.worlds_in_order();
            let place = |best: &Best| {
                let world = worlds.iter().position(|&world| world == best.world)?;
                Some((world, content.get(best.class)?.order, best.gentle))
            };
            let mut bests: Vec<_> = records.bests.iter().filter(|best| place(best).is_some()).collect();
            bests.sort_by_key(|best| place(best));
            let card = |best: &Best| {
                let mut card = json!(best);
                card["floors"] = content[best.world].floors.len().into();
                card["seconds"] = json!(best.fastest_win.map(|ticks| ticks / TICKS_PER_SECOND));
                card
            };
            to_dictionary(json!({
                "history": newest_first(content, &records.history),
                "bests": bests.into_iter().map(card).collect::<Vec<_>>(),
            }))
        })
    }
}
