class_name ChargeButton
extends ThumbButton
## The ability's button. Until it is ready it is sunk and dark, and shows its charge in figures and studs.

const STUDS := 20
const STUD := Vector2(3, 3)
## From the middle of the sunken face.
const STUD_REACH := 22.0
const SUNK := Vector2(0, 1)
const WAKING_SECONDS := 0.45
const WAKING_REACH := 12.0

## The HUD's.
var atlas: Atlas

var _lit := 0
## The percentage on the label, or -1.
var _written := -1
## From 0 to 1, as the studs fly off.
var _waking := 1.0:
	set(share):
		_waking = share
		queue_redraw()

@onready var _percent: Label = $Percent


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED:
		_written = -1


func _draw() -> void:
	if disabled:
		for index in STUDS:
			_draw_stud(index, STUD_REACH, Colours.of.charging if index < _lit else Colours.of.outline)
	elif _waking < 1.0:
		for index in STUDS:
			_draw_stud(
				index, STUD_REACH + WAKING_REACH * _waking, Color(Colours.of.ready, 1.0 - _waking * _waking)
			)


## From 0 to 1.
func show_charge(charge: float) -> void:
	var is_ready := charge >= 1.0
	if is_ready and disabled:
		flash()
		create_tween().tween_property(self, ^"_waking", 1.0, WAKING_SECONDS).from(0.0)
	disabled = not is_ready
	_percent.visible = disabled
	# Rounded down, so that a dead button never looks full.
	var percent := floori(charge * 100.0)
	if percent != _written:
		_written = percent
		_percent.text = tr("{percent}%").format({"percent": percent})
	var lit := floori(charge * STUDS)
	if lit != _lit:
		_lit = lit
		queue_redraw()


func _draw_stud(index: int, reach: float, colour: Color) -> void:
	var middle := size / 2.0 + SUNK + Vector2.UP.rotated(TAU * (index + 0.5) / STUDS) * reach
	draw_texture_rect(atlas.white, Rect2((middle - STUD / 2.0).round(), STUD), false, colour)
