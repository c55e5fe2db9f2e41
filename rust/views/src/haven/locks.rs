//! What opens a thing that is shut.

use hollowdeep_core::content::{Milestone, Opening};

use super::Visit;
use crate::{ladder::Task, wire::Wire};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Wire)]
pub struct Lock {
    pub task: Task,
    /// Of a win: the highest rung that has been won where it counts.
    pub highest_won: Option<u8>,
    /// The demo cannot open it.
    pub needs_unlock: bool,
}

impl Visit<'_> {
    /// None if it is open.
    pub(super) fn lock_on(self, opening: Opening) -> Option<Lock> {
        Task::that_opens(self.content, self.profile, opening).map(|task| self.lock_of(task))
    }

    pub(super) fn lock_until(self, milestone: Milestone) -> Lock {
        self.lock_of(Task::to_pass(self.content, self.profile, milestone))
    }

    fn lock_of(self, task: Task) -> Lock {
        let Self { content, profile, entitlement, .. } = self;
        let is_in_demo = task.feat.is_none_or(|id| !content[id].needs_unlock)
            && task.world.is_none_or(|id| content[id].demo)
            && task.class_id.is_none_or(|id| content[id].demo)
            && content.rung_numbered(task.rung).is_none_or(|id| content[id].demo);
        Lock {
            task,
            highest_won: profile.highest_won(task.class_id, task.world).filter(|_| task.rung > 0),
            needs_unlock: entitlement.covers(is_in_demo).is_err(),
        }
    }
}
