class_name HitStop
extends Node
## Beats of stillness, in which no tick passes.

## Beats closer together than this would feel like lag.
const REST_BETWEEN_BEATS: float = 0.3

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
