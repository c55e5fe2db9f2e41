class_name ClassTile
extends Button
## A class to choose: its hero, lit while chosen, and a lock if it cannot be played.

const LOCKED_ALPHA := 0.5

@onready var _figure: FigurePortrait = %Figure


func _ready() -> void:
	(%Light as Control).visible = button_pressed
	toggled.connect((%Light as Control).set_visible)
	pressed.connect(_figure.perform.bind(&"ability"))


func show_class(card: Dictionary) -> void:
	accessibility_name = Words.name_of("class", card.id)
	_figure.show_figure(card.id)
	_figure.modulate.a = 1.0 if card.denial == null else LOCKED_ALPHA
	(%Lock as Control).visible = card.denial != null
