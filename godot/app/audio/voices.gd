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

var _voices: Array[Voice] = []
var _streams: Dictionary[String, AudioStream] = {}
var _groups: Dictionary[String, Group] = {}
var _last_played: Dictionary[String, float] = {}
var _clock := 0.0


class Voice:
	extends AudioStreamPlayer
	var sound := ""
	var rank := 0
	var began := 0.0


## An entry of voices.json.
class Group:
	var priority: int
	## The least seconds between two plays of one sound.
	var gap: float
	var semitones: float
	var decibels: float
	var ducks: bool

	func _init(written: Dictionary) -> void:
		priority = written["priority"]
		gap = written["gap"]
		semitones = written["semitones"]
		decibels = written["decibels"]
		ducks = written["ducks"]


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


## Drops the sound if it has only just played, or if every voice has something more important.
## `side` is -1 for the left and 1 for the right.
func play(sound: String, side := 0) -> void:
	if not is_rested(sound):
		return
	var group := _groups[sound]
	var voice := _voice_for(sound, group.priority)
	if voice == null:
		return
	_last_played[sound] = _clock
	voice.sound = sound
	voice.rank = group.priority
	voice.began = _clock
	voice.bus = SIDES[side + 1]
	voice.stream = _streams[sound]
	voice.pitch_scale = 2.0 ** (randf_range(-group.semitones, group.semitones) / 12.0)
	voice.volume_db = group.decibels
	voice.play()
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


func _voice_for(sound: String, priority: int) -> Voice:
	var idle: Voice = null
	var weakest := _voices[0]
	var oldest_alike: Voice = null
	var alike := 0
	for voice in _voices:
		if not voice.playing:
			idle = voice
			continue
		if voice.rank < weakest.rank or (voice.rank == weakest.rank and voice.began < weakest.began):
			weakest = voice
		if voice.sound == sound:
			alike += 1
			if oldest_alike == null or voice.began < oldest_alike.began:
				oldest_alike = voice
	if alike >= MOST_ALIKE:
		return oldest_alike
	if idle != null:
		return idle
	return weakest if weakest.rank <= priority else null
