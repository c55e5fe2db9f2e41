class_name RisingLayer
extends Node2D
## The marks on the ground where the monsters of a wave will rise.

@export var preloader: ArtPreloader

var _risings: Array[StageView.Rising] = []
var _time: float = 0.0


func show_risings(risings: Array[StageView.Rising]) -> void:
	if not _risings.is_empty():
		queue_redraw()
	_risings = risings


func advance(delta: float) -> void:
	_time += delta
	if not _risings.is_empty():
		queue_redraw()


func _draw() -> void:
	for rising: StageView.Rising in _risings:
		preloader.zones[ZoneLayer.RISING].draw(self, rising.at, _time + rising.uid * 0.13)
