class_name CandleGauge
extends Control
## The candle: a stub that shortens, its flame, its seconds, and what was just gained or spent.

## The rows of `FLAMES`, and then one with none.
enum Light { BRIGHT, GUTTERING, SMOKING, UNLIT }

const FLAMES := preload("res://ui/icons/candle_flame.png")
const FLAME := Vector2(9, 13)
const FLAME_FRAMES := 4
const FRAMES_A_SECOND := 9.0
const STUB_WIDTH := 7.0
const TALLEST := 18.0
## The wax at which the stub is at its tallest.
const TALLEST_SECONDS := 240.0
const CHANGE_SECONDS := 1.8

## The HUD's.
var atlas: Atlas
var light := Light.UNLIT
## Of the flame's row.
var frame := 0
## Such as "+12", or "".
var change := ""

var _flame: CandleView.Flame
var _change_tenths := 0
var _change_age := 0.0
var _clock := 0.0
## A layer above the pictures, as all of the HUD's text is.
var _text := Node2D.new()


func _init() -> void:
	_text.z_index = 1
	_text.draw.connect(_draw_text)
	add_child(_text, false, INTERNAL_MODE_BACK)
	resized.connect(_text.queue_redraw)
	theme_changed.connect(_text.queue_redraw)


func _process(delta: float) -> void:
	_change_age += delta
	if not change.is_empty() and _change_age >= CHANGE_SECONDS:
		change = ""
		_text.queue_redraw()
	if _flame != null and (_flame.is_burning or light == Light.SMOKING):
		_clock += delta
		if int(_clock * FRAMES_A_SECOND) % FLAME_FRAMES != frame:
			frame = int(_clock * FRAMES_A_SECOND) % FLAME_FRAMES
			queue_redraw()


## In pixels. The last seconds take the most of them, since that is where a glance must tell.
static func height_of(seconds: int) -> float:
	return ceilf(TALLEST * sqrt(minf(seconds / TALLEST_SECONDS, 1.0)))


func show_flame(flame: CandleView.Flame) -> void:
	var was := _flame
	var was_lit := light
	_flame = flame
	light = _light_of(flame)
	if was == null or was.wax != flame.wax or was.needed != flame.needed or was_lit != light:
		queue_redraw()
		_text.queue_redraw()


## Negative for spending. Changes one way add up while they are on show.
func show_change(tenths: int) -> void:
	var adds_up := not change.is_empty() and signi(tenths) == signi(_change_tenths)
	_change_tenths = tenths + (_change_tenths if adds_up else 0)
	_change_age = 0.0
	var seconds := absi(_change_tenths) / 10.0
	var number := Words.decimal("%.1f" % seconds) if seconds < 1.0 else str(roundi(seconds))
	change = ("+" if tenths >= 0 else "−") + number
	_text.queue_redraw()


func _light_of(flame: CandleView.Flame) -> Light:
	if flame.is_spared:
		return Light.UNLIT
	if flame.wax == 0:
		return Light.SMOKING
	return Light.GUTTERING if flame.is_low else Light.BRIGHT


func _draw() -> void:
	if _flame == null or atlas == null:
		return
	var foot := Vector2(2.0, size.y - 2.0)
	var height := maxf(height_of(_flame.wax), 1.0)
	var owed := 0.0 if _flame.is_spared else height_of(_flame.needed)
	_draw_wax(foot, height, Colours.of.wax)
	_draw_wax(foot, minf(owed, height), Colours.of.wax_owed)
	_fill(Rect2(foot + Vector2(-2.0, 0.0), Vector2(STUB_WIDTH + 4.0, 1.0)), Colours.of.muted)
	_fill(Rect2(foot + Vector2(-1.0, 1.0), Vector2(STUB_WIDTH + 2.0, 1.0)), Colours.of.trough)
	if owed > 0.0:
		_draw_notch(foot + Vector2(0.0, -owed))
	var wick := foot + Vector2(floorf(STUB_WIDTH / 2.0), -height)
	_fill(Rect2(wick + Vector2(0.0, -2.0), Vector2(1.0, 2.0)), Colours.of.muted)
	if light != Light.UNLIT:
		var place := Rect2(wick - Vector2(floorf(FLAME.x / 2.0), FLAME.y), FLAME)
		draw_texture_rect_region(atlas.of(FLAMES), place, Rect2(Vector2(frame, light) * FLAME, FLAME))


func _draw_wax(foot: Vector2, height: float, colour: Color) -> void:
	var stub := Rect2(foot.x, foot.y - height, STUB_WIDTH, height)
	_fill(stub, colour.darkened(0.25))
	_fill(stub.grow_side(SIDE_RIGHT, -2.0), colour)
	_fill(stub.grow_individual(-1.0, 0.0, 2.0 - STUB_WIDTH, 0.0), colour.lightened(0.4))


## It stands above the stub when there is too little.
func _draw_notch(at: Vector2) -> void:
	var colour := Colours.of.highlight if _flame.wax >= _flame.needed else Colours.of.text_bad
	for left: float in [-2.0, STUB_WIDTH]:
		_fill(Rect2(at + Vector2(left, 0.0), Vector2(2.0, 1.0)), colour)


func _fill(rect: Rect2, colour: Color) -> void:
	draw_texture_rect(
		atlas.white, rect, false, colour * Colours.of.tint_unlit_candle if light == Light.UNLIT else colour
	)


func _draw_text() -> void:
	if _flame == null:
		return
	var colour := Colours.of.text_strong
	if light != Light.BRIGHT:
		colour = Colours.of.muted if light == Light.UNLIT else Colours.of.text_bad
	var seconds := Words.wax(_flame.wax)
	var fits := ThemeFonts.width_of(seconds, &"WorldLabel") <= size.x - STUB_WIDTH - 5.0
	_write(seconds if fits else str(_flame.wax), size.y - 1.0, &"WorldLabel", colour)
	_write(
		change, size.y - 15.0, &"DamageLabel", Colours.of.gain if _change_tenths >= 0 else Colours.of.text_bad
	)


func _write(text: String, baseline: float, type: StringName, colour: Color) -> void:
	ThemeFonts.draw(_text, Vector2(size.x - ThemeFonts.width_of(text, type), baseline), text, type, colour)
