class_name ThreatTag
extends RefCounted
## A small plate that says for how much a threat hits, and how soon.

const SKULL: Texture2D = preload("res://ui/icons/skull.png")
const HEIGHT: float = 11.0
const PADDING: float = 2.0
const GAP: float = 3.0

var threat: ForecastView.Threat
## The point that it is about.
var anchor: Vector2
var room: Rect2
## The hero stands in its threat.
var is_urgent: bool

var _white: Texture2D
## A skull if it is deadly; or the first status of a threat that deals no damage itself.
var _icon: Texture2D
var _damage := TextLine.new()
var _time := TextLine.new()


func _init(told: ForecastView.Threat, about: Vector2, preloader: ArtPreloader) -> void:
	threat = told
	anchor = about
	is_urgent = threat.hits and threat.kind != ForecastView.ThreatKind.BITE
	_white = preloader.atlas.white
	if threat.is_deadly:
		_icon = preloader.atlas.of(SKULL)
	var theme: Theme = ThemeDB.get_project_theme()
	if threat.damage > 0:
		_damage.add_string(
			"-%d" % threat.damage, theme.get_font(&"font", &"DamageLabel"), theme.default_font_size
		)
	elif _icon == null and not threat.statuses.is_empty():
		_icon = preloader.icon("status", threat.statuses[0])
	if threat.kind in [ForecastView.ThreatKind.SHAPE, ForecastView.ThreatKind.SHOT]:
		_time.add_string(Words.seconds(threat.seconds), theme.default_font, theme.default_font_size)
	var width: float = _head_width() + _time.get_size().x
	var has_both: bool = _head_width() > 0.0 and _time.get_size().x > 0.0
	room.size = Vector2(ceilf(width + (GAP if has_both else 0.0)) + 2.0 * PADDING, HEIGHT)
	if _icon != null:
		room.size.y = maxf(HEIGHT, _icon.get_height() + 1.0)


func draw_plate(canvas: CanvasItem) -> void:
	canvas.draw_texture_rect(
		_white, room.grow(1.0), false, Colours.of.highlight if is_urgent else Colours.of.trough
	)
	canvas.draw_texture_rect(_white, room, false, Colours.of.danger if is_urgent else Colours.of.outline)
	if _icon != null:
		canvas.draw_texture(
			_icon, room.position + Vector2(PADDING, floorf((room.size.y - _icon.get_height()) / 2.0))
		)


func draw_words(canvas: CanvasItem) -> void:
	var baseline: float = room.position.y + ceilf((room.size.y + HEIGHT) / 2.0) - PADDING
	var damage_at := Vector2(room.position.x + PADDING + _icon_width(), baseline - _damage.get_line_ascent())
	var time_at := Vector2(room.end.x - PADDING - _time.get_size().x, baseline - _time.get_line_ascent())
	_damage.draw(canvas.get_canvas_item(), damage_at, Colours.of.text_strong)
	var ink: Color = Colours.of.outline if is_urgent else Colours.of.muted
	_time.draw(canvas.get_canvas_item(), time_at.round(), ink, Lettering.sharpness(canvas))


func _head_width() -> float:
	return _icon_width() + _damage.get_size().x


func _icon_width() -> float:
	return 0.0 if _icon == null else _icon.get_width() + 1.0
