//! What a golden run comes to, told twice: as a player could see it, and as hashes of the stored state.

use hollowdeep_core::{
    codec::Hash,
    run::{Command, Ending, Event, Run},
};

/// A line on reaching each floor, and one at the end.
#[derive(Default)]
pub struct Trace {
    /// Reads only the facts that are named in this file, so no new field or stored form can move it.
    pub outcomes: String,
    pub hashes: String,
}

impl Trace {
    pub fn add(&mut self, name: &str, mut run: Run, commands: &[Command]) {
        let mut log = PlayLog::default();
        self.note(name, "entered", &run, &mut log);
        for &command in commands {
            if let Err(refusal) = run.apply(command) {
                return self.note(name, &format!("refused {command:?} ({refusal})"), &run, &mut log);
            }
            log.take_in(&run);
            if matches!(command, Command::Descend(_)) {
                self.note(name, "entered", &run, &mut log);
            }
        }
        self.note(name, run.ending().map_or("unfinished", Ending::outcome), &run, &mut log);
    }

    fn note(&mut self, name: &str, what: &str, run: &Run, log: &mut PlayLog) {
        let (view, hero) = (run.view(), run.view().hero());
        let moment = format!("{name} {what} floor {} tick {}", view.depth(), view.tick());
        for item in hero.items() {
            log.word(item.consumable().map(|id| id.to_string()).unwrap_or_default());
            if let Some(gear) = item.gear() {
                log.word(format!("{} {} {:?}", gear.base, gear.level, gear.affixes));
            }
        }
        log.word(format!("{:?} {:?}", hero.purse.materials, hero.purse.plans));
        self.outcomes += &format!(
            "{moment} health {} level {} kills {} coin {} play {:.16}\n",
            view.body().health,
            hero.level,
            view.codex().kills(),
            hero.purse.coin,
            Hash::of(&std::mem::take(log).0),
        );
        self.hashes += &format!("{moment} {}\n", run.hash());
    }
}

/// Where everyone stood after each command, and what befell them.
#[derive(Default)]
struct PlayLog(Vec<u8>);

impl PlayLog {
    fn numbers<const COUNT: usize>(&mut self, numbers: [i32; COUNT]) {
        self.0.extend_from_slice(numbers.map(i32::to_le_bytes).as_flattened());
    }

    fn word(&mut self, word: String) {
        self.0.extend_from_slice(word.as_bytes());
        self.0.push(0);
    }

    fn take_in(&mut self, run: &Run) {
        let state = run.state();
        self.numbers([state.hero.charge, state.hero.heat, state.hero.experience]);
        for actor in &state.actors {
            self.numbers([actor.at.x, actor.at.y, actor.health, actor.shield]);
        }
        for event in run.events() {
            // A new kind of event is not a new outcome, so only these count.
            let word = match *event {
                Event::Hurt { amount, by, .. } => format!("hurt {amount} {}", by.key()),
                Event::Healed { amount, .. } => format!("healed {amount}"),
                Event::Inflicted { status, .. } => format!("inflicted {}", status.id()),
                Event::Struck { attack, .. } => format!("struck {attack}"),
                Event::Landed { attack, area, .. } => {
                    format!("landed {attack} {} {}", area.origin.x, area.origin.y)
                }
                Event::ShotEnded { shot, at } => format!("ended {shot} {} {}", at.x, at.y),
                Event::Triggered { by } => format!("triggered {by}"),
                Event::Died { monster, .. } => format!("died {monster}"),
                Event::Dropped { .. } => "dropped".into(),
                Event::Dodged => "dodged".into(),
                Event::CharmTaken { charm, rank } => format!("charm {charm} at rank {rank}"),
                Event::Blessed { blessing } => format!("blessed {blessing}"),
                Event::PageFound { page } => format!("page {page}"),
                Event::Chose { choice } => format!("chose {choice}"),
                Event::PropStruck { prop, cell } => format!("set off {prop} {} {}", cell.col, cell.row),
                Event::WaxStolen { wax, .. } => format!("stolen {wax}"),
                Event::Escaped { wax, .. } => format!("escaped with {wax}"),
                _ => continue,
            };
            self.word(word);
        }
    }
}
