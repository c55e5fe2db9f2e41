class_name MapSheet
extends Sheet
## The whole known floor, with its omen.

const ROOM_ACROSS := 200.0
## The share of the screen's height that the map may take.
const ROOM_DOWN := 0.55
const LEAST_HEIGHT := 96.0

@onready var _floor_map: FloorMap = %FloorMap
@onready var _omen: Label = %Omen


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
	_omen.visible = not status.omen.is_empty()
	if _omen.visible:
		var omen := {"name": Words.name_of("omen", status.omen), "rule": Words.rule_of("omen", status.omen)}
		_omen.text = tr("{name}: {rule}").format(omen)
	open()
