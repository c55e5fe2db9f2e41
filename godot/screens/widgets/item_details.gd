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

@onready var _lines: VBoxContainer = %Lines


func _ready() -> void:
	if Nodes.runs_alone(self):
		size.x = 212
		show_card(Samples.gear(), Samples.bag().worn[0])


## Such as "Rare weapon", or "" for what is neither gear nor a consumable.
static func sort_of(card: ItemView.Card) -> String:
	if card.gear != null:
		return Words.say(
			SORTS[ItemView.RARITY_NAMES[card.rarity] + " " + ItemView.SLOT_NAMES[card.gear.slot]]
		)
	return Words.say(USED_ONCE) if card.kind == "consumable" else ""


## `rival` is the gear that it would replace.
func show_card(card: ItemView.Card, rival: ItemView.Card = null) -> void:
	(%Slot as ItemSlot).show_card(card)
	var heading: Label = %Name
	heading.text = Words.name_of(card.kind, card.id)
	heading.theme_type_variation = ItemSlot.rarity_style(card.rarity) + "Label"
	Nodes.write(%Sort, sort_of(card))
	Nodes.write(%Lore, Words.lore_of(card.kind, card.id))
	Nodes.clear(_lines)
	if card.gear == null:
		Nodes.add_line(_lines, Words.rule_of(card.kind, card.id))
	else:
		_show_gear(card, rival if card.is_usable else null)


func _show_gear(card: ItemView.Card, rival: ItemView.Card) -> void:
	var gear := card.gear
	if not card.is_usable:
		var owner_name := Words.name_of("class", gear.class_id)
		Nodes.add_line(
			_lines, tr("Only the {class} can wield this.").format({"class": owner_name}), &"WarningLabel"
		)
	if gear.has_tenths_per_second:
		_tell_damage(gear.tenths_per_second, (card if rival == null else rival).gear.tenths_per_second)
	Nodes.add_line(_lines, Words.rule_of(card.kind, card.id))
	if rival != null:
		_compare_stats(gear, rival.gear)
	for stat in gear.level_stats:
		var parts := {"level": gear.level, "bonus": Words.stat_line(stat, gear.level_stats[stat])}
		Nodes.add_line(_lines, tr("Level {level}: {bonus}").format(parts), &"BonusLabel")
	for affix in gear.affixes:
		Nodes.add_line(_lines, _named_rule("affix", affix), &"BonusLabel")
	if rival != null:
		_tell_what_goes(card, rival)


func _named_rule(kind: String, id: String) -> String:
	return tr("{name}: {rule}").format({"name": Words.name_of(kind, id), "rule": Words.rule_of(kind, id)})


func _tell_damage(tenths: int, worn_tenths: int) -> void:
	var change := tenths - worn_tenths
	var parts := {
		"amount": Words.decimal("%.1f" % (tenths / 10.0)), "change": Words.decimal("%+.1f" % (change / 10.0))
	}
	if change == 0:
		Nodes.add_line(_lines, tr("{amount} damage a second").format(parts), &"CommonLabel")
	else:
		var tone := &"FineLabel" if change > 0 else &"BadLabel"
		Nodes.add_line(_lines, tr("{amount} damage a second ({change})").format(parts), tone)


func _compare_stats(gear: ItemView.Gear, worn: ItemView.Gear) -> void:
	var changes := GridContainer.new()
	changes.columns = 2
	changes.add_theme_constant_override(&"v_separation", 0)
	_lines.add_child(changes)
	for stat in Words.STATS:
		var change: int = gear.stats.get(stat, 0) - worn.stats.get(stat, 0)
		if change != 0:
			var tone := &"GoodLabel" if change > 0 else &"BadLabel"
			Nodes.add_line(changes, Words.stat_line(stat, change), tone).size_flags_horizontal = SIZE_EXPAND_FILL
	changes.visible = changes.get_child_count() > 0


# Stats cannot tell how a weapon strikes or what an affix sets off.
func _tell_what_goes(card: ItemView.Card, worn: ItemView.Card) -> void:
	var lost := PackedStringArray()
	if worn.id != card.id:
		lost.append(_named_rule(worn.kind, worn.id))
	for affix in worn.gear.affixes:
		if affix not in card.gear.affixes:
			lost.append(_named_rule("affix", affix))
	if not lost.is_empty():
		Nodes.add_line(_lines, tr("You give up"), &"SectionLabel")
		Nodes.add_line(_lines, "\n".join(lost), &"DimLabel")
