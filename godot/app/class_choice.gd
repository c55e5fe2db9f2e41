class_name ClassChoice
extends Control
## Who makes the first descent. The first class is already chosen, so one tap starts.

signal chosen(class_id: String)

const LOCK := preload("res://ui/icons/lock.png")
const FIGURE := preload("res://common/figure_portrait.tscn")
const TILE_HEIGHT := 48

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
	var tile := Button.new()
	tile.theme_type_variation = &"CardButton"
	tile.toggle_mode = true
	tile.button_group = _tiles
	tile.custom_minimum_size.y = TILE_HEIGHT
	tile.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	tile.accessibility_name = Words.name_of("class", card.id)
	%Classes.add_child(tile)
	var figure: FigurePortrait = FIGURE.instantiate()
	tile.add_child(figure)
	figure.show_figure(card.id)
	figure.set_anchors_and_offsets_preset(Control.PRESET_FULL_RECT)
	tile.pressed.connect(_show.bind(card))
	tile.pressed.connect(figure.perform.bind(&"ability"))
	if card.denial != null:
		figure.modulate.a = 0.5
		var lock := TextureRect.new()
		lock.texture = LOCK
		lock.position = Vector2(5, 5)
		lock.mouse_filter = Control.MOUSE_FILTER_IGNORE
		tile.add_child(lock)


func _show(card: Dictionary) -> void:
	_shown = card
	(%Card as ClassCard).show_class(card)
	_start.text = Words.reason(card.denial) if card.denial != null else tr("Descend")
