class_name RunCommander
extends RefCounted
## Takes the player's commands to the core. One pressed while an action runs waits its turn.

signal carried_out(events: Array[RunEvent])
signal refused(refusal: CommandView.Refusal)
## The stairs may be taken. Call `descend` once the screen is dark.
signal descent_asked(command: RunCommand)

## An action's own ticks are running, and so time passes with the thumb up.
var is_acting := false

var _game: Game
var _queued: RunCommand
var _last_obeyed: Array = []


func _init(game: Game) -> void:
	_game = game


func step(tilt: Vector2) -> void:
	carried_out.emit(_game.step(tilt))
	if _queued != null and not is_acting and _game.is_running():
		var command := _queued
		_queued = null
		obey(command)


func obey(command: RunCommand) -> void:
	var refusal := _game.refusal(command)
	if refusal == CommandView.Refusal.BUSY:
		# A thumb that bounces must not drink twice.
		if command.to_wire() == _last_obeyed:
			refused.emit(refusal)
		else:
			if _queued != null and _queued.to_wire() != command.to_wire():
				# The one that was waiting gives way.
				refused.emit(refusal)
			_queued = command
		is_acting = true
	elif refusal != CommandView.Refusal.NONE:
		refused.emit(refusal)
	elif command is RunCommand.Descend:
		descent_asked.emit(command)
	else:
		_last_obeyed = command.to_wire()
		is_acting = true
		carried_out.emit(_game.command(command))


func descend(command: RunCommand) -> void:
	_queued = null
	carried_out.emit(_game.command(command))


## Call it with the status that follows each `carried_out`.
func observe(status: HudView.Status) -> void:
	is_acting = is_acting and status.is_busy
