//! Mending feats and records. Nothing in them is owned, so nothing is refunded.

use hollowdeep_core::{
    progression::{Feats, Records, RunRecord},
    run::Ending,
};

use super::Mender;

impl Mender<'_> {
    pub(super) fn feats(&mut self, feats: &mut Feats) {
        let Feats { earned, progress } = feats;
        self.keep_set(earned, 0);
        self.tally(progress, 0);
    }

    pub(super) fn records(&mut self, records: &mut Records) {
        let Records { entered: _, history, dailies, bests } = records;
        history.retain_mut(|record| self.record(record));
        dailies.retain_mut(|record| self.record(record));
        // A best whose world or class is gone stays, unseen, in case it returns.
        for best in bests {
            self.keep(&mut best.world);
            self.keep(&mut best.class);
        }
    }

    fn record(&mut self, record: &mut RunRecord) -> bool {
        let RunRecord { world, class, vows, ending, worn, charms, .. } = record;
        self.keep_list(vows, |_| true);
        self.keep_list(charms, |_| true);
        worn.retain_mut(|gear| self.gear(gear, 0));
        if let Ending::Died(blame) = ending
            && !self.blame(blame)
        {
            *ending = Ending::Abandoned;
        }
        self.keep(world) && self.keep(class)
    }
}
