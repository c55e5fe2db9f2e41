//! The peddler's stock, and the keepsakes among it.

use alloc::vec::Vec;

use super::{Denial, Entitlement, Profile};
use crate::{content::*, id::Id};

impl Profile {
    pub(super) fn restock(&mut self, content: &Content, entitlement: Entitlement) {
        let mut rng = self.craft_stream([0, self.runs.wrapping_add(self.restocks << 16)]);
        let (mut wares, mut keepsakes) = (self.shelved(content, entitlement), self.keepsakes(content));
        rng.shuffle(&mut wares);
        rng.shuffle(&mut keepsakes);
        let mut stock = Vec::new();
        for ware in wares {
            if stock.len() < content.haven().stock.0.into() && !stock.contains(&ware) {
                stock.push(ware);
            }
        }
        keepsakes.truncate(content.haven().keepsakes.0.into());
        self.stock = keepsakes.into_iter().map(Ware::Keepsake).chain(stock).collect();
    }

    /// On the shelves of open worlds. The demo is never shown what only another class can use.
    fn shelved(&self, content: &Content, entitlement: Entitlement) -> Vec<Ware> {
        let usable = |gear: Id<GearDef>| {
            content[gear]
                .weapon
                .as_ref()
                .is_none_or(|weapon| entitlement.allows_class(content, weapon.class).is_ok())
        };
        let shelves = content.haven().shelves.iter();
        let open = shelves.filter(|shelf| self.allows_world(content, entitlement, shelf.world).is_ok());
        let wanted = |ware: &Ware| match *ware {
            Ware::Gear(gear) => usable(gear),
            Ware::Plan(plan) => usable(content[plan].gear) && !self.knows(content, plan),
            Ware::Consumable(_) | Ware::Material(_) | Ware::Keepsake(_) => true,
        };
        open.flat_map(|shelf| &shelf.wares).copied().filter(wanted).collect()
    }

    /// The open charms that any class can use by themselves.
    fn keepsakes(&self, content: &Content) -> Vec<Id<CharmDef>> {
        let is_sold = |&(id, charm): &(Id<CharmDef>, &CharmDef)| {
            charm.takes_slot()
                && charm.class.is_none()
                && charm.wants.is_empty()
                && charm.needs.is_empty()
                && self.has_open(content, Opening::Charm(id))
                && charm.school.is_none_or(|school| self.has_open(content, Opening::School(school)))
        };
        let sells_any = self.has_open(content, Opening::Keepsakes);
        content.charms.iter().filter(|_| sells_any).filter(is_sold).map(|(id, _)| id).collect()
    }

    /// Of the next rank of the keepsake that is held.
    pub(super) fn cost_of_ripening(&self, content: &Content) -> Result<Cost, Denial> {
        let (&charm, rank) = (self.keepsake.first().ok_or(Denial::Unknown)?, self.keepsake.len());
        let price =
            content.haven().keepsake_prices.get(rank).filter(|_| rank < content.top_rank(charm).into());
        price.map(|&coin| Cost { coin, materials: Vec::new() }).ok_or(Denial::Complete)
    }
}
