class_name MapSheet
extends Sheet
## The whole known floor, with its omen.

const ROOM_ACROSS := 200.0
## The share of the screen's height that the map may take.
const ROOM_DOWN := 0.55
const LEAST_HEIGHT := 96.0

@onready var _chart: FloorMap = %FloorMap
@onready var _omen: Label = %Omen


## Fills the sheet and opens it.
func show_map(chart: Dictionary, status: Dictionary) -> void:
	title = tr("Floor {depth} of {depths}").format(status)
	(%Place as Label).text = Hud.place_name(status)
	(%GateName as Label).text = tr("Gate", "a barred way on a floor")
	var zoom := FloorMap.zoom_to_fit(chart, Vector2(ROOM_ACROSS, size.y * ROOM_DOWN))
	_chart.custom_minimum_size.y = maxf(chart.known.size.y * zoom, LEAST_HEIGHT)
	_chart.show_chart(chart)
	_omen.visible = status.omen != null
	if _omen.visible:
		var omen := {"name": Words.name_of("omen", status.omen), "rule": Words.rule_of("omen", status.omen)}
		_omen.text = tr("{name}: {rule}").format(omen)
	open()
