//! The file and its last good copy, and the order of calls that lets a crash fall anywhere.

use std::{
    io::{self, ErrorKind},
    sync::Arc,
};

use hollowdeep_save::Disk;

use super::{Damage, MOST_JSON_BYTES, Object, Trouble, reading};

/// One of the two files.
struct Slot {
    name: String,
    /// What lies there must be set aside before it is replaced.
    is_damaged: bool,
    is_stale: bool,
}

pub struct Copies {
    disk: Arc<dyn Disk>,
    draft: String,
    values: Object,
    /// The file, then its copy.
    slots: [Slot; 2],
}

fn read(disk: &dyn Disk, name: &str) -> Option<Result<Object, Damage>> {
    match disk.read(name) {
        Ok(bytes) => Some(reading::parse(&bytes)),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => Some(Err(Damage::Unreadable(error.to_string()))),
    }
}

impl Copies {
    /// Each value comes from the file, or else its copy, or else the defaults. Nothing is written yet.
    pub fn load(disk: Arc<dyn Disk>, name: &str, defaults: &Object) -> (Self, Object, Option<Trouble>) {
        let (copy_name, draft) = (format!("{name}.good"), format!("{name}.new"));
        let file = read(&*disk, name);
        // Deleting the file is how people start afresh. A crash while setting it aside leaves the draft too.
        let is_in_use = file.is_some() || read(&*disk, &draft).is_some();
        let copy = read(&*disk, &copy_name);
        let is_copy_damaged = matches!(copy, Some(Err(_)));
        let copy = copy.and_then(Result::ok).filter(|_| is_in_use);

        let mut values = defaults.clone();
        reading::overlay(&mut values, copy.clone().unwrap_or_default(), defaults);
        let is_missing = file.is_none();
        let damage = match file.map(|file| file.map(|file| reading::overlay(&mut values, file, defaults))) {
            Some(Err(damage)) => Some(damage),
            Some(Ok(refused)) if !refused.is_empty() => Some(Damage::Values(refused)),
            _ => None,
        };

        // A sound file is left as it was typed until something changes.
        let is_stale = damage.is_some() || is_missing && is_in_use;
        let is_copy_stale = is_in_use && copy.as_ref() != Some(&values);
        let slots = [
            Slot { name: name.into(), is_damaged: damage.is_some(), is_stale },
            Slot { name: copy_name, is_damaged: is_copy_damaged, is_stale: is_copy_stale },
        ];
        let trouble = damage.map(|damage| Trouble { damage, has_copy: copy.is_some() });
        (Self { disk, draft, values: values.clone(), slots }, values, trouble)
    }

    pub fn replace(&mut self, values: Object) {
        self.values = values;
        for slot in &mut self.slots {
            slot.is_stale = true;
        }
    }

    /// Writes what is stale. After a failure it can be called again.
    pub fn store(&mut self) -> io::Result<()> {
        let disk = &*self.disk;
        for slot in self.slots.iter_mut().filter(|slot| slot.is_stale) {
            disk.write(&self.draft, &encode(&self.values)?)?;
            disk.sync(&self.draft)?;
            if slot.is_damaged {
                set_aside(disk, &slot.name)?;
                slot.is_damaged = false;
            }
            disk.rename(&self.draft, &slot.name)?;
            disk.sync_names()?;
            slot.is_stale = false;
        }
        Ok(())
    }
}

fn encode(values: &Object) -> io::Result<Vec<u8>> {
    let text = serde_json_lenient::to_vec_pretty(values)?;
    // Indenting can swell a file that was within the limit.
    let text = if text.len() <= MOST_JSON_BYTES { text } else { serde_json_lenient::to_vec(values)? };
    if text.len() <= MOST_JSON_BYTES { Ok(text) } else { Err(ErrorKind::FileTooLarge.into()) }
}

/// By a rename, which also keeps a file that cannot be read at all.
fn set_aside(disk: &dyn Disk, name: &str) -> io::Result<()> {
    // The draft must be durable before the file goes.
    disk.sync_names()?;
    let names = disk.list()?;
    if names.iter().any(|there| there == name) {
        let mut kept = (1..).map(|number: u64| format!("unreadable-{number}-{name}"));
        disk.rename(name, &kept.find(|kept| !names.contains(kept)).expect("some number is free"))?;
    }
    disk.sync_names()
}
