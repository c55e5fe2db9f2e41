class_name ItemSlot
extends Button
## One thing in a frame that tells its rarity, or an empty place.

const UNUSABLE_MARK := preload("res://ui/icons/lock.png")
const GHOST_STATES: Array[StringName] = [
	&"icon_normal_color",
	&"icon_hover_color",
	&"icon_pressed_color",
	&"icon_hover_pressed_color",
	&"icon_focus_color"
]

## Null for an empty place.
var card: ItemView.Card


## Replaces the children of `parent` with a slot for each card. `inspect` takes the card that is tapped.
static func fill(parent: Node, cards: Array[ItemView.Card], inspect: Callable) -> void:
	Nodes.clear(parent)
	for shown in cards:
		var slot: ItemSlot = Nodes.add_scene(parent, "res://screens/widgets/item_slot.tscn")
		slot.show_card(shown)
		slot.pressed.connect(inspect.bind(shown))


## A rarity as the Theme's variations spell it, such as the `Rare` of `SlotRare`.
static func rarity_style(rarity: ItemView.Rarity) -> String:
	return ItemView.RARITY_NAMES[rarity].capitalize()


func show_card(shown: ItemView.Card) -> void:
	card = shown
	var is_usable := card == null or card.is_usable
	theme_type_variation = "SlotEmpty" if card == null else "Slot" + rarity_style(card.rarity)
	for state in GHOST_STATES:
		remove_theme_color_override(state)
	icon = null if card == null else Art.icon(card.kind, card.id)
	accessibility_name = tr("Empty") if card == null else Words.name_of(card.kind, card.id)
	self_modulate.a = 1.0 if is_usable else 0.55
	(get_node(^"%Corner") as Label).text = _corner_text()
	show_mark(Marks.of_card(card) if is_usable else UNUSABLE_MARK)
	_show_school_and_rank()


## A held charm as a thing in a slot.
static func card_of(charm: BuildView.CharmCard) -> ItemView.Card:
	var made := ItemView.Card.new()
	made.kind = "charm"
	made.id = charm.id
	made.rarity = ItemView.Rarity.COMMON
	made.is_usable = true
	made.rank = charm.rank
	made.schools = charm.schools
	return made


## The outline of what belongs here, if nothing is here.
func show_ghost(example: Texture2D) -> void:
	if card == null:
		icon = example
		for state in GHOST_STATES:
			add_theme_color_override(state, Colours.of.tint_empty_slot)


## A small badge in the top corner, or none.
func show_mark(badge: Texture2D) -> void:
	var mark: TextureRect = %Mark
	mark.texture = badge
	mark.visible = badge != null


func _show_school_and_rank() -> void:
	var badge: TextureRect = %Badge
	badge.texture = null
	(%Pips as Control).hide()
	if card != null and card.kind == "charm":
		var charm := Almanac.charm(card.id, card.rank)
		badge.texture = CharmSigns.badge(charm)
		if card.rank > 0:
			(%Pips as Pips).show_count(charm.rank, charm.top_rank)
			accessibility_name = Words.list([accessibility_name, CharmSigns.rank_name(charm.rank)])
	elif card != null and not card.schools.is_empty():
		badge.texture = SchoolLook.sign_of(card.schools[0])
	badge.visible = badge.texture != null


func _corner_text() -> String:
	if card != null and card.count > 1:
		return str(card.count)
	if card != null and card.gear != null and card.gear.level > 0:
		return "%+d" % card.gear.level
	return ""
