class_name MapSheet
extends Sheet
## The whole known floor, with its omen. A tap on it asks for a walk there.

signal place_chosen(cell: Vector2i)

const ROOM_ACROSS := 200.0
## The share of the screen's height that the map may take.
const ROOM_DOWN := 0.55
const LEAST_HEIGHT := 96.0

var _stairs: Vector2i
var _touched_at: Vector2

@onready var _floor_map: FloorMap = %FloorMap
@onready var _omen: Label = %Omen


func _ready() -> void:
	(%Ground as Button).gui_input.connect(_note_touch)
	(%Ground as Button).pressed.connect(func() -> void: _choose(_floor_map.cell_at(_touched_at)))
	(%ToStairs as Button).pressed.connect(func() -> void: _choose(_stairs))
	if Nodes.runs_alone(self):
		var game := SampleGames.fight()
		show_map(game.floor_map(), game.status())


## Fills the sheet and opens it.
func show_map(map: HudView.Map, status: HudView.Status) -> void:
	title = Hud.depth_name(status)
	(%Place as Label).text = Hud.place_name(status)
	(%GateName as Label).text = tr("Gate", "a barred way on a floor")
	for terrain: String in MarkWords.TERRAINS.values():
		(get_node("%%%sName" % terrain.capitalize()) as Label).text = Words.name_of("terrain", terrain)
	var zoom := FloorMap.zoom_to_fit(map, Vector2(ROOM_ACROSS, size.y * ROOM_DOWN))
	_floor_map.custom_minimum_size.y = maxf(map.known.size.y * zoom, LEAST_HEIGHT)
	_floor_map.show_map(map)
	_stairs = map.stairs
	(%ToStairs as Control).visible = map.has_stairs
	var rules := PackedStringArray()
	for omen in Hud.omens_of(status):
		rules.append(Words.named_rule("omen", omen))
	Nodes.write(_omen, "\n".join(rules))
	_show_legend(map)
	open()


# The rarer marks are explained only while the map has one.
func _show_legend(map: HudView.Map) -> void:
	var rare: Dictionary[HudView.MarkKind, Control] = {
		HudView.MarkKind.FORK: %Fork, HudView.MarkKind.EVENT: %Event, HudView.MarkKind.STALL: %Stall
	}
	for kind in rare:
		rare[kind].visible = map.marks.any(func(mark: HudView.Mark) -> bool: return mark.kind == kind)


func _note_touch(event: InputEvent) -> void:
	if event is InputEventMouseButton:
		_touched_at = (event as InputEventMouseButton).position


func _choose(cell: Vector2i) -> void:
	close()
	place_chosen.emit(cell)
