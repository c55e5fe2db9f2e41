class_name MapWalk
extends RefCounted
## A walk to a place that was tapped on the map. The core chooses each step, and says when to stop.

## It stopped short, for this reason.
signal halted(reason: String)

## Nothing is awake, so time may as well pass quickly.
const CLOCK_SPEED := 2.0
const REASONS: Dictionary[ForecastView.Halt, String] = {
	ForecastView.Halt.DANGER: "There is danger near, so you stop.",  # gettext
	ForecastView.Halt.THRESHOLD: "The room ahead will seal behind you.",  # gettext
	ForecastView.Halt.NO_WAY: "You know no safe way there.",  # gettext
}

var is_under_way := false

var _game: Game
var _goal: Vector2i


func _init(game: Game) -> void:
	_game = game


func set_out(goal: Vector2i) -> void:
	_goal = goal
	is_under_way = true


func stop() -> void:
	is_under_way = false


## The tilt of the next tick. It is zero, and the walk is over, if there is to be none.
func next_tilt() -> Vector2:
	var stride := _game.travel(_goal)
	is_under_way = stride != null and stride.halt == ForecastView.Halt.NONE
	if stride != null and stride.halt in REASONS:
		halted.emit(tr(REASONS[stride.halt]))
	return stride.tilt if is_under_way else Vector2.ZERO
