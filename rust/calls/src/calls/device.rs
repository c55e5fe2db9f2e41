//! The device check. It is made on a spectator, which has no save to harm.

use hollowdeep_views::device::Checks;
use hollowdeep_wire_macros::calls;

use crate::{Answer, CallError, GameHost, device_check::DeviceCheck};

#[calls]
impl GameHost {
    /// Starts the checks on a thread, which stops when this game is freed. The save is tried in a folder
    /// of its own inside `folder`.
    pub fn start_device_check(&mut self, folder: String) -> Answer<()> {
        if self.data_dir.is_some() {
            return Err(CallError::missing("device check in a game that has saves"));
        }
        // The last one must let go of the folder first.
        self.device_check = None;
        let content = self.game()?.content().clone();
        let check = DeviceCheck::start(content, folder.as_ref(), self.spoils_device_check);
        self.device_check = Some(check.map_err(|_| CallError::missing("thread to check with"))?);
        Ok(())
    }

    pub fn device_checks(&self) -> Answer<Checks> {
        Ok(self.device_check.as_ref().ok_or_else(|| CallError::missing("device check"))?.checks())
    }

    /// This game becomes the trial in which a hero has met a boss. Once, after `boss` has passed.
    pub fn take_up_boss_fight(&mut self) -> Answer<()> {
        let fight = self.device_check.as_ref().filter(|_| self.data_dir.is_none());
        let fight = fight.and_then(DeviceCheck::take_fight);
        self.opened = Some(fight.ok_or_else(|| CallError::missing("boss fight"))?);
        Ok(())
    }
}
