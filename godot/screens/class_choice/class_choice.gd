class_name ClassChoice
extends Control
## Who makes the first descent. The first class is already chosen, so one tap starts.

signal chosen(class_id: String)
## The key that backs out was pressed.
signal cancelled

const TILE := preload("res://screens/class_choice/class_tile.tscn")

var _shown: HavenView.Hero
var _tiles := ButtonGroup.new()

@onready var _start: Button = %Start


func _ready() -> void:
	_start.pressed.connect(func() -> void: chosen.emit(_shown.id))
	_start.grab_focus(true)
	if Nodes.runs_alone(self):
		add_child(ScreenFit.new())
		show_classes(Samples.classes())


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		cancelled.emit()


## Keeps the choice made. A class with a `refusal` is shown locked.
func show_classes(heroes: Array[HavenView.Hero]) -> void:
	Nodes.clear(%Classes)
	var chosen_place := 0
	for place in heroes.size():
		_add_tile(heroes[place])
		if _shown != null and heroes[place].id == _shown.id:
			chosen_place = place
	(%Classes.get_child(chosen_place) as Button).button_pressed = true
	_show(heroes[chosen_place])


func _add_tile(hero: HavenView.Hero) -> void:
	var tile: ClassTile = TILE.instantiate()
	tile.button_group = _tiles
	%Classes.add_child(tile)
	tile.show_class(hero)
	tile.pressed.connect(_show.bind(hero))


func _show(hero: HavenView.Hero) -> void:
	_shown = hero
	(%Card as ClassCard).show_class(hero)
	_start.text = tr("Descend") if hero.refusal == CommandView.Refusal.NONE else Words.reason(hero.refusal)
