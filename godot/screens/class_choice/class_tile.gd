class_name ClassTile
extends Button
## A class to choose: its hero, lit while chosen, and a lock if it cannot be played.

const LOCKED_ALPHA := 0.5

@onready var _figure: FigurePortrait = %Figure


func _ready() -> void:
	(%Light as Control).visible = button_pressed
	toggled.connect((%Light as Control).set_visible)
	pressed.connect(_figure.perform.bind(&"ability"))


func show_class(hero: HavenView.Hero) -> void:
	var is_locked := hero.refusal != CommandView.Refusal.NONE
	accessibility_name = Words.name_of("class", hero.id)
	_figure.show_figure(hero.id)
	_figure.modulate.a = LOCKED_ALPHA if is_locked else 1.0
	(%Lock as Control).visible = is_locked
