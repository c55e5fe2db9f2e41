class_name GateSheet
extends HavenSheet
## The choice of world and class. It opens on the last one made.

signal embarked(world: String, class_id: String)
## The player wants to change this part of the loadout.
signal slot_chosen(slot: String)

## The part of a banner that its button shows.
const THUMBNAIL := Rect2(72, 16, 56, 22)

var _world: HavenView.Destination
var _hero: HavenView.Hero

@onready var records_row: RecordsRow = %RecordsRow


func _ready() -> void:
	super()
	lasting = %Go


func arrive(greeting: String) -> void:
	super(greeting)
	if _world == null or not _is_open_to_play(_world):
		tab = ""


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
	tabs.show_choices(choices, _world.id)
	classes.show_classes(view.classes, view.class_id)
	_show_world()
	(%Portrait as TextureRect).texture = Art.portrait(_hero.id)
	(%HeroName as Label).text = Words.name_of("class", _hero.id)
	(%HeroRule as Label).text = Words.rule_of("class", _hero.id)
	(%Slots as LoadoutRow).show_loadout(_game.loadout(view.class_id))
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
	(%Wins as Label).text = wins if _world.wins > 0 else tr("Not yet won")


func _obstacle() -> String:
	if _world.refusal == CommandView.Refusal.NEEDS_UNLOCK:
		return tr("This world is in the full game.")
	if _hero.refusal == CommandView.Refusal.NEEDS_UNLOCK:
		return tr("This class is in the full game.")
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
