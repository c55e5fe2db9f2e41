//! Each proof passes a sound fixture, and catches the same fixture with its fault planted.

use hollowdeep_core::run::Setup;
use hollowdeep_proofs::{self as proofs, MARGIN_MS, ProofResult, Trial};
use hollowdeep_tests::{fixture::Fixture, id};
use rstest::rstest;

const HALL: &str = "###########  #<.......>#  #.........#  #.........#  ###########";
const WALLED: &str = "###########  #<.>#.....#  #...?.....#  #...#.....#  ###########";

/// Any floor with the drawing can be won at its east end.
fn winnable(drawing: &str) -> Fixture {
    Fixture::new(drawing).room("way_out", [8, 1], [2, 3])
}

/// The opener `L` lies out of the way, so only a walker who seeks it gets through the gate.
fn gated(opener: &str) -> Fixture {
    winnable("###########  #L..<>#...#  #.....+...#  #.....#...#  ###########")
        .arena(&format!("gate = \"open\"\nlegend.L = {opener}"))
        .toml("[prop.lever]\ndo = [{ flag = \"open\" }]")
        .toml("[monster.keeper]\nhealth = 5\nradius = 5\ngait = \"rooted\"\nattacks = []")
        .toml("triggers = [{ on = \"death\", do = [{ flag = \"open\" }] }]")
        // So that every class can slay the keeper.
        .edit("damage = 0, attack = \"wave\"", "damage = 9, attack = \"cut\"")
}

fn complaints(verdict: &ProofResult) -> String {
    verdict.failures.iter().map(|failure| format!("{}: {}\n", failure.subject, failure.cause)).collect()
}

#[track_caller]
fn assert_holds(verdict: &ProofResult) {
    assert!(verdict.holds(), "{}", complaints(verdict));
}

#[track_caller]
fn assert_catches(verdict: &ProofResult, words: &str) {
    assert!(complaints(verdict).contains(words), "no `{words}` in:\n{}", complaints(verdict));
}

fn walker(fixture: Fixture) -> ProofResult {
    proofs::walker(Trial::of(&fixture.content()))
}

#[test]
fn the_walker_wins_behind_a_hidden_passage() {
    assert_holds(&walker(winnable(WALLED)));
}

#[test]
fn the_walker_fails_where_nothing_wins_behind_the_passage() {
    let verdict = walker(winnable(WALLED).edit("first_visit = [\"win\"]", ""));
    assert_catches(&verdict, "nothing in reach wins");
    assert!(verdict.failures.iter().all(|failure| failure.seed.is_some()));
}

#[test]
fn the_walker_fails_where_the_ending_never_fires() {
    let never = "first_visit = [{ when = { if = [{ depth = 9 }], do = [\"win\"] } }]";
    assert_catches(&walker(winnable(HALL).edit("first_visit = [\"win\"]", never)), "nothing in reach wins");
}

#[rstest]
#[case("{ prop = \"lever\" }")]
#[case("{ monster = \"keeper\" }")]
fn the_walker_seeks_a_shut_gates_opener(#[case] opener: &str) {
    assert_holds(&walker(gated(opener)));
}

#[test]
fn the_walker_names_a_gate_that_nothing_opens() {
    let stuck =
        gated("{ prop = \"stuck\" }").toml("[prop.stuck]\nif = [{ depth = 9 }]\ndo = [{ flag = \"open\" }]");
    assert_catches(&walker(stuck), "a gate waits for the flag `open`");
}

#[test]
fn the_walker_plays_the_altered_setup() {
    let alter = |setup: &mut Setup| setup.odds = 9;
    let verdict = proofs::walker(Trial { alter: &alter, ..Trial::of(&winnable(HALL).content()) });
    assert_catches(&verdict, "the run cannot start");
}

const PACKS: &str = "monsters = [{ monster = \"rat\", count = 2 }, { monster = \"dummy\" }]";

/// A world in which one of each kind fires, but for those whose `IF` is made impossible.
const LIVELY: &str = r#"
    [room.nook]
    smallest = 5
    largest = 5
    first_visit = [{ when = { if = [VISIT], do = [{ bless = "favour" }] } }]
    [monster.subject]
    health = 60
    radius = 5
    gait = "rooted"
    attacks = ["nip"]
    experience = 30
    loot = "hoard"
    [attack.nip]
    range = 100
    cooldown = 30
    if = [ATTACK]
    on_hit = [{ damage = 1 }]
    [loot.hoard]
    rarity = "rare"
    always = [{ gear = "coat" }]
    [affix.thorny]
    slots = ["armour"]
    triggers = [{ on = "hurt", if = [AFFIX], do = [{ damage = 1 }] }]
    [charm.sly]
    edges = [{ if = [CHARM], damage = 5 }]
    [omen.drip]
    hero = { triggers = [{ on = "pulse", cooldown = 30, if = [OMEN], do = [{ shield = 1 }] }] }
    [trap.snare]
    attack = "snap"
    senses = 9
    rearms = 300
    [attack.snap]
    windup = 20
    shape = { circle = 8 }
"#;

fn dead(planted: bool) -> String {
    let never = if planted { "{ depth = 9 }" } else { "{ depth = 1 }" };
    let toml = ["VISIT", "ATTACK", "AFFIX", "CHARM", "OMEN"]
        .iter()
        .fold(LIVELY.into(), |toml: String, slot| toml.replace(slot, never));
    // The trap, and a rat that holds a plan, are behind a gate whose lever works or not.
    let fixture = Fixture::new(
        "#########  #<..m..>#  #......L#  ####+####  ####.####  ####.####  ####.####  #rT..####  #########",
    )
    .arena("gate = \"open\"\nlegend.L = { prop = \"lever\" }")
    .toml(&format!("[prop.lever]\nif = [{never}]\ndo = [{{ flag = \"open\" }}]"))
    .room("nook", [2, 2], [1, 1])
    .arena("legend.T = { trap = \"snare\" }")
    .toml(&toml)
    .edit("always = [{ coin = 1000 }]", "always = [{ plan = \"axe\" }]")
    .edit("damage = 0, attack = \"wave\"", "damage = 9, attack = \"cut\"")
    .edit(PACKS, "monsters = [{ monster = \"subject\" }]")
    .edit("[\"chill\", \"calm\"]", "[\"drip\"]");
    complaints(&proofs::walks(Trial::of(&fixture.content())).nothing_dead)
}

#[test]
fn what_never_fires_is_listed() {
    let (sound, planted) = (dead(false), dead(true));
    for line in [
        "room.nook: first-visit effect 1 never fired",
        "attack.nip: it was never struck",
        "trap.snare: it never sprang",
        "omen.drip: its triggers never fired",
        "charm.sly: edges[0] never held",
        "affix.thorny: its triggers never fired",
        "plan.axe: it is in a loot table of mine, and never dropped there",
    ] {
        assert!(planted.contains(line), "no `{line}` in:\n{planted}");
        assert!(!sound.contains(line), "`{line}` in:\n{sound}");
    }
}

/// The demo's rats drop the plan and the mine's moles drop silver. Only `cost` is the plan's.
fn market(cost: &str) -> Fixture {
    Fixture::new(HALL)
        .toml("[material.silver]\nprice = 10\n[material.gold]\nprice = 10")
        .toml("[loot.vein]\nalways = [{ material = { material = \"silver\", count = 2 } }]")
        .toml("one_of = [{ prize = { material = { material = \"silver\", count = 3 } } }, { prize = { gear = \"coat\" } }]")
        .toml("[monster.mole]\nhealth = 5\nradius = 5\nattacks = []\nloot = \"vein\"")
        .edit("always = [{ coin = 1000 }]", "always = [{ coin = 1000 }, { plan = \"axe\" }]")
        .edit("monsters = [{ monster = \"rat\" }]", "monsters = [{ monster = \"mole\", count = 2 }]")
        .edit("floors = [{ layout.arena = \"fixture\",", "floors = [{ layout.rooms = { rooms = 4, packs = 2, kinds = 1 },")
        .edit("{ material = \"iron\", count = 2 }] }", &format!("{{ material = \"{cost}\", count = 2 }}] }}"))
}

#[test]
fn ceilings_count_the_best_of_every_roll() {
    let (verdict, table) = proofs::ceilings(&market("iron").content());
    assert_holds(&verdict);
    let row = |world, material| {
        let row = table.iter().find(|row| (row.world, row.material) == (id(world), id(material))).unwrap();
        (row.found, row.bought, row.crafted)
    };
    // Three halls of two packs of two moles, each with five silver or a coat of three iron.
    assert_eq!(row("mine", "silver"), (60, 0, 0));
    assert_eq!(row("mine", "iron"), (36, 3, 0));
    assert_eq!(row("cellar", "silver"), (0, 0, 0));
}

#[rstest]
#[case(market("gold"), "plan.axe: nothing in the full game gives material.gold")]
#[case(market("silver"), "plan.axe: nothing in the demo gives material.silver")]
#[case(Fixture::new(HALL), "plan.axe: nothing in the full game gives it")]
#[case(
    market("iron").edit("{ coin = 80 }", "{ materials = [{ material = \"silver\", count = 1 }] }"),
    "drop odds 1: nothing in the demo gives material.silver"
)]
fn what_cannot_be_had_is_caught(#[case] fixture: Fixture, #[case] words: &str) {
    assert_catches(&proofs::ceilings(&fixture.content()).0, words);
}

#[test]
fn the_smith_can_make_what_no_world_drops() {
    let fixture = market("gold")
        .toml("[gear.ring]\nslot = \"trinket\"\nper_level = {}\nprice = 50\nsalvage = { material = \"gold\", count = 1 }")
        .toml("[plan.ring]\ngear = \"ring\"\nknown = true\ncost = { materials = [{ material = \"iron\", count = 5 }] }");
    assert_holds(&proofs::ceilings(&fixture.content()).0);
}

/// `m` is met in the cellar's rooms, and the hero walks 2 pixels a tick.
fn attacked(monster: &str, attack: &str) -> Fixture {
    Fixture::new(HALL)
        .edit(PACKS, "monsters = [{ monster = \"subject\" }]")
        .toml(&format!("[monster.subject]\nhealth = 9\nradius = 5\n{monster}"))
        .toml(&format!("[attack.slam]\non_hit = [{{ damage = 20 }}]\n{attack}"))
}

const SLAMS: &str = "attacks = [\"slam\"]";

fn escapes(fixture: Fixture, margin: u32) -> ProofResult {
    proofs::escapes(Trial::of(&fixture.content()), margin)
}

#[test]
fn a_wind_up_must_cover_the_way_out_of_a_corner_and_the_margin() {
    let circle = |windup| attacked(SLAMS, &format!("shape = {{ circle = 20 }}\nwindup = {windup}"));
    assert_holds(&escapes(circle(24), MARGIN_MS));
    let tight = escapes(circle(19), MARGIN_MS);
    assert_catches(&tight, "attack.slam in a corner");
    assert!(!complaints(&tight).contains("a room"), "{}", complaints(&tight));
    assert_holds(&escapes(circle(19), 0));
}

#[test]
fn a_line_that_fills_a_corridor_is_caught() {
    let verdict =
        escapes(attacked(SLAMS, "shape = { line = { length = 120, width = 30 } }\nwindup = 24"), MARGIN_MS);
    assert_catches(&verdict, "attack.slam in a corridor");
}

#[test]
fn copies_are_escaped_as_a_whole() {
    let cones = |count| {
        format!(
            "shape = {{ cone = {{ radius = 90, degrees = 20 }} }}\nwindup = 24\ncount = {count}\nspread = 20"
        )
    };
    let in_a_room =
        |count| complaints(&escapes(attacked(SLAMS, &cones(count)), MARGIN_MS)).contains("a room");
    assert_eq!((in_a_room(1), in_a_room(18)), (false, true));
}

const HASTY: &str = "shape = { circle = 40 }\nwindup = 12";

#[rstest]
#[case::death(attacked("attacks = []\ntriggers = [{ on = \"death\", do = [{ cast = \"slam\" }] }]", HASTY))]
#[case::follow_up(attacked("attacks = [\"feint\"]", HASTY).toml("[attack.feint]\nthen = [{ cast = \"slam\" }]"))]
#[case::shot(attacked("attacks = [\"lob\"]", HASTY)
    .toml("[attack.lob]\nthen = [{ shoot = { shot = \"bomb\" } }]")
    .toml("[shot.bomb]\nspeed = 90\nradius = 2\nrange = 90\nthen = [{ cast = \"slam\" }]"))]
#[case::elite(attacked("attacks = []", HASTY)
    .toml("[elite.grim]\ntriggers = [{ on = \"wake\", do = [{ cast = \"slam\" }] }]")
    .edit("omens = [", "elites = [\"grim\"]\nomens = ["))]
#[case::trap(attacked("attacks = []", HASTY)
    .toml("[trap.pit]\nattack = \"slam\"\nsenses = 9\nrearms = 90")
    .edit("omens = [", "traps = [\"pit\"]\nomens = ["))]
#[case::omen(attacked("attacks = []", HASTY)
    .edit("[omen.calm]", "[omen.calm]\nhero.triggers = [{ on = \"pulse\", cooldown = 90, do = [{ cast = \"slam\" }] }]"))]
#[case::arena(Fixture::new("#######  #<.m.>#  #######")
    .toml(&format!("[monster.subject]\nhealth = 9\nradius = 5\n{SLAMS}\n[attack.slam]\non_hit = [{{ damage = 20 }}]\n{HASTY}")))]
fn a_telegraph_is_tried_whatever_lays_it(#[case] fixture: Fixture) {
    assert_catches(&escapes(fixture, MARGIN_MS), "attack.slam");
}

#[test]
fn a_slowing_that_comes_in_mid_wind_up_is_caught() {
    let slows = "[omen.calm]\nhero.triggers = [{ on = \"pulse\", cooldown = 90, do = [{ inflict = { status = \"slow\", ticks = 60 } }] }]";
    let fixture = attacked(SLAMS, "shape = { circle = 20 }\nwindup = 24").edit("[omen.calm]", slows);
    assert_catches(&escapes(fixture, MARGIN_MS), "under calm");
}

#[test]
fn ground_spilt_in_mid_wind_up_stretches_it() {
    let floods = "[omen.calm]\nhero.triggers = [{ on = \"pulse\", cooldown = 90, do = [{ spill = { terrain = \"mire\", radius = 40, ticks = 90 } }] }]";
    let fixture = attacked(SLAMS, "shape = { circle = 20 }\nwindup = 24").edit("[omen.calm]", floods);
    assert_holds(&escapes(fixture, MARGIN_MS));
}

#[test]
fn a_first_floor_that_one_omen_makes_deadly_is_caught() {
    let under = |omen: &str| {
        let fixture = Fixture::new(HALL)
            .edit("{ layout.arena = \"fixture\", health = 100, damage = 100, fine = 0, rare = 0, climb_out = true },", "")
            .edit(PACKS, "monsters = [{ monster = \"rat\" }]")
            .edit("damage = 0, attack = \"wave\"", "damage = 9, attack = \"cut\"")
            .edit("[omen.calm]", &format!("[omen.calm]\n{omen}"))
            .edit("damage = 2, every = 10", "damage = 200, every = 10")
            .room("way_out", [8, 1], [2, 3]);
        proofs::first_floor(Trial::of(&fixture.content()))
    };
    assert_holds(&under(""));
    let verdict = under(
        "hero.triggers = [{ on = \"pulse\", cooldown = 3, do = [{ inflict = { status = \"burn\", ticks = 9000 } }] }]",
    );
    assert_catches(&verdict, "cellar under calm as fighter");
    assert!(
        verdict.failures.iter().all(|failure| failure.seed.is_some() && failure.subject.contains("calm"))
    );
}

#[test]
fn a_vow_s_telegraph_is_tried_only_when_it_is_sworn() {
    let content = attacked("attacks = []", HASTY)
        .toml("[vow.dread]\norder = 1\nmonsters.triggers = [{ on = \"death\", do = [{ cast = \"slam\" }] }]")
        .content();
    let alter = |setup: &mut Setup| setup.vows = vec![id("dread")];
    assert_holds(&proofs::escapes(Trial::of(&content), 0));
    assert_catches(&proofs::escapes(Trial { alter: &alter, ..Trial::of(&content) }, 0), "attack.slam");
}

#[test]
fn a_spot_that_a_boss_cannot_reach_is_caught() {
    let reaching = |range: u32| {
        let fixture = Fixture::new("###########  #<.......>#  #...m.....#  #.........#  ###########")
            .toml("[monster.subject]\nhealth = 900\nradius = 5\ngait = 'rooted'\nattacks = ['jab']")
            .toml("boss = { enrages_below = 50 }")
            .toml(&format!(
                "[attack.jab]\nwindup = 5\ncooldown = 30\nrange = {range}\non_hit = [{{ damage = 4 }}]"
            ));
        proofs::arenas(Trial::of(&fixture.content()))
    };
    assert_holds(&reaching(100));
    assert_catches(&reaching(55), "as archer: standing at column 8, row 1 costs 0 health");
}

/// Each floor is a fight of about 240 ticks for a bow or a sword, and the dark kills in 30.
fn candlelit(grant: u32) -> ProofResult {
    let fixture = Fixture::new("###########  #<.m.#....#  #....+....#  #....#...>#  ###########")
        .room("way_out", [6, 1], [2, 3])
        .arena("gate = 'open'")
        .rule("candle = 'dark'")
        .toml(&format!("[candle.dark]\nstarts = 0\ngrant = {grant}\nlow = 1\nkills_in = 30\nlingers = 0\nskip = 0\nredraw = 0"))
        .toml("[monster.subject]\nhealth = 200\nradius = 5\nattacks = []")
        .toml("triggers = [{ on = 'death', do = [{ flag = 'open' }] }]")
        .edit("damage = 0, attack = \"wave\"", "damage = 9, attack = \"cut\"")
        .edit("    { layout.rooms = { rooms = 4", "#")
        .edit("    { layout.arena = \"fixture\", health = 200", "#");
    proofs::candle(Trial::of(&fixture.content()))
}

#[test]
fn the_candle_proof_holds_on_a_fair_grant_and_fails_with_none() {
    assert_holds(&candlelit(900));
    assert_catches(&candlelit(0), "died to candle.dark");
}

#[rstest]
#[case("[line.odd]\nwho = 'smith'\nif = ['won', { killed_by = 'dummy' }]", "line.odd")]
#[case("[line.odd]\nwho = 'smith'\nif = [{ killed_by = 'chaser' }]", "no world and class fit")]
#[case("[line.odd]\nwho = 'smith'\nif = [{ flagged = 'never_set' }]", "no world and class fit")]
#[case("[page.lost]", "no world lists it")]
#[case(
    "[unlock.odd]\norder = 1\nby = { won = { class = 'archer' } }\ngives = { charm = 'keen' }",
    "reached in the demo"
)]
#[case(
    "[school.shut]\norder = 1\nfootwork = 'herd'\n[feat.odd]\norder = 1\nof = { picks = 'shut' }
     [unlock.odd]\norder = 1\nby = { feat = 'odd' }\ngives = { school = 'shut' }",
    "waits for it"
)]
fn what_no_career_reaches_is_caught(#[case] planted: &str, #[case] words: &str) {
    let sound = Fixture::new("##### #<d># #####")
        .edit("[page.note]", "")
        .toml("[person.smith]\norder = 1\n[line.fine]\nwho = 'smith'\nif = [{ killed_by = 'dummy' }, { losses = 2 }]");
    assert_holds(&proofs::story(Trial::of(&sound.content())));
    assert_catches(&proofs::story(Trial::of(&sound.toml(planted).content())), words);
}
