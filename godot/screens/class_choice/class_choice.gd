class_name ClassChoice
extends Control
## Who makes the first descent. The first class is already chosen, so one tap starts.

signal chosen(class_id: String)

const TILE := preload("res://screens/class_choice/class_tile.tscn")

var _shown := {}
var _tiles := ButtonGroup.new()

@onready var _start: Button = %Start


func _ready() -> void:
	_start.pressed.connect(func() -> void: chosen.emit(_shown.id))
	_start.grab_focus(true)
	if Nodes.runs_alone(self):
		add_child(ScreenFit.new())
		show_classes(Samples.classes())


## Takes class cards, and keeps the choice made. One with a `denial` is shown locked.
func show_classes(cards: Array) -> void:
	Nodes.clear(%Classes)
	for card: Dictionary in cards:
		_add_tile(card)
	var at := maxi(0, cards.find_custom(func(card: Dictionary) -> bool: return card.id == _shown.get("id")))
	(%Classes.get_child(at) as Button).button_pressed = true
	_show(cards[at])


func _add_tile(card: Dictionary) -> void:
	var tile: ClassTile = TILE.instantiate()
	tile.button_group = _tiles
	%Classes.add_child(tile)
	tile.show_class(card)
	tile.pressed.connect(_show.bind(card))


func _show(card: Dictionary) -> void:
	_shown = card
	(%Card as ClassCard).show_class(card)
	_start.text = Words.reason(card.denial) if card.denial != null else tr("Descend")
