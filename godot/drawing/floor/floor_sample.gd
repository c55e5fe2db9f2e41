class_name FloorSample
extends Camera2D
## What FloorRenderer shows when it runs alone: every glyph and prop. A tap moves on to the next world.

const ROWS: PackedStringArray = [
	"#################",
	"#################",
	"####.........####",
	"###oo.......o.###",
	"##o............##",
	"##...O.....O...##",
	"##.............##",
	"##.......>.....##",
	"##.............##",
	"##~~.O.....O..o##",
	"##~~~..........##",
	"##~~~~......%%.##",
	"###~~~.....%%%###",
	"####~......%%####",
	"#######==########",
	"#######..########",
	"#######..########",
	"#######..###?####",
	"##o...........o##",
	"##.............##",
	"##..^^.....##..##",
	"##.^^^^........##",
	"##..^^^........##",
	"##.............##",
	"###++######..####",
	"##.....####..####",
	"##.....####..####",
	"##.....#.......##",
	"########.......##",
	"########...<...##",
	"########.......##",
	"#########.....###",
	"#################",
]
const WORLD_PROPS: Dictionary[String, Array] = {
	"mossroot": ["cask", "wine_rack", "root_knot", "giant_cap", "stone_coffin", "spore_vent", "snap_root"],
	"cinderhall": ["ore_cart", "furnace", "timber_stack", "anvil", "powder_kegs", "fire_vent", "rockfall"],
	"drowned_hamlet":
	["lantern_post", "fallen_bell", "mooring_post", "gravestone", "pew", "undertow", "bell_wire"],
}
const SOLID_KINDS: int = 5
const TRAP_CELLS: Array[Vector2i] = [Vector2i(9, 22), Vector2i(12, 22)]
const SHARED_PROPS: Dictionary[String, Vector2i] = {
	"chest": Vector2i(3, 26),
	"cache": Vector2i(5, 26),
	"shrine": Vector2i(8, 2),
	"lever": Vector2i(5, 18),
	"key": Vector2i(13, 23),
	"lectern": Vector2i(9, 27),
	"idol": Vector2i(14, 28),
}

var _view: FloorRenderer
var _taps: int = 0


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventScreenTouch and event.is_pressed():
		_taps += 1
		show_on(_view)


static func props_of(world: String) -> Array:
	var props: Array = []
	for y: int in ROWS.size():
		for x: int in ROWS[y].length():
			if ROWS[y][x] == "o":
				props.append(_prop(WORLD_PROPS[world][props.size() % SOLID_KINDS], Vector2i(x, y)))
	for index: int in TRAP_CELLS.size():
		props.append(_prop(WORLD_PROPS[world][SOLID_KINDS + index], TRAP_CELLS[index]))
	for id: String in SHARED_PROPS:
		props.append(_prop(id, SHARED_PROPS[id]))
	return props


static func sight_of(level: FloorSight.Level) -> PackedByteArray:
	var sight: PackedByteArray = PackedByteArray()
	sight.resize(ROWS.size() * ROWS[0].length())
	sight.fill(level)
	return sight


static func _prop(id: String, cell: Vector2i) -> Dictionary:
	return {"id": id, "x": cell.x, "y": cell.y, "spent": false}


func show_on(view: FloorRenderer) -> void:
	_view = view
	var world: String = WORLD_PROPS.keys()[_taps % WORLD_PROPS.size()]
	view.show_floor(world, ROWS, _taps)
	view.show_props(props_of(world))
	view.show_sight(sight_of(FloorSight.Level.SEEN))
	view.set_hero_light(FloorGrid.centre_of(Vector2i(8, 10)))
