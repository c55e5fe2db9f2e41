class_name Fader
extends CanvasLayer
## Darkness between two screens: `await cover()`, swap them, `await reveal()`. It swallows touches meanwhile.

signal settled

@export var seconds := 0.25

var _fade: Tween

@onready var _veil: ColorRect = $Veil


func cover() -> Signal:
	return _fade_to(1.0)


func reveal() -> Signal:
	return _fade_to(0.0)


# Callers wait on a signal of ours, since a tween that a later fade replaces never finishes.
# It is returned, not awaited: a wait within a wait leaks if the game is closed meanwhile.
func _fade_to(darkness: float) -> Signal:
	if _fade != null:
		_fade.kill()
	_veil.show()
	_fade = create_tween().set_ignore_time_scale()
	_fade.tween_property(_veil, ^"modulate:a", darkness, seconds)
	_fade.tween_callback(_veil.set_visible.bind(darkness > 0.0))
	_fade.tween_callback(settled.emit)
	return settled
