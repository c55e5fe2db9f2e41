class_name CharmSigns
extends RefCounted
## What a charm is and what it means to a build, as tags and lines.

const KIND_ICONS: Dictionary[BuildView.CharmKind, Texture2D] = {
	BuildView.CharmKind.DUO: preload("res://ui/icons/duo.png"),
	BuildView.CharmKind.CURSE: preload("res://ui/icons/curse.png"),
	BuildView.CharmKind.PATH: preload("res://ui/icons/path.png"),
}
const KIND_NAMES: Dictionary[BuildView.CharmKind, String] = {
	BuildView.CharmKind.DUO: "Duo",  # gettext
	BuildView.CharmKind.CURSE: "Curse",  # gettext
	BuildView.CharmKind.PATH: "Path",  # gettext
}
## The rank at which a charm gains its `mastery`.
const MASTERY_RANK := 3
const NEEDS := "Needs: {keywords}"  # gettext
const WORKS_WITH := "Works with: {names}"  # gettext
const RANK := "Rank {rank}"  # gettext


## The mark of its kind or else the sign of its school, or null.
static func badge(card: BuildView.CharmCard) -> Texture2D:
	if card.kind in KIND_ICONS:
		return KIND_ICONS[card.kind]
	return null if card.schools.is_empty() else SchoolLook.sign_of(card.schools[0])


static func colour(card: BuildView.CharmCard) -> Color:
	return SchoolLook.colour_of(card.schools[0]) if card.schools.size() == 1 else Colours.of.text_strong


static func rank_name(rank: int) -> String:
	return Words.say(RANK).format({"rank": rank})


static func needs(card: BuildView.CharmCard) -> String:
	return Words.say(NEEDS).format({"keywords": Words.names_of("keyword", card.lacks)})


static func company(card: BuildView.CharmCard) -> String:
	var names := PackedStringArray()
	for entry in card.works_with:
		names.append(Words.name_of("charm" if entry.kind == "mastery" else entry.kind, entry.id))
	return Words.say(WORKS_WITH).format({"names": Words.list(names)})


## Its kind and its schools.
static func add_tags(row: Node, card: BuildView.CharmCard) -> void:
	if card.kind in KIND_ICONS:
		SignTag.add_to(row, KIND_ICONS[card.kind], Words.say(KIND_NAMES[card.kind]), &"HeadingLabel")
	for school in card.schools:
		SignTag.add_school(row, school)


## Of a card on offer: what it lacks, wakes and brings, and what the bosses to come make of it.
static func add_lines(lines: Node, card: BuildView.CharmCard, build: BuildView.Build) -> void:
	if card.rank == MASTERY_RANK:
		SignLine.add_to(lines, Pips.FULL, lines.tr("Gains a second rule"), &"AffixLabel")
	if not card.lacks.is_empty():
		SignLine.add_to(lines, Art.icon("keyword", card.lacks[0]), needs(card), &"BadLabel")
	if not card.wakes.is_empty():
		var wakes := lines.tr("Wakes: {charms}").format({"charms": Words.names_of("charm", card.wakes)})
		SignLine.add_to(lines, Marks.BETTER, wakes, &"GoodLabel")
	if not card.brings.is_empty():
		var brings := lines.tr("Brings a duo: {name}").format({"name": Words.name_of("charm", card.brings)})
		SignLine.add_to(lines, KIND_ICONS[BuildView.CharmKind.DUO], brings, &"AffixLabel")
	# A duo belongs to no one school, so no boss resists or fears it.
	if card.schools.size() == 1:
		for boss: BuildView.Adversary in build.bosses.slice(build.bosses_passed):
			_add_affinity(lines, card.schools[0], boss)


static func _add_affinity(lines: Node, school: String, boss: BuildView.Adversary) -> void:
	var parts := {"boss": Words.name_of("monster", boss.id), "school": Words.name_of("school", school)}
	var icon := SchoolLook.sign_of(school)
	if school in boss.resists:
		SignLine.add_to(lines, icon, lines.tr("{boss} resists {school}").format(parts), &"BadLabel")
	if school in boss.fears:
		SignLine.add_to(lines, icon, lines.tr("{boss} fears {school}").format(parts), &"GoodLabel")
