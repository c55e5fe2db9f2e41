class_name Voices
extends Node
## Plays effects on a fixed number of players, by the rules of their group in voices.json.

signal played(sound: String)
## A big moment wants the music down for so long.
signal ducked(seconds: float)

const BUS := &"Effects"
## The buses for sounds to the left, in the middle and to the right. All end in `BUS`.
const SIDES: Array[StringName] = [&"Left", BUS, &"Right"]
const FILE := "res://sound/effects/%s.wav"
const GROUPS := preload("res://sound/voices.json")
const LIMIT := 12
## One sound never fills more of the voices than this.
const MOST_ALIKE := 3
## As a warning opens, the groups that yield are so much lower for so long.
const YIELD_DB := -5.0
const YIELD_SECONDS := 0.45
const RECOVER_DB_A_SECOND := 40.0

var _voices: Array[Voice] = []
var _streams: Dictionary[String, AudioStream] = {}
var _groups: Dictionary[String, Group] = {}
var _last_played: Dictionary[String, float] = {}
var _clock := 0.0
var _warned_at := -INF
var _yield_db := 0.0


class Voice:
	extends AudioStreamPlayer
	var sound := ""
	var group: Group
	var began := 0.0


## An entry of voices.json.
class Group:
	var priority: int
	## The least seconds between two plays of one sound.
	var gap: float
	var semitones: float
	var decibels: float
	var ducks: bool
	## The most that its sounds may fill between them.
	var voices: int
	var warns: bool
	var yields: bool

	func _init(written: Dictionary) -> void:
		priority = written["priority"]
		gap = written["gap"]
		semitones = written["semitones"]
		decibels = written["decibels"]
		ducks = written["ducks"]
		voices = written.get("voices", LIMIT)
		warns = written.get("warns", false)
		yields = written.get("yields", false)


func _ready() -> void:
	var table: Dictionary = GROUPS.data
	for written: Dictionary in table.values():
		var group := Group.new(written)
		for sound: String in written["sounds"]:
			_groups[sound] = group
			_streams[sound] = load(FILE % sound)
	for _nth in LIMIT:
		var voice := Voice.new()
		add_child(voice)
		_voices.append(voice)


func _process(delta: float) -> void:
	_clock += delta
	if _yield_db < 0.0 and _clock - _warned_at > YIELD_SECONDS:
		_set_yield(minf(_yield_db + RECOVER_DB_A_SECOND * delta, 0.0))


## Drops the sound if it has only just played, or if every voice has something more important.
## `side` is -1 for the left and 1 for the right. `raised` is in semitones.
func play(sound: String, side := 0, raised := 0) -> void:
	if not is_rested(sound):
		return
	var group := _groups[sound]
	var voice := _voice_for(sound, group)
	if voice == null:
		return
	_last_played[sound] = _clock
	voice.sound = sound
	voice.group = group
	voice.began = _clock
	voice.bus = SIDES[side + 1]
	voice.stream = _streams[sound]
	voice.pitch_scale = 2.0 ** ((raised + randf_range(-group.semitones, group.semitones)) / 12.0)
	voice.volume_db = group.decibels + (_yield_db if group.yields else 0.0)
	voice.play()
	if group.warns:
		_warned_at = _clock
		_set_yield(YIELD_DB)
	played.emit(sound)
	if group.ducks:
		ducked.emit(voice.stream.get_length() / 2.0)


## Whether its group's gap has passed since it last played.
func is_rested(sound: String) -> bool:
	return _clock - _last_played.get(sound, -INF) >= _groups[sound].gap


func stop() -> void:
	for voice in _voices:
		voice.stop()


## What is sounding now.
func sounding() -> Array[String]:
	var sounds: Array[String] = []
	for voice in _voices:
		if voice.playing:
			sounds.append(voice.sound)
	return sounds


func _set_yield(decibels: float) -> void:
	_yield_db = decibels
	for voice in _voices:
		if voice.playing and voice.group.yields:
			voice.volume_db = voice.group.decibels + decibels


func _voice_for(sound: String, group: Group) -> Voice:
	var idle: Voice = null
	var weakest: Voice = null
	var oldest_alike: Voice = null
	var oldest_of_group: Voice = null
	var alike := 0
	var of_group := 0
	for voice in _voices:
		if not voice.playing:
			idle = voice
			continue
		if weakest == null or voice.group.priority < weakest.group.priority:
			weakest = voice
		elif voice.group.priority == weakest.group.priority:
			weakest = _older(weakest, voice)
		if voice.sound == sound:
			alike += 1
			oldest_alike = _older(oldest_alike, voice)
		if voice.group == group:
			of_group += 1
			oldest_of_group = _older(oldest_of_group, voice)
	if alike >= MOST_ALIKE:
		return oldest_alike
	if of_group >= group.voices:
		return oldest_of_group
	if idle != null:
		return idle
	return weakest if weakest.group.priority <= group.priority else null


func _older(oldest: Voice, voice: Voice) -> Voice:
	return voice if oldest == null or voice.began < oldest.began else oldest
