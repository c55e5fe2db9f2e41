class_name FloorSample
extends Camera2D
## What FloorRenderer shows when it runs alone: every glyph and prop. A tap moves on to the next place.

const ROWS: PackedStringArray = [
	"#################",
	"#################",
	"####.........####",
	"###oo.......o.###",
	"##o............##",
	"##...O.....O...##",
	"##.&&..........##",
	"##&&&&...>.....##",
	"##.&&..........##",
	"##~~.O.....O..o##",
	"##~~~..........##",
	"##~~~~......%%.##",
	"###~~~.....%%%###",
	"####~......%%####",
	"#######___#######",
	"#######...#######",
	"#######...#######",
	"#######===##?####",
	"##o...........o##",
	"##.............##",
	"##..^^.....##..##",
	"##.^^^^........##",
	"##..^^^........##",
	"##.............##",
	"###++######..####",
	"##.....####..####",
	"##.....####..####",
	"##....._.......##",
	"########.......##",
	"########...<...##",
	"########.......##",
	"#########.....###",
	"#################",
]
const TRAP_CELLS: Array[Vector2i] = [Vector2i(9, 22), Vector2i(12, 22)]

## Where the props of every world stand. A world's own are in its WorldLook.
@export var shared_props: Dictionary[String, Vector2i] = {}

var _renderer: FloorRenderer
var _taps: int = 0


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventScreenTouch and event.is_pressed():
		_taps += 1
		show_on(_renderer)


## Every world and act that has art. The content is not asked, so that this runs without the library.
static func places() -> PackedStringArray:
	var found := PackedStringArray()
	for folder: String in ResourceLoader.list_directory("res://worlds"):
		if ResourceLoader.exists(WorldLook.path_of(folder.trim_suffix("/"))):
			found.append(folder.trim_suffix("/"))
	return found


static func sight_of(level: FloorSight.Level) -> PackedByteArray:
	var sight: PackedByteArray = PackedByteArray()
	sight.resize(ROWS.size() * ROWS[0].length())
	sight.fill(level)
	return sight


static func prop_at(id: String, cell: Vector2i) -> StageView.Prop:
	var prop := StageView.Prop.new()
	prop.id = id
	prop.cell = cell
	return prop


func props_of(place: String) -> Array[StageView.Prop]:
	var look: WorldLook = load(WorldLook.path_of(place))
	var props: Array[StageView.Prop] = []
	for y: int in ROWS.size():
		for x: int in ROWS[y].length():
			if ROWS[y][x] == "o" and not look.sample_props.is_empty():
				props.append(
					prop_at(look.sample_props[props.size() % look.sample_props.size()], Vector2i(x, y))
				)
	for index: int in mini(TRAP_CELLS.size(), look.sample_traps.size()):
		props.append(prop_at(look.sample_traps[index], TRAP_CELLS[index]))
	for id: String in shared_props:
		props.append(prop_at(id, shared_props[id]))
	return props


func show_on(renderer: FloorRenderer) -> void:
	_renderer = renderer
	var place: String = places()[_taps % places().size()]
	renderer.show_floor(place, ROWS, _taps)
	renderer.show_props(props_of(place))
	renderer.show_sight(sight_of(FloorSight.Level.SEEN))
	renderer.set_hero_light(FloorGrid.centre_of(Vector2i(8, 10)))
