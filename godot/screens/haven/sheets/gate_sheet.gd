class_name GateSheet
extends HavenSheet
## The choice of world, class, calling and rung. It opens on the last one made.

signal embarked(world: String, class_id: String)
## The player wants to change this part of the loadout.
signal slot_chosen(slot: String)

## The part of a banner that its button shows.
const THUMBNAIL := Rect2(72, 16, 56, 22)
## The least heights, inside the cutouts, for the portrait, and for a rule under the callings' button.
const HEIGHT_FOR_PORTRAIT := 490.0
const HEIGHT_FOR_RULE := 540.0

var _gate: HavenView.Gate
var _world: HavenView.Destination
var _hero: HavenView.Hero

@onready var records_row: RecordsRow = %RecordsRow
@onready var ladder: LadderSheet = %Ladder
@onready var callings: CallingSheet = %Callings


func _ready() -> void:
	super()
	lasting = %Go
	(%Rung as Button).pressed.connect(ladder.open)
	(%Calling as Button).pressed.connect(callings.open)
	(%Slots as LoadoutRow).keepsake_tapped.connect(_inspect_keepsake)
	ladder.deal_chosen.connect(deal_chosen.emit)
	ladder.unlock_wanted.connect(unlock_wanted.emit)
	callings.deal_chosen.connect(deal_chosen.emit)
	resized.connect(_fit_words)


func arrive(greeting: String) -> void:
	super(greeting)
	if _world == null or not _is_open_to_play(_world):
		tab = ""


func show_outcome(_deal: HavenDeal, refusal: CommandView.Refusal) -> void:
	if refusal != CommandView.Refusal.NONE:
		(%Toast as Toast).post(Words.reason(refusal))


func follow_insets() -> void:
	super()
	_fit_words()


func _show() -> void:
	var world_id := view.world if tab.is_empty() else tab
	var choices: Array[ChoiceRow.Choice] = []
	for world in view.worlds:
		choices.append(_world_choice(world))
		if world.id == world_id:
			_world = world
	for hero in view.classes:
		if hero.id == view.class_id:
			_hero = hero
	_gate = _game.gate(_hero.id, _world.id)
	tabs.show_choices(choices, _world.id)
	for climb in _gate.worlds:
		_mark_climb(climb)
	classes.show_classes(view.classes, view.class_id)
	_show_world()
	_show_hero()
	_show_kit()
	_show_rung()
	_fit_words()
	records_row.show_sworn(view.vows.sworn.size())
	var obstacle := _obstacle()
	Nodes.write(%Obstacle, obstacle)
	# It has the place of the rule, so that a short screen holds it.
	(%WorldRule as Control).visible = obstacle.is_empty()
	(%Go as Button).text = tr("Full game") if _needs_unlock() else tr("Descend")
	(%Go as Button).disabled = not obstacle.is_empty() and not _needs_unlock()


func _show_world() -> void:
	(%Banner as TextureRect).texture = Art.banner(_world.id)
	(%Banner as TextureRect).self_modulate = (
		Color.WHITE if _is_open_to_play(_world) else Colours.of.tint_shut_world
	)
	(%WorldName as Label).text = Words.name_of("world", _world.id)
	(%WorldRule as Label).text = Words.rule_of("world", _world.id)
	var wins := tr_n("{count} win", "{count} wins", _world.wins).format({"count": _world.wins})
	wins = LadderWords.on_rung(wins, _climb().highest)
	(%Wins as Label).text = wins if _world.wins > 0 else tr("Not yet won")


func _mark_climb(climb: HavenView.WorldClimb) -> void:
	var tile := tabs.button_of(climb.id)
	var tag: Control = tile.get_node_or_null(^"RungTag")
	if tag == null:
		tag = Nodes.add_scene(tile, "res://screens/haven/gate/rung_tag.tscn")
	tag.visible = climb.has_highest
	(tag.get_node(^"%Number") as Label).text = str(climb.highest)
	(tag.get_node(^"%Number") as Control).visible = climb.highest > 0
	(tag.get_node(^"%Won") as Control).visible = climb.highest == 0
	tile.accessibility_name = LadderWords.on_rung(Words.name_of("world", climb.id), climb.highest)


func _show_hero() -> void:
	var kind := "class" if _gate.calling.is_empty() else "calling"
	var id := _hero.id if _gate.calling.is_empty() else _gate.calling
	(%Portrait as TextureRect).texture = Art.portrait(_hero.id)
	(%HeroName as Label).text = Words.name_of("class", _hero.id)
	(%HeroRule as Label).text = Words.rule_of(kind, id)
	var button: Button = %Calling
	button.visible = _gate.has_callings and _hero.refusal == CommandView.Refusal.NONE
	(%HeroName as Control).visible = not button.visible
	# With no name in it, the head only speaks of the kit.
	%Head.get_parent().move_child(%Head, -2 if button.visible else 1)
	button.icon = Art.icon(kind, id)
	var plain := tr("{class}, no calling").format({"class": Words.name_of("class", _hero.id)})
	button.text = plain if _gate.calling.is_empty() else Words.name_of(kind, id)
	button.accessibility_description = tr("Callings")
	callings.show_gate(_gate)


# Beside the callings' button, a short screen goes without the words that a tap would tell.
func _fit_words() -> void:
	if not is_inside_tree() or _gate == null:
		return
	var cut := SafeArea.insets(get_window())
	var height := size.y - cut.y - cut.w
	var has_room := height >= HEIGHT_FOR_RULE
	# Beside the portrait, a keepsake may need a second row.
	(%Niche as Control).visible = has_room or (_gate.keepsake == null and height >= HEIGHT_FOR_PORTRAIT)
	var is_plain := not (%Calling as Control).visible
	(%HeroRule as Control).visible = is_plain or has_room
	(%Head as Control).visible = is_plain or _gate.is_keepsake_left or (has_room and _gate.keepsake != null)


func _show_kit() -> void:
	(%Slots as LoadoutRow).show_loadout(_game.loadout(_hero.id))
	(%Slots as LoadoutRow).show_keepsake(_gate.keepsake)
	var note: Label = %Survives
	note.text = tr("This gear survives death")
	note.theme_type_variation = &"GoodLabel"
	if _gate.is_keepsake_left:
		note.text = tr("The keepsake stays at home.")
		note.theme_type_variation = &"WarningLabel"
	elif _gate.keepsake != null:
		note.text = tr("Keepsake: {name}").format({"name": Words.name_of("charm", _gate.keepsake.id)})
		note.theme_type_variation = &"CoinLabel"


func _show_rung() -> void:
	var button: Button = %Rung
	button.visible = _gate.has_ladder and _hero.refusal == CommandView.Refusal.NONE
	button.text = LadderWords.rung(_gate.rung)
	var is_next := func(rung: HavenView.Rung) -> bool:
		return not rung.is_won and rung.refusal == CommandView.Refusal.NONE
	CornerMark.put_on(button, Marks.NEW if _gate.rungs.slice(_gate.rung + 1).any(is_next) else null)
	ladder.show_gate(_gate)


func _climb() -> HavenView.WorldClimb:
	return _gate.worlds[view.worlds.find(_world)]


func _inspect_keepsake() -> void:
	if _gate.keepsake != null:
		(%Inspect as InspectSheet).show_card(_gate.keepsake)


func _obstacle() -> String:
	if _world.refusal == CommandView.Refusal.NEEDS_UNLOCK:
		return tr("This world is in the full game.")
	if _hero.refusal == CommandView.Refusal.NEEDS_UNLOCK:
		return tr("This class is in the full game.")
	if not _climb().to_climb.is_empty():
		var parts := {"rung": _climb().after_rung, "worlds": Words.names_of("world", _climb().to_climb)}
		return tr("Opens when you win rung {rung} in: {worlds}").format(parts)
	if _world.refusal == CommandView.Refusal.WORLD_SHUT:
		return tr("Opens when you win: {world}").format({"world": Words.name_of("world", _world.after)})
	return ""


func _needs_unlock() -> bool:
	return CommandView.Refusal.NEEDS_UNLOCK in [_world.refusal, _hero.refusal]


func _is_open_to_play(world: HavenView.Destination) -> bool:
	return world.refusal == CommandView.Refusal.NONE


func _world_choice(world: HavenView.Destination) -> ChoiceRow.Choice:
	var icon := AtlasTexture.new()
	icon.atlas = Art.banner(world.id)
	icon.region = THUMBNAIL
	var choice := ChoiceRow.Choice.new(world.id, Words.name_of("world", world.id), icon)
	choice.is_locked = not _is_open_to_play(world)
	return choice


func _on_go_pressed() -> void:
	if _needs_unlock():
		unlock_wanted.emit()
	elif is_open():
		close()
		embarked.emit(_world.id, _hero.id)


func _on_slot_chosen(slot: String) -> void:
	slot_chosen.emit(slot)
