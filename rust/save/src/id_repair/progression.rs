//! Repairing feats and records. Nothing in them is owned, so nothing is refunded.

use hollowdeep_core::progression::{Best, Feats, Records, RunRecord};

use super::{IdRepair, IfGone::Forget};

impl IdRepair<'_> {
    pub(super) fn feats(&mut self, feats: &mut Feats) {
        let Feats { earned, progress } = feats;
        self.keep_set(Forget, earned);
        self.tally(Forget, progress);
    }

    pub(super) fn records(&mut self, records: &mut Records) {
        let Records { entered: _, history, dailies, bests, latest_edition: _ } = records;
        history.retain_mut(|record| self.record(record));
        dailies.retain_mut(|record| self.record(record));
        // A best whose world or class is gone stays, unseen, in case it returns.
        for best in bests {
            let Best {
                world,
                class,
                gentle: _,
                runs: _,
                wins: _,
                depth: _,
                kills: _,
                fastest_win: _,
                vows: _,
            } = best;
            self.keep(world);
            self.keep(class);
        }
    }

    fn record(&mut self, record: &mut RunRecord) -> bool {
        let RunRecord {
            number: _,
            mode: _,
            world,
            class,
            seed: _,
            edition: _,
            vows,
            gentle: _,
            ending,
            depth: _,
            ticks: _,
            level: _,
            kills: _,
            worn,
            charms,
            recording: _,
            hash: _,
        } = record;
        self.keep_list(vows);
        self.keep_picks(charms);
        worn.retain_mut(|gear| self.gear(Forget, gear));
        self.ending(ending);
        self.keep(world) && self.keep(class)
    }
}
