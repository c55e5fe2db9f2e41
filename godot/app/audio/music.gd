class_name Music
extends Node
## Crossfades from piece to piece, and makes room: muffled while the world waits, lower under a sheet
## or a big moment. It darkens while the candle is out.

const BUS := &"Music"
const FILE := "res://sound/music/%s.ogg"
const AFTER_STING := "ending"
const LEVEL_DB := -3.0
const SHEET_DB := -4.0
const DUCK_DB := -9.0
const FADE_SECONDS := 1.2
const STING_FADE_SECONDS := 0.25
const DUCK_DB_A_SECOND := 60.0
const RECOVER_DB_A_SECOND := 9.0
const OPEN_HZ := 16000.0
const MUFFLED_HZ := 900.0
## Slow to close, so that a thumb which lifts for a moment does not pump the music.
const MUFFLE_SECONDS := 0.6
const UNMUFFLE_SECONDS := 0.15
## In the dark the filter moves between these instead, so that waiting is still heard.
const DARK_HZ := 1100.0
const DARK_MUFFLED_HZ := 500.0
## The dark also drags the music flat, which tells it from waiting.
const DARK_SEMITONES := -2.0
const DARKEN_SECONDS := 1.5
const BRIGHTEN_SECONDS := 0.6

## What is playing, or fading in.
var piece := ""
var is_muffled := false
var is_dark := false
var is_under_sheet := false
var is_paused := false:
	set(value):
		is_paused = value
		for player in _fades:
			player.stream_paused = value

## How far in each player has faded, from 0 to 1.
var _fades: Dictionary[AudioStreamPlayer, float] = {}
## Null while another thread is loading it.
var _streams: Dictionary[String, AudioStreamOggVorbis] = {}
var _current: AudioStreamPlayer
var _is_sting := false
var _duck_left := 0.0
var _lowered_db := 0.0
var _muffle := 0.0
var _darkness := 0.0


func _process(delta: float) -> void:
	_duck_left = maxf(_duck_left - delta, 0.0)
	var wanted_db := DUCK_DB if _duck_left > 0.0 and not _is_sting else SHEET_DB if is_under_sheet else 0.0
	var speed := DUCK_DB_A_SECOND if wanted_db < _lowered_db else RECOVER_DB_A_SECOND
	_lowered_db = move_toward(_lowered_db, wanted_db, speed * delta)
	for player: AudioStreamPlayer in _fades.keys():
		_fade(player, delta / (STING_FADE_SECONDS if _is_sting else FADE_SECONDS))
	var muffling := delta / MUFFLE_SECONDS if is_muffled and not _is_sting else -delta / UNMUFFLE_SECONDS
	var darkening := delta / DARKEN_SECONDS if is_dark and not _is_sting else -delta / BRIGHTEN_SECONDS
	_set_tone(clampf(_muffle + muffling, 0.0, 1.0), clampf(_darkness + darkening, 0.0, 1.0))


func _exit_tree() -> void:
	# The engine keeps what a thread has loaded until it is asked for.
	_streams.keys().map(_stream_of)


## Loads pieces on another thread, since reading one takes longer than a frame may.
func prepare(pieces: Array[String]) -> void:
	for wanted in pieces:
		if wanted not in _streams:
			_streams[wanted] = null
			ResourceLoader.load_threaded_request(FILE % wanted)


static func has_piece(wanted: String) -> bool:
	return ResourceLoader.exists(FILE % wanted)


## A boss's own piece is the one named after it, if there is one.
static func piece_for(status: HudView.Status) -> String:
	if status.has_ended:
		return AFTER_STING
	if status.boss == null:
		return status.place
	if has_piece(status.boss.id):
		return status.boss.id
	return "boss" if status.depth == status.depths else "mid_boss"


static func is_dark_for(status: HudView.Status) -> bool:
	var flame := status.flame
	return flame != null and flame.wax == 0 and not flame.is_spared and not status.has_ended


## Fades to a loop. The one that follows a sting waits for it.
func play(loop: String) -> void:
	if loop != piece and not (_is_sting and loop == AFTER_STING):
		_start(loop, false)


func play_sting(sting: String) -> void:
	_start(sting, true)


func duck(seconds: float) -> void:
	_duck_left = maxf(_duck_left, seconds)


func stop() -> void:
	for player: AudioStreamPlayer in _fades.keys():
		_drop(player)
	piece = ""
	_is_sting = false
	_set_tone(0.0, 0.0)


func _start(wanted: String, is_sting: bool) -> void:
	var stream := _stream_of(wanted)
	stream.loop = not is_sting
	piece = wanted
	_is_sting = is_sting
	_current = AudioStreamPlayer.new()
	_current.stream = stream
	_current.bus = BUS
	_current.pitch_scale = 1.0 if is_sting else _pitch()
	_current.finished.connect(_on_finished.bind(_current))
	add_child(_current)
	_fades[_current] = 1.0 if is_sting else 0.0
	_fade(_current, 0.0)
	_current.play()
	_current.stream_paused = is_paused


func _stream_of(wanted: String) -> AudioStreamOggVorbis:
	if wanted not in _streams:
		_streams[wanted] = load(FILE % wanted)
	elif _streams[wanted] == null:
		_streams[wanted] = ResourceLoader.load_threaded_get(FILE % wanted)
	return _streams[wanted]


func _fade(player: AudioStreamPlayer, step: float) -> void:
	_fades[player] = move_toward(_fades[player], 1.0 if player == _current else 0.0, step)
	# The root keeps the power of two crossing pieces level.
	var volume := sqrt(_fades[player]) * db_to_linear(LEVEL_DB + _lowered_db)
	if player != _current and volume == 0.0:
		_drop(player)
	elif not is_equal_approx(volume, player.volume_linear):
		player.volume_linear = volume


func _drop(player: AudioStreamPlayer) -> void:
	_fades.erase(player)
	player.stop()
	player.queue_free()


func _pitch() -> float:
	return 2.0 ** (DARK_SEMITONES * _darkness / 12.0)


func _set_tone(muffle: float, darkness: float) -> void:
	if muffle == _muffle and darkness == _darkness:
		return
	_muffle = muffle
	_darkness = darkness
	for player in _fades:
		if not (_is_sting and player == _current):
			player.pitch_scale = _pitch()
	var open_hz := OPEN_HZ * (DARK_HZ / OPEN_HZ) ** darkness
	var muffled_hz := lerpf(MUFFLED_HZ, DARK_MUFFLED_HZ, darkness)
	var bus := AudioServer.get_bus_index(BUS)
	var filter: AudioEffectLowPassFilter = AudioServer.get_bus_effect(bus, 0)
	filter.cutoff_hz = open_hz * (muffled_hz / open_hz) ** muffle
	AudioServer.set_bus_effect_enabled(bus, 0, muffle > 0.0 or darkness > 0.0)


func _on_finished(player: AudioStreamPlayer) -> void:
	if player == _current:
		is_muffled = false
		_start(AFTER_STING, false)
