class_name HitStop
extends Node
## Beats of stillness, and the flashes and vibration that the settings can turn off.

## Beats closer together than this would feel like lag.
const REST_BETWEEN_BEATS: float = 0.3

@export var floor_renderer: FloorRenderer

## Seconds for which no tick should pass.
var stillness: float = 0.0

var _rest: float = 0.0


func clear() -> void:
	stillness = 0.0
	_rest = 0.0


func advance(delta: float) -> void:
	stillness = maxf(stillness - delta, 0.0)
	_rest -= delta


func hold(seconds: float) -> void:
	stillness = maxf(stillness, seconds)


## A hold that is skipped if another has just been.
func beat(seconds: float) -> void:
	if _rest <= 0.0:
		hold(seconds)
		_rest = seconds + REST_BETWEEN_BEATS


func vibrate(milliseconds: int) -> void:
	if Settings.current().vibration:
		Input.vibrate_handheld(milliseconds)


func flash(view: FigureSprite, colour: Color) -> void:
	if Settings.current().flashes:
		view.flash(colour)


func light(at: Vector2, colour: Color, radius: float, seconds: float) -> void:
	if Settings.current().flashes:
		floor_renderer.flash_light(at, Color(colour, 0.7), radius, seconds)
