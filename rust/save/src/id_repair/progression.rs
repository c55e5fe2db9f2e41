//! Repairing feats, records, unlocks and the story.

use std::mem;

use hollowdeep_core::{
    content::{CallingDef, CharmDef, ClassDef},
    haven::{Gains, Story, Talk},
    id::Id,
    progression::{Best, Feats, Records, RunRecord},
};

use super::{
    IdRepair,
    IfGone::{self, Forget, Refund},
};

impl IdRepair<'_> {
    pub(super) fn calling(&mut self, calling: &mut Option<Id<CallingDef>>, class: Id<ClassDef>) {
        self.keep_some(Forget, calling);
        *calling = calling.filter(|&id| self.content[id].class == class);
    }

    /// It stays one charm that takes a slot, at a rank that it has.
    pub(super) fn keepsake(&mut self, if_gone: IfGone, picks: &mut Vec<Id<CharmDef>>) {
        let Some(mut charm) = picks.first().copied() else { return };
        let is_kept =
            self.keep_or(if_gone, &mut charm, picks.len() as u32) && self.content[charm].takes_slot();
        *picks = vec![charm; if is_kept { picks.len().min(self.content.top_rank(charm).into()) } else { 0 }];
    }

    pub(super) fn story(&mut self, story: &mut Story, talk: &mut Talk) {
        let (Story { rescued, works, epilogues }, Talk { cued, heard, said, losses: _ }) = (story, talk);
        self.keep_set(Forget, rescued);
        self.keep_set(Refund, works);
        self.keep_set(Forget, epilogues);
        self.keep_set(Forget, cued);
        self.tally(Forget, heard);
        for (mut person, mut line) in mem::take(said) {
            if self.keep(&mut person) && self.keep(&mut line) {
                said.insert(person, line);
            }
        }
    }

    pub(super) fn gains(&mut self, gains: &mut Gains) {
        let Gains { unlocks, rescued, epilogues, is_first_win: _, first_clear: _, is_highest_yet: _ } = gains;
        self.keep_list(unlocks);
        self.keep_list(rescued);
        self.keep_list(epilogues);
    }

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
                rung: _,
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
            rung: _,
            calling,
        } = record;
        self.keep_some(Forget, calling);
        self.keep_list(vows);
        self.keep_picks(charms);
        worn.retain_mut(|gear| self.gear(Forget, gear));
        self.ending(ending);
        self.keep(world) && self.keep(class)
    }
}
