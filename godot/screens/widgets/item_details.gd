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

@onready var _lines: VBoxContainer = %Lines


func _ready() -> void:
	if Nodes.runs_alone(self):
		size.x = 212
		show_card(Samples.gear(), Samples.bag().worn[0])


func show_card(card: Dictionary, compared_with := {}) -> void:
	(%Slot as ItemSlot).show_card(card)
	var heading: Label = %Name
	heading.text = Words.name_of(card.kind, card.id)
	heading.theme_type_variation = str(card.get("rarity", "common")).capitalize() + "Label"
	Nodes.write(%Sort, _sort_of(card))
	Nodes.write(%Lore, Words.lore_of(card.kind, card.id))
	Nodes.clear(_lines)
	if not card.get("usable", true):
		var owner_name := Words.name_of("class", card["class"])
		Nodes.add_line(
			_lines, tr("Only the {class} can wield this.").format({"class": owner_name}), &"WarningLabel"
		)
	var compares: bool = not compared_with.is_empty() and card.get("usable", true)
	_tell_damage(card, compared_with if compares else {})
	Nodes.add_line(_lines, Words.rule_of(card.kind, card.id))
	if compares:
		_compare_stats(card, compared_with)
	var level_stats: Dictionary = card.get("level_stats", {})
	for stat: String in level_stats:
		var parts := {"level": card.level, "bonus": Words.stat_line(stat, level_stats[stat])}
		Nodes.add_line(_lines, tr("Level {level}: {bonus}").format(parts), &"BonusLabel")
	for affix: String in card.get("affixes", []):
		Nodes.add_line(_lines, _named_rule("affix", affix), &"BonusLabel")
	if compares:
		_tell_what_goes(card, compared_with)


func _sort_of(card: Dictionary) -> String:
	if card.has("slot"):
		return tr(SORTS["%s %s" % [card.rarity, card.slot]])
	return tr("Used once") if card.kind == "consumable" else ""


func _named_rule(kind: String, id: String) -> String:
	return tr("{name}: {rule}").format({"name": Words.name_of(kind, id), "rule": Words.rule_of(kind, id)})


func _tell_damage(card: Dictionary, worn: Dictionary) -> void:
	if card.get("tenths_per_second") == null:
		return
	var tenths: int = card.tenths_per_second
	var change: int = tenths - worn.get("tenths_per_second", tenths)
	var parts := {
		"amount": Words.decimal("%.1f" % (tenths / 10.0)), "change": Words.decimal("%+.1f" % (change / 10.0))
	}
	if change == 0:
		Nodes.add_line(_lines, tr("{amount} damage a second").format(parts), &"CommonLabel")
	else:
		var tone := &"FineLabel" if change > 0 else &"BadLabel"
		Nodes.add_line(_lines, tr("{amount} damage a second ({change})").format(parts), tone)


func _compare_stats(card: Dictionary, worn: Dictionary) -> void:
	var changes := GridContainer.new()
	changes.columns = 2
	changes.add_theme_constant_override(&"v_separation", 0)
	_lines.add_child(changes)
	for stat: String in Words.STATS:
		var change: int = card.stats.get(stat, 0) - worn.stats.get(stat, 0)
		if change != 0:
			var tone := &"GoodLabel" if change > 0 else &"BadLabel"
			Nodes.add_line(changes, Words.stat_line(stat, change), tone).size_flags_horizontal = SIZE_EXPAND_FILL
	changes.visible = changes.get_child_count() > 0


# Stats cannot tell how a weapon strikes or what an affix sets off.
func _tell_what_goes(card: Dictionary, worn: Dictionary) -> void:
	var lost := PackedStringArray()
	if worn.id != card.id:
		lost.append(_named_rule(worn.kind, worn.id))
	for affix: String in worn.affixes:
		if affix not in card.affixes:
			lost.append(_named_rule("affix", affix))
	if not lost.is_empty():
		Nodes.add_line(_lines, tr("You give up"), &"SectionLabel")
		Nodes.add_line(_lines, "\n".join(lost), &"DimLabel")
