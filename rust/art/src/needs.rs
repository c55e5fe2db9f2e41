//! The one list of the art and music that each id needs.

use hollowdeep_core::content::{Content, Key};

/// The `look` of an attack that shows nothing.
pub(crate) const NO_LOOK: &str = "none";

const PICTURE: &[&str] = &["png"];
const RESOURCE: &[&str] = &["tres"];
const MUSIC: &[&str] = &["ogg"];
/// A figure, a prop or an effect may be any one of these.
const ANIMATED: &[&str] = &["tres", "aseprite", "ase", "sheet"];

const FIGURE_CLIPS: &[&str] = &["idle", "move", "windup", "strike", "hurt", "death"];
/// A hero has these in every facing.
const HERO_CLIPS: &[&str] = &["idle", "move", "windup", "strike", "hurt", "ability"];
/// And so has a weapon these.
const WEAPON_CLIPS: &[&str] = &["idle", "windup", "strike"];
const WITH_ICONS: &[&str] = &[
    "ability",
    "blessing",
    "calling",
    "candle",
    "charm",
    "consumable",
    "elite",
    "feat",
    "gear",
    "keyword",
    "material",
    "omen",
    "person",
    "school",
    "status",
    "trait",
    "vow",
    "work",
];
/// The effects that scripts play by name, whatever the content says: their folder, clip and looks.
const STAGE_EFFECTS: [(&str, &str, &[&str]); 3] = [
    (
        "impacts",
        "play",
        &[
            "blast", "block", "glint", "heal", "level", "puff", "rise", "rocks", "slam", "soul", "spark",
            "wax",
        ],
    ),
    ("pickups", "idle", &["coin"]),
    ("zones", "idle", &["rising"]),
];

/// One file that must be in `godot/`.
#[derive(Debug)]
pub struct Need {
    /// The entry that needs it, or `None` for the stage itself.
    pub owner: Option<Key>,
    /// Whether the owner's `look` names it, and not its id.
    pub is_look: bool,
    /// What it is to its owner, such as "icon".
    pub role: &'static str,
    /// Its path with no extension.
    pub stem: String,
    pub extensions: &'static [&'static str],
    /// The animations that it must have.
    pub clips: Vec<String>,
    /// Of a hero's figure: the gear that menus show it with.
    pub starting_weapon: Option<String>,
}

impl Need {
    fn new(role: &'static str, stem: String, extensions: &'static [&'static str]) -> Self {
        Self { owner: None, is_look: false, role, stem, extensions, clips: Vec::new(), starting_weapon: None }
    }

    fn with(mut self, clips: &[&str]) -> Self {
        self.clips.extend(clips.iter().map(|&clip| clip.into()));
        self
    }

    fn with_facings(mut self, clips: &[&str]) -> Self {
        for facing in ["", "_up", "_down"] {
            self.clips.extend(clips.iter().map(|clip| format!("{clip}{facing}")));
        }
        self
    }

    /// Each file that would do.
    pub fn paths(&self) -> impl Iterator<Item = String> {
        self.extensions.iter().map(|extension| format!("{}.{extension}", self.stem))
    }
}

pub fn needs(content: &Content) -> Vec<Need> {
    let mut needs = Vec::new();
    let mut add = |owner: Key, own: Vec<Need>| {
        needs.extend(own.into_iter().map(|need| Need { owner: Some(owner), ..need }));
    };
    for (key, entry) in content.entries() {
        add(key, of_kind(key));
        let look = if entry.words.look.is_empty() { key.id.to_string() } else { entry.words.look.clone() };
        add(key, Vec::from_iter(of_look(key.kind, &look)));
    }
    for (id, monster) in content.monsters.iter() {
        let entrance: &[&str] = if monster.boss.is_some() { &["enter"] } else { &[] };
        add(id.into(), vec![figure(id.into()).with(FIGURE_CLIPS).with(entrance)]);
    }
    for (id, prop) in content.props.iter() {
        let once_set_off: &[&str] = if prop.struck.is_some() { &["spent"] } else { &[] };
        add(id.into(), vec![prop_picture(id.into()).with(once_set_off)]);
    }
    for (id, class) in content.classes.iter() {
        let hero = figure(id.into()).with(&["death"]).with_facings(HERO_CLIPS);
        add(id.into(), vec![Need { starting_weapon: Some(class.weapon.to_string()), ..hero }]);
        add(id.into(), buttons(id.into()));
    }
    // A class's own ability has its buttons under the class's id.
    for id in
        content.abilities.ids().filter(|&id| content.classes.iter().all(|(_, class)| class.ability != id))
    {
        add(id.into(), buttons(id.into()));
    }
    for (id, gear) in content.gear.iter() {
        if let Some(weapon) = &gear.weapon {
            let held = Need::new("held weapon", format!("weapons/{}/{id}", weapon.class), RESOURCE);
            add(id.into(), vec![held.with_facings(WEAPON_CLIPS)]);
        }
    }
    for (folder, clip, looks) in STAGE_EFFECTS {
        needs.extend(looks.iter().map(|look| effect(folder, look).with(&[clip])));
    }
    needs
}

/// What every entry of its kind needs.
fn of_kind(key @ Key { kind, id }: Key) -> Vec<Need> {
    let look = || Need::new("look", format!("icons/{kind}/{id}"), RESOURCE);
    let mut needs = match kind {
        "omen" | "status" => vec![look()],
        "school" => vec![look(), Need::new("small icon", format!("ui/icons/school_{id}"), PICTURE)],
        "trap" => vec![prop_picture(key)],
        "class" => vec![
            Need::new("face", format!("figures/{id}/face"), PICTURE),
            Need::new("portrait", format!("figures/{id}/portrait"), PICTURE),
        ],
        "world" => vec![
            Need::new("look", format!("worlds/{id}/{id}"), RESOURCE),
            Need::new("banner", format!("worlds/{id}/banner"), PICTURE),
            Need::new("ending", format!("worlds/{id}/ending"), PICTURE),
            Need::new("music", format!("sound/music/{id}"), MUSIC),
        ],
        "act" => vec![
            Need::new("look", format!("worlds/{id}/{id}"), RESOURCE),
            Need::new("banner", format!("worlds/{id}/banner"), PICTURE),
            Need::new("music", format!("sound/music/{id}"), MUSIC),
        ],
        _ => Vec::new(),
    };
    if WITH_ICONS.contains(&kind) {
        needs.push(Need::new("icon", format!("icons/{kind}/{id}"), PICTURE));
    }
    needs
}

fn of_look(kind: &str, look: &str) -> Option<Need> {
    let need = match kind {
        "attack" if look != NO_LOOK => effect("impacts", look).with(&["play", "arc", "line"]),
        "shot" => effect("shots", look).with(&["fly", "fly_hostile"]),
        "zone" => effect("zones", look).with(&["idle", "idle_hostile"]),
        "reward" | "choice" => Need::new("icon", format!("icons/{kind}/{look}"), PICTURE),
        "scene" => Need::new("picture", format!("epilogues/{look}"), PICTURE),
        _ => return None,
    };
    Some(Need { is_look: true, ..need })
}

fn figure(Key { id, .. }: Key) -> Need {
    Need::new("figure", format!("figures/{id}/{id}"), ANIMATED)
}

fn prop_picture(Key { id, .. }: Key) -> Need {
    Need::new("picture", format!("props/{id}/{id}"), ANIMATED).with(&["idle"])
}

fn effect(folder: &str, look: &str) -> Need {
    Need::new("effect", format!("effects/{folder}/{look}"), ANIMATED)
}

fn buttons(Key { id, .. }: Key) -> Vec<Need> {
    vec![
        Need::new("ability icon", format!("ui/icons/ability_{id}"), PICTURE),
        Need::new("ability button", format!("ui/icons/ability_{id}_large"), PICTURE),
    ]
}
