class_name Ambience
extends Node
## Loops the bed of the place that the player is in, and crossfades to the next. A place may have none.

const FILE := "res://sound/ambience/%s.ogg"
const FADE_SECONDS := 2.0

## Whose bed is playing, or fading in.
var place := ""
var is_paused := false:
	set(value):
		is_paused = value
		for player in _fades:
			player.stream_paused = value

## How far in each player has faded, from 0 to 1.
var _fades: Dictionary[AudioStreamPlayer, float] = {}
var _current: AudioStreamPlayer


func _process(delta: float) -> void:
	for player: AudioStreamPlayer in _fades.keys():
		var fade := move_toward(_fades[player], float(player == _current), delta / FADE_SECONDS)
		if fade == 0.0 and player != _current:
			_drop(player)
		elif fade != _fades[player]:
			_fades[player] = fade
			# The root keeps the power of two crossing beds level.
			player.volume_linear = sqrt(fade)


func play(wanted: String) -> void:
	if wanted == place:
		return
	place = wanted
	_current = null
	if ResourceLoader.exists(FILE % wanted):
		_start(load(FILE % wanted))


func stop() -> void:
	for player: AudioStreamPlayer in _fades.keys():
		_drop(player)
	place = ""
	_current = null


func _start(stream: AudioStreamOggVorbis) -> void:
	stream.loop = true
	_current = AudioStreamPlayer.new()
	_current.stream = stream
	_current.bus = Voices.BUS
	_current.volume_linear = 0.0
	add_child(_current)
	_fades[_current] = 0.0
	# From anywhere, so that no two visits open on the same sounds.
	_current.play(randf() * stream.get_length())
	_current.stream_paused = is_paused


func _drop(player: AudioStreamPlayer) -> void:
	_fades.erase(player)
	player.stop()
	player.queue_free()
