class_name ItemDetails
extends VBoxContainer
## All that can be said of one thing, and how it differs from what is worn.

const SORTS: Dictionary[String, String] = {
	"common weapon": "Common weapon",  # gettext
	"fine weapon": "Fine weapon",  # gettext
	"rare weapon": "Rare weapon",  # gettext
	"relic weapon": "Relic weapon",  # gettext
	"common armour": "Common armour",  # gettext
	"fine armour": "Fine armour",  # gettext
	"rare armour": "Rare armour",  # gettext
	"relic armour": "Relic armour",  # gettext
	"common trinket": "Common trinket",  # gettext
	"fine trinket": "Fine trinket",  # gettext
	"rare trinket": "Rare trinket",  # gettext
	"relic trinket": "Relic trinket",  # gettext
}
const USED_ONCE := "Used once"  # gettext
const NAMED_RULE := "{name}: {rule}"  # gettext
const DAMAGE := "{amount} damage a second"  # gettext
const CHANGED_DAMAGE := "{amount} damage a second ({change})"  # gettext

@onready var _lines: VBoxContainer = %Lines


func _ready() -> void:
	if Nodes.runs_alone(self):
		size.x = 212
		show_card(Samples.bag().carried[0])


## Such as "Rare weapon", or "" for what is neither gear nor a consumable.
static func sort_of(card: ItemView.Card) -> String:
	if card.gear != null:
		return Words.say(
			SORTS[ItemView.RARITY_NAMES[card.rarity] + " " + ItemView.SLOT_NAMES[card.gear.slot]]
		)
	return Words.say(USED_ONCE) if card.kind == "consumable" else ""


## Such as "21.4 damage a second", with the change if there is one.
static func damage_line(tenths: int, change := 0) -> String:
	var parts := {
		"amount": Words.decimal("%.1f" % (tenths / 10.0)), "change": Words.decimal("%+.1f" % (change / 10.0))
	}
	return Words.say(DAMAGE if change == 0 else CHANGED_DAMAGE).format(parts)


## Such as "Keen: +5% critical chance".
static func named_rule(kind: String, id: String) -> String:
	return Words.say(NAMED_RULE).format({"name": Words.name_of(kind, id), "rule": Words.rule_of(kind, id)})


## With what it works with and lacks in the run.
func show_held_charm(charm: BuildView.CharmCard) -> void:
	show_card(ItemSlot.card_of(charm))
	(%Notes as CharmNotes).show_charm(charm, charm.rank, charm.rank)


func show_card(card: ItemView.Card) -> void:
	(%Slot as ItemSlot).show_card(card)
	var heading: Label = %Name
	heading.text = Words.name_of(card.kind, card.id)
	heading.theme_type_variation = ItemSlot.rarity_style(card.rarity) + "Label"
	Nodes.write(%Sort, sort_of(card))
	# Lore comes last, where it would read as one more thing given up.
	var gives_up := card.difference != null and not card.difference.rules_lost.is_empty()
	Nodes.write(%Lore, "" if gives_up else Words.lore_of(card.kind, card.id))
	Nodes.clear(_lines)
	Nodes.clear(%Legend)
	(%Legend as Control).hide()
	if Marks.of_card(card) != null:
		explain_mark(Marks.of_card(card))
	Nodes.clear(%Tags)
	(%Notes as Control).visible = card.kind == "charm"
	_lines.visible = card.kind != "charm"
	if card.kind == "charm":
		_show_charm(card)
	elif card.gear == null:
		Nodes.add_line(_lines, Words.rule_of(card.kind, card.id))
	else:
		_show_gear(card)
	(%Tags as Control).visible = %Tags.get_child_count() > 0
	if gives_up:
		_tell_what_goes(card.difference.rules_lost)


## After `show_card` of a held charm: its numbers as they would grow with one more rank.
func show_next_rank(card: ItemView.Card) -> void:
	(%Notes as CharmNotes).show_charm(Almanac.charm(card.id, card.rank), card.rank, card.rank + 1)


## Says what one of the `Marks` that the thing on show bears means.
func explain_mark(mark: Texture2D) -> void:
	var line := Nodes.add_scene(%Legend, "res://screens/widgets/legend_line.tscn")
	(line.get_node(^"Mark") as TextureRect).texture = mark
	(line.get_node(^"Meaning") as Label).text = Marks.MEANINGS[mark]
	(%Legend as Control).show()


# One that is not held shows all its ranks.
func _show_charm(card: ItemView.Card) -> void:
	var charm := Almanac.charm(card.id, card.rank)
	CharmSigns.add_tags(%Tags, charm)
	(%Notes as CharmNotes).show_charm(charm, charm.rank, charm.rank if card.rank > 0 else charm.top_rank)
	if charm.top_rank > 1:
		var ranks := tr("Ranks 1 to {top}").format({"top": charm.top_rank})
		Nodes.write(%Sort, CharmSigns.rank_name(charm.rank) if card.rank > 0 else ranks)


func _show_gear(card: ItemView.Card) -> void:
	var gear := card.gear
	for school in card.schools:
		SignTag.add_school(%Tags, school)
	if not card.is_usable:
		var owner_name := Words.name_of("class", gear.class_id)
		Nodes.add_line(
			_lines, tr("Only the {class} can wield this.").format({"class": owner_name}), &"WarningLabel"
		)
	if gear.has_tenths_per_second:
		_tell_damage(
			gear.tenths_per_second, 0 if card.difference == null else card.difference.tenths_per_second
		)
	Nodes.add_line(_lines, Words.rule_of(card.kind, card.id))
	if not card.gives.is_empty():
		var gives := tr("Gives: {keywords}").format({"keywords": Words.names_of("keyword", card.gives)})
		SignLine.add_to(_lines, Art.icon("keyword", card.gives[0]), gives, &"AffixLabel")
	for stat in gear.level_stats:
		var parts := {"level": gear.level, "bonus": Words.stat_line(stat, gear.level_stats[stat])}
		Nodes.add_line(_lines, tr("Level {level}: {bonus}").format(parts), &"BonusLabel")
	for affix in gear.affixes:
		Nodes.add_line(_lines, named_rule("affix", affix), &"BonusLabel")
	if card.difference != null and not card.difference.stats.is_empty():
		_tell_changes(card.difference.stats)


func _tell_damage(tenths: int, change: int) -> void:
	var tone := &"FineLabel" if change > 0 else &"BadLabel"
	Nodes.add_line(_lines, damage_line(tenths, change), &"CommonLabel" if change == 0 else tone)


func _tell_changes(stats: Dictionary[String, int]) -> void:
	Nodes.add_line(_lines, tr("If you wear it"), &"SectionLabel")
	var changes := GridContainer.new()
	changes.columns = 2
	changes.add_theme_constant_override(&"v_separation", 0)
	_lines.add_child(changes)
	for stat in Words.STATS:
		if stats.has(stat):
			var tone := &"GoodLabel" if Words.is_gain(stat, stats[stat]) else &"BadLabel"
			var line := Nodes.add_line(changes, Words.stat_line(stat, stats[stat]), tone)
			line.size_flags_horizontal = SIZE_EXPAND_FILL


func _tell_what_goes(rules: Array[ContentView.Entry]) -> void:
	var lost := PackedStringArray()
	for rule in rules:
		lost.append(named_rule(rule.kind, rule.id))
	Nodes.add_line(_lines, tr("You give up"), &"SectionLabel")
	Nodes.add_line(_lines, "\n".join(lost), &"DimLabel")
