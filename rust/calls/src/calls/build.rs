//! Charms, the build, and what wax buys.

use hollowdeep_core::{
    content::{CharmDef, MonsterDef},
    id::Id,
};
use hollowdeep_views::{
    build::{Adversary, Build, CharmCard, Offer},
    candle::{Bargain, Reckoning, WaxForecast},
    content::Text,
};
use hollowdeep_wire_macros::calls;

use super::content::find;
use crate::{Answer, CallError, GameHost};

#[calls]
impl GameHost {
    /// It has no cards unless one is open.
    pub fn offer(&self) -> Answer<Offer> {
        Ok(Offer::of(self.view()?))
    }

    pub fn build(&self) -> Answer<Build> {
        Ok(Build::of(self.run()?))
    }

    /// A charm by itself, with nothing held to work with.
    pub fn charm_card(&self, id: Id<CharmDef>, rank: u8) -> Answer<CharmCard> {
        find(self.content()?, "charm", id.name())?;
        Ok(CharmCard::alone(self.content()?, id, rank))
    }

    /// Its words, with the numbers of that rank.
    pub fn charm_text(&self, id: Id<CharmDef>, rank: u8) -> Answer<Text> {
        let key = find(self.content()?, "charm", id.name())?;
        Text::at_rank(self.content()?, key, rank).ok_or_else(|| CallError::missing("such text"))
    }

    /// The schools that a monster resists and fears.
    pub fn adversary(&self, id: Id<MonsterDef>) -> Answer<Adversary> {
        find(self.content()?, "monster", id.name())?;
        Ok(Adversary::of(self.content()?, id))
    }

    /// None unless the hero is touching a prop with choices.
    pub fn bargain(&self) -> Answer<Option<Bargain>> {
        Ok(Bargain::of(self.view()?))
    }

    /// None if no wax will burn on the next floor.
    pub fn wax_forecast(&self) -> Answer<Option<WaxForecast>> {
        Ok(WaxForecast::of(self.view()?))
    }

    /// Of the run so far.
    pub fn reckoning(&self) -> Answer<Reckoning> {
        Ok(Reckoning::of(self.view()?))
    }
}
