class_name ItemSlot
extends Button
## One thing in a frame that tells its rarity, or an empty place.

const UNUSABLE_MARK := preload("res://ui/icons/lock.png")
const GHOST := Color(0.6, 0.7, 1.0, 0.4)
const GHOST_STATES: Array[StringName] = [
	&"icon_normal_color",
	&"icon_hover_color",
	&"icon_pressed_color",
	&"icon_hover_pressed_color",
	&"icon_focus_color"
]

var card := {}


## An empty card shows an empty place. A card with a `count` shows it in the corner.
func show_card(shown: Dictionary) -> void:
	card = shown
	var level: int = card.get("level", 0)
	var count: int = card.get("count", 1)
	var usable: bool = card.get("usable", true)
	theme_type_variation = (
		"Slot" + str(card.get("rarity", "empty" if card.is_empty() else "common")).capitalize()
	)
	for state in GHOST_STATES:
		remove_theme_color_override(state)
	icon = null if card.is_empty() else Art.icon(card.kind, card.id)
	accessibility_name = tr("Empty") if card.is_empty() else Words.name_of(card.kind, card.id)
	self_modulate.a = 1.0 if usable else 0.55
	(get_node(^"%Corner") as Label).text = str(count) if count > 1 else ("%+d" % level if level > 0 else "")
	show_mark(null if usable else UNUSABLE_MARK)


## The outline of what belongs here, if nothing is here.
func show_ghost(example: Texture2D) -> void:
	if card.is_empty():
		icon = example
		for state in GHOST_STATES:
			add_theme_color_override(state, GHOST)


## A small badge in the top corner, or none.
func show_mark(badge: Texture2D) -> void:
	var mark: TextureRect = %Mark
	mark.texture = badge
	mark.visible = badge != null
