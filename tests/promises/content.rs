//! Content: what bad files are told, and what the real files hold.

use std::fs;

use hollowdeep_core::{
    content::{self, AttackDef, Condition, Content, Effect, Key},
    id::Id,
};
use hollowdeep_tests::{fixture::Fixture, game, root};
use rstest::rstest;

const WORDS: &str = "name = ''\nrule = ''\nlore = ''";

fn base() -> Fixture {
    Fixture::new("##### #<c># #####")
}

/// The faults of `bad.toml` beside the fixtures' content. `WORDS` stands for three lines of blank words.
fn faults(fixture: Fixture, toml: &str) -> Vec<String> {
    let mut files = fixture.files();
    files.push(("bad.toml".into(), toml.replace("WORDS", WORDS)));
    Content::load(&files)
        .err()
        .map_or(Vec::new(), |faults| faults.0.iter().map(ToString::to_string).collect())
}

#[rstest]
fn every_fault_is_told_at_once_with_its_place(
    #[values("\n", "\r\n")] line_end: &str,
    #[values("", "\u{feff}")] mark: &str,
) {
    let toml = "[attack.nip]
look = 'bite'
windpu = 3
range = 999
on_hit = [{ zone = 'fog' }]

[material.iron]
price = 1
WORDS

[charm.echo]
triggers = [{ on = 'hit', do = [{ weapon = 50 }] }]
WORDS";
    let expected = [
        "bad.toml:3: attack.nip.windpu: unknown field; did you mean `windup`?",
        "bad.toml:4: attack.nip.range: 999 is out of range: use 0 to 400",
        "bad.toml:5: attack.nip.on_hit[0].zone: there is no zone `fog`",
        "bad.toml:7: material.iron: duplicate id: it is also at base.toml:",
        "bad.toml:14: charm.echo.triggers[0]: loops: what it does can set it off again; give it a cooldown",
    ];
    let told = faults(base(), &format!("{mark}{}", toml.replace('\n', line_end)));
    assert!(
        told.len() == 5 && told.iter().zip(expected).all(|(told, start)| told.starts_with(start)),
        "{told:#?}"
    );
}

#[rstest]
#[case("[page.a]\nname = 'unclosed\nlore = ''", ":2: ")]
#[case("[monstr.a]", ":1: monstr: unknown kind; did you mean `monster`?")]
#[case("[loot.Big]", ":1: loot: `Big` is not an id")]
#[case("[loot.a]\n[loot.a]", ":2: `a`: duplicate key")]
#[case("[material.a]\nWORDS", ":1: material.a.price: missing field")]
#[case("[material.a]\nprice = 1.5\nWORDS", ":2: material.a.price: expected a whole number, found float")]
#[case(
    "[material.a]\nprice = 99999999999999999999\nWORDS",
    ":2: material.a.price: 99999999999999999999 is out of range"
)]
#[case("[loot.a]\nalways = ['coin']", ":2: loot.a.always[0]: needs a value")]
#[case("[loot.a]\nalways = [{ table = 'a' }]", ":1: loot.a: loops")]
#[case("[attack.a]\nlook = ''\nthen = [{ cast = 'a' }]", ":3: attack.a.then: loops")]
#[case("[set_piece.a]\nrows = []", ":2: set_piece.a.rows: has 0 items")]
#[case("[set_piece.a]\nrows = [\n'..',\n'.Z']", ":4: set_piece.a.rows[1]: `Z` is not a glyph")]
#[case("[set_piece.a]\nrows = ['..', '.']", ":2: set_piece.a.rows[1]: is 1 wide")]
#[case(
    "[set_piece.a]\nrows = ['.']\nlegend.O = { prop = 'chest' }",
    ":3: set_piece.a.legend.O: a legend's key"
)]
#[case("[charm.a]\nname = ''\nrule = 'Deals 5.'\nlore = ''", ":3: charm.a.rule: has a typed number")]
#[case("[charm.a]\nname = ''\nrule = '{heal}'\nlore = ''", ":3: charm.a.rule: no number fills {heal}")]
#[case(
    "[charm.a]\ntriggers = [{ on = 'pulse', do = [] }]\nWORDS",
    ":2: charm.a.triggers[0]: a pulse needs a cooldown"
)]
#[case("[status.itch]\nWORDS", ":1: status.itch: the ids of this kind are fixed")]
#[case(
    "[trait.a]\nclass = 'fighter'\ncost = {}\nstats = { speed = -1 }\nWORDS",
    ":4: trait.a.stats: a trait may not lower"
)]
#[case("[trait.a]\nclass = 'fighter'\ncost = {}\nafter = 'a'\nWORDS", ":4: trait.a.after: must lead back")]
#[case("[attack.a]\nlook = ''\ncharge = true", ":3: attack.a.charge: needs a line")]
#[case("[attack.a]\nlook = ''\nmin_range = 1", ":3: attack.a.min_range: is more than")]
#[case("[attack.a]\nlook = ''\nshape.ring = { inner = 2, outer = 1 }", ":3: attack.a.shape: a ring's")]
#[case("[room.a]\nsmallest = 6\nlargest = 5", ":2: room.a.smallest: is more than")]
fn a_bad_entry_is_told_its_line_field_and_cause(#[case] toml: &str, #[case] fault: &str) {
    let told = faults(base(), toml);
    assert!(
        !told.is_empty() && told.iter().all(|told| told.starts_with(&format!("bad.toml{fault}"))),
        "{told:#?}"
    );
}

#[rstest]
#[case("{ damage = 4 }", "{ damage = 11 }", "monster.chaser.attacks[0]: a blow with no telegraph")]
#[case("\nprice = 50", "\nprice = 1", "gear.sword.price: bought for 1")]
#[case("coin = 30,", "coin = 0,", "plan.axe.cost: its parts would sell for")]
#[case("per_level = {}", "per_level = { speed = -1 }", "gear.reed.per_level: a level may not lower")]
#[case("slot = \"armour\"", "slot = \"weapon\"", "gear.coat.slot: gear has a `weapon` table")]
#[case("weapon = \"sword\"", "weapon = \"bow\"", "class.fighter.weapon: must be a weapon of this class")]
#[case("health = 100\nspeed = 60", "health = 100\nspeed = 0", "class.fighter.speed: must be at least 1")]
#[case("speed = 240", "speed = 0", "shot.arrow.speed: must be at least 1")]
#[case("health = 10\n", "health = 0\n", "monster.rat.health: must be at least 1")]
#[case("odds = [50]", "odds = [50, 40]", "rules.game.odds: may not fall")]
#[case("odds = [50]", "odds = []", "haven.home.odds: needs one cost")]
#[case("after = \"cellar\"", "after = \"mine\"", "world.mine.after: loops")]
#[case("entry = \"porch\"", "entry = \"hall\"", "world.cellar.entry: must be a sheltered room")]
#[case("{ room = \"hall\" }", "{ room = \"hall\", once = true }", "world.cellar.rooms: at least one")]
#[case("[{ monster = \"rat\" }]", "[{ monster = \"rat\", from = 2 }]", "world.mine.monsters: at least one")]
#[case("veil = {", "# {", "status.veil: the game needs this entry")]
fn each_lint_catches_its_fault(#[case] old: &str, #[case] new: &str, #[case] fault: &str) {
    let told = faults(base().edit(old, new), "");
    assert!(told.iter().any(|told| told.contains(fault)), "{told:#?}");
}

#[rstest]
#[case("##### #<#># #####", "", "cannot be reached")]
#[case("##### #<?># #####", "", "hidden, or forces damage")]
#[case("##### #<^># #####", "", "hidden, or forces damage")]
#[case("##### #<+># #####", "", "needs `gate`")]
#[case("##### #<+># #####", "gate = 'never'", "nothing before the gate sets `never`")]
#[case("##### #<..# #####", "", "needs one entry `<` and one stairs `>`")]
#[case("##### #<.>. #####", "", "walled all round")]
fn a_bad_arena_is_refused(#[case] drawing: &str, #[case] extra: &str, #[case] cause: &str) {
    let told = faults(Fixture::new(drawing).arena(extra), "");
    assert!(told.len() == 1 && told[0].starts_with("drawn.toml:") && told[0].contains(cause), "{told:#?}");
}

#[test]
fn one_lint_does_not_hide_another() {
    let fixture = Fixture::new("###### #<c#># ######").edit("{ damage = 4 }", "{ damage = 11 }");
    let told = faults(fixture.edit("\nprice = 50", "\nprice = 1"), "[room.a]\nsmallest = 6\nlargest = 5");
    assert_eq!(told.len(), 4, "{told:#?}");
}

#[test]
fn files_saved_on_windows_load_the_same() {
    let files: Vec<_> = hollowdeep_content::files()
        .unwrap()
        .into_iter()
        .map(|(name, text)| (name, format!("\u{feff}{}", text.replace('\n', "\r\n"))))
        .collect();
    let all = |content: &Content| -> Vec<(Key, _, _, _)> {
        content
            .entries()
            .map(|(key, entry)| (key, entry.line, entry.words.clone(), content.rule_data(key)))
            .collect()
    };
    assert!(all(&Content::load(&files).unwrap()) == all(game()));
}

#[test]
fn there_is_as_much_as_the_design_asks() {
    let content = game();
    let least = [
        ("classes", 4),
        ("worlds", 3),
        ("bosses", 12),
        ("monsters", 36),
        ("encounters", 45),
        ("events", 24),
        ("elites", 6),
        ("weapons", 24),
        ("armours", 12),
        ("trinkets", 12),
        ("affixes", 12),
        ("consumables", 8),
        ("charms", 48),
        ("set_pieces", 12),
        ("traps", 6),
        ("omens", 12),
        ("plans", 18),
        ("traits", 16),
        ("vows", 10),
        ("feats", 40),
    ];
    for (kind, least) in least {
        assert!(content.counts().iter().any(|&(name, count)| name == kind && count >= least), "{kind}");
    }
    for (id, world) in content.worlds.iter() {
        assert!(world.monsters.len() >= 12 && !world.elites.is_empty(), "{id}");
    }
    for class in content.classes.ids() {
        let weapons = content.gear.iter().filter(|(_, gear)| gear.weapon.is_some() && gear.suits(class));
        assert!(weapons.count() >= 6, "{class}");
    }
    for (id, boss) in content.monsters.iter().filter(|(_, monster)| monster.boss.is_some()) {
        let lays_a_shape = |&&attack: &&Id<AttackDef>| {
            let cast = content.reach([attack.into()], |key| key.kind == "attack");
            content.attacks.iter().any(|(id, def)| def.shape.is_some() && cast.contains(&id.into()))
        };
        assert!(boss.attacks.iter().filter(lays_a_shape).count() >= 3, "{id}");
    }
}

#[test]
fn the_committed_schema_is_current() {
    let committed: serde_json::Value =
        serde_json::from_str(&fs::read_to_string(root().join("content/schema.json")).unwrap()).unwrap();
    assert!(
        committed == content::schema(),
        "run `cargo run -p hollowdeep -- content schema > content/schema.json`"
    );
    assert!(fs::read_to_string(root().join("taplo.toml")).unwrap().contains("content/schema.json"));
}

/// Allies do not dodge and come without end, so a foe that fed on them could outheal any weapon.
#[test]
fn no_foe_heals_by_striking_an_ally() {
    fn feeds(effects: &[Effect], own: bool) -> bool {
        effects.iter().any(|effect| match effect {
            Effect::Heal(_) | Effect::Mend(_) => own,
            Effect::Own(inner) => feeds(inner, true),
            Effect::When { conditions, .. } if conditions.contains(&Condition::TargetHero) => false,
            Effect::When { effects: inner, .. } | Effect::OneOf(inner) => feeds(inner, own),
            _ => false,
        })
    }
    assert!(feeds(&[Effect::Own(vec![Effect::Heal(content::Amount(1))])], false));
    let foes = game().monsters.ids().map(Key::from).chain(game().elites.ids().map(Key::from));
    let hostile = game().reach(foes, |key| key.kind != "loot");
    let attacks = game().attacks.iter().map(|(id, def)| (Key::from(id), &def.on_hit));
    let shots = game().shots.iter().map(|(id, def)| (id.into(), &def.on_hit));
    let zones = game().zones.iter().map(|(id, def)| (id.into(), &def.effects));
    for (key, effects) in attacks.chain(shots).chain(zones).filter(|(key, _)| hostile.contains(key)) {
        assert!(!feeds(effects, false), "{key} heals its owner whoever it hits: add `target_hero`");
    }
}
