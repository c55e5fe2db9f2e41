//! What the Haven shows, and its deals. Every price comes as a quote: see `Visit::quote`.

use std::cmp::Reverse;

use godot::prelude::*;
use hollowdeep_core::{
    content::{GearDef, MonsterDef, Slot, Ware, WorldDef},
    haven::{Deal, Denial, Stashed},
    id::Id,
    item::{Gear, Thing},
};
use serde_json::{Value, json};

use crate::{
    cards,
    game::Game,
    haven_visit::{Visit, denial, holdings},
    variant::{from_variant, to_array, to_dictionary},
};

impl Game {
    /// By the class last played, or the first, when `class` names none.
    fn visit(&self, class: &GString) -> Visit<'_> {
        let (content, profile) = (self.content(), self.game().profile());
        let named = content.find(&class.to_string()).ok();
        let class =
            named.or(profile.last.map(|(_, class)| class)).unwrap_or_else(|| content.classes_in_order()[0]);
        Visit { content, profile, entitlement: self.game().entitlement(), class }
    }
}

#[godot_api(secondary)]
impl Game {
    /// The purse, the gate's choices, and each place's marks. A place's tally grows when it has news.
    #[func]
    fn haven(&mut self, class: GString) -> VarDictionary {
        self.read(|this| {
            let visit = this.visit(&class);
            let Visit { content, profile, entitlement, class } = visit;
            let (worlds, codex) = (content.worlds_in_order(), &profile.codex);
            let way_in = |world| profile.allows_world(content, entitlement, world);
            let world = |&id: &Id<WorldDef>| {
                let wins = profile.wins.get(&id).unwrap_or(&0);
                json!({ "id": id, "denial": denial(way_in(id)), "after": content[id].after, "wins": wins })
            };
            let hero = |id| json!({ "id": id, "denial": denial(entitlement.allows_class(content, id)) });
            let met = [codex.gear.len(), codex.consumables.len(), codex.charms.len(), codex.pages.len()];
            to_dictionary(json!({
                "class": class,
                "world": profile.last.map_or(worlds[0], |(world, _)| world),
                "classes": content.classes_in_order().into_iter().map(hero).collect::<Vec<_>>(),
                "worlds": worlds.iter().map(world).collect::<Vec<_>>(),
                "purse": cards::purse(&profile.purse),
                "runs": profile.runs,
                "affordable": visit.affordable(),
                "tallies": {
                    "smith": profile.purse.plans.len(),
                    "peddler": profile.runs,
                    "stash": profile.next_tag.saturating_sub(1),
                    "codex": codex.monsters.len() + met.iter().sum::<usize>(),
                    "gate": profile.wins.len(),
                },
            }))
        })
    }

    /// Carries out `{"forge": plan}` and the like. Returns "", or why not.
    #[func]
    fn deal(&mut self, deal: Variant) -> GString {
        let deal = from_variant(&deal).map_err(|cause| {
            godot_error!("not a deal: {cause}");
            Denial::Unknown
        });
        self.attempt(|game| deal.and_then(|deal| game.deal(deal)).map_err(|denial| json!(denial)))
    }

    /// Every plan: known ones first, and among them those that the class can use.
    #[func]
    fn plans(&mut self, class: GString) -> VarArray {
        self.read(|this| {
            let visit = this.visit(&class);
            let Visit { content, profile, class, .. } = visit;
            let holdings = holdings(content);
            let mut plans: Vec<_> = content.plans.iter().collect();
            plans.sort_by_key(|&(id, plan)| {
                (!profile.knows(content, id), !content[plan.gear].suits(class), plan.cost.coin.0)
            });
            let entries = plans.into_iter().map(|(id, plan)| {
                let mut entry = visit.compared(visit.forged(plan.gear, plan.rarity));
                let sold = |world| {
                    let mut shelves = content.haven().shelves.iter();
                    shelves.any(|shelf| shelf.world == world && shelf.wares.contains(&Ware::Plan(id)))
                };
                let home = holdings.iter().find(|(world, held)| held.contains(&id.into()) || sold(*world));
                entry["world"] = json!(home.map(|(world, _)| world));
                entry["rolls"] = plan.rarity.affixes().into();
                entry["quote"] = visit.quote(Deal::Forge(id));
                entry
            });
            to_array(entries.collect::<Vec<_>>())
        })
    }

    /// The `total`, and `count` `entries` from `first` on: the newest first, with worn gear ahead of it or,
    /// for `spare_first`, behind. A `slot` other than "" keeps only what the class could wear there.
    #[func]
    fn stash(
        &mut self,
        class: GString,
        slot: GString,
        spare_first: bool,
        first: u32,
        count: u32,
    ) -> VarDictionary {
        self.read(|this| {
            let visit = this.visit(&class);
            let slot: Option<Slot> = from_variant(&slot.to_variant()).ok();
            let fits = |held: &&Stashed| {
                let def = &visit.content[held.gear.base];
                slot.is_none_or(|slot| def.slot == slot && def.suits(visit.class))
            };
            let mut held: Vec<_> = visit.profile.stash.iter().filter(fits).collect();
            held.sort_by_cached_key(|held| {
                (visit.wearers(held.tag).next().is_some() == spare_first, Reverse(held.tag))
            });
            let page = held.iter().skip(first as usize).take(count as usize).map(|held| visit.stashed(held));
            to_dictionary(json!({ "total": held.len(), "entries": page.collect::<Vec<_>>() }))
        })
    }

    /// The stash's entry for what came into it last, or an empty Dictionary.
    #[func]
    fn newest_gear(&mut self, class: GString) -> VarDictionary {
        self.read(|this| {
            let visit = this.visit(&class);
            to_dictionary(visit.profile.stash.last().map(|held| visit.stashed(held)))
        })
    }

    /// What the class would take down: a card, or an empty one, for each slot and for `supply`.
    #[func]
    fn loadout(&mut self, class: GString) -> VarDictionary {
        self.read(|this| {
            let visit = this.visit(&class);
            let worn = |slot| visit.worn(visit.class, slot).map_or(json!({}), |gear| visit.card(gear));
            let packed =
                visit.profile.kit(visit.class).supply.filter(|id| visit.profile.supplies.contains_key(id));
            let supply = packed.map(|id| cards::thing(visit.content, Thing::Consumable(id), visit.class));
            to_dictionary(json!({
                "weapon": worn(Slot::Weapon),
                "armour": worn(Slot::Armour),
                "trinket": worn(Slot::Trinket),
                "supply": supply.unwrap_or(json!({})),
            }))
        })
    }

    /// The peddler's `stock`, and the `supplies` and `materials` held.
    #[func]
    fn goods(&mut self, class: GString) -> VarDictionary {
        self.read(|this| {
            let visit = this.visit(&class);
            let Visit { content, profile, class, .. } = visit;
            let supplies = profile.supplies.iter().map(|(&id, count)| {
                json!({
                    "card": cards::thing(content, Thing::Consumable(id), class),
                    "held": count,
                    "sell": visit.quote(Deal::SellSupply(id)),
                    "pack": visit.quote(Deal::Pack { class, supply: Some(id) }),
                    "unpack": visit.quote(Deal::Pack { class, supply: None }),
                })
            });
            let materials = profile.purse.materials.iter().map(|(&id, count)| {
                let card = json!({ "kind": "material", "id": id });
                json!({ "card": card, "held": count, "sell": visit.quote(Deal::SellMaterial(id)) })
            });
            let stock = (0..).zip(&profile.stock).map(|(place, &ware)| visit.ware(place, ware));
            to_dictionary(json!({
                "stock": stock.collect::<Vec<_>>(),
                "supplies": supplies.collect::<Vec<_>>(),
                "materials": materials.collect::<Vec<_>>(),
            }))
        })
    }

    /// The class's traits, cheapest first.
    #[func]
    fn traits(&mut self, class: GString) -> VarArray {
        self.read(|this| {
            let visit = this.visit(&class);
            let mut traits: Vec<_> =
                visit.content.traits.iter().filter(|(_, def)| def.class == visit.class).collect();
            traits.sort_by_key(|(_, def)| def.cost.coin.0);
            let entries = traits.into_iter().map(
                |(id, def)| json!({ "id": id, "after": def.after, "quote": visit.quote(Deal::Learn(id)) }),
            );
            to_array(entries.collect::<Vec<_>>())
        })
    }

    /// The class's `level`, and from level 0 up the `shares` of others' weapons that become usable gear.
    #[func]
    fn odds(&mut self, class: GString) -> VarDictionary {
        self.read(|this| {
            let visit = this.visit(&class);
            let shares = visit.content.rules().odds.iter().map(|share| share.0);
            to_dictionary(json!({
                "level": visit.profile.kit(visit.class).odds,
                "shares": std::iter::once(0).chain(shares).collect::<Vec<_>>(),
                "quote": visit.quote(Deal::RaiseOdds(visit.class)),
            }))
        })
    }

    /// Every `monster`, `gear`, `consumable`, `charm` or `page`, met or not, with the group that it is under.
    #[func]
    fn codex(&mut self, kind: GString) -> VarArray {
        self.read(|this| {
            let Visit { content, profile, class, .. } = this.visit(&GString::new());
            let codex = &profile.codex;
            let entries: Vec<Value> = match kind.to_string().as_str() {
                "monster" => {
                    let holdings = holdings(content);
                    let home = |id: Id<_>| holdings.iter().position(|(_, held)| held.contains(&id.into()));
                    let mut foes: Vec<_> =
                        content.monsters.iter().filter_map(|(id, def)| Some((home(id)?, id, def))).collect();
                    foes.sort_by_key(|&(home, _, def)| (home, def.boss.is_some(), def.health.0));
                    let entry = |(home, id, def): (usize, _, &MonsterDef)| {
                        let kills = codex.monsters.get(&id);
                        json!({
                            "id": id, "met": kills.is_some(), "kills": kills, "boss": def.boss.is_some(),
                            "world": holdings[home].0,
                        })
                    };
                    foes.into_iter().map(entry).collect()
                }
                "gear" => {
                    let mut gear: Vec<_> = content.gear.iter().collect();
                    gear.sort_by_key(|(_, def)| {
                        (def.slot as u8, def.weapon.as_ref().map(|weapon| weapon.class))
                    });
                    let entry = |(id, def): (_, &GearDef)| {
                        let card = cards::thing(content, Thing::Gear(Gear::plain(content, id, 0)), class);
                        json!({ "id": id, "met": codex.gear.contains(&id), "slot": def.slot, "card": card })
                    };
                    gear.into_iter().map(entry).collect()
                }
                "consumable" => {
                    let ids = content.consumables.ids();
                    ids.map(|id| json!({ "id": id, "met": codex.consumables.contains(&id) })).collect()
                }
                "charm" => {
                    let mut charms: Vec<_> = content.charms.iter().map(|(id, def)| (def.class, id)).collect();
                    charms.sort_by_key(|(class, _)| class.map(|class| content[class].order.0));
                    let entry =
                        |(class, id)| json!({ "id": id, "met": codex.charms.contains(&id), "class": class });
                    charms.into_iter().map(entry).collect()
                }
                "page" => {
                    let told = |world: Id<WorldDef>| content[world].pages.iter().map(move |id| (world, id));
                    let pages = content.worlds_in_order().into_iter().flat_map(told);
                    pages
                    .map(|(world, id)| json!({ "id": id, "met": codex.pages.contains(id), "world": world }))
                    .collect()
                }
                _ => {
                    godot_error!("the Codex has no `{kind}`");
                    Vec::new()
                }
            };
            to_array(entries)
        })
    }
}
