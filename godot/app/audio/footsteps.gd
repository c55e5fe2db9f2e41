class_name Footsteps
extends Node
## Counts the ground that the hero walks on a stage, and picks each step's sound from steps.json.

signal stepped(sound: String)

const TABLE := preload("res://sound/steps.json")
const CUE := "stepped"
## Pixels from one footfall to the next.
const PACE := 22.0

var _cues := Cues.new(TABLE)
var _stage: Stage
var _game: Game
var _tick := 0
var _walked := 0.0
var _last := ""


func _process(_delta: float) -> void:
	var frame := null if _stage == null else _stage.shown_frame()
	if frame == null:
		return
	# A frame may hold several ticks, and a replay may jump either way.
	var ticks := maxi(frame.tick - _tick, 0)
	_tick = frame.tick
	_walked += frame.figures[0].stride.length() * ticks
	if _walked >= PACE:
		_walked = fmod(_walked, PACE)
		var status := _game.status()
		step(status.place, status.underfoot)


## Until the stage leaves the tree.
func follow(stage: Stage, game: Game) -> void:
	_stage = stage
	_game = game
	_walked = 0.0
	stage.tree_exited.connect(_let_go.bind(stage), CONNECT_ONE_SHOT)


## Never the same take twice running, if there is another.
func step(place: String, terrain: String) -> void:
	var rule := _cues.rule_for(CUE, {"place": place, "terrain": terrain})
	if rule == null or rule.sounds.is_empty():
		return
	var others := rule.sounds.filter(func(sound: String) -> bool: return sound != _last)
	if not others.is_empty():
		_last = others.pick_random()
	stepped.emit(_last)


# A replay's game would otherwise be kept for as long as this is.
func _let_go(stage: Stage) -> void:
	if stage == _stage:
		_stage = null
		_game = null
