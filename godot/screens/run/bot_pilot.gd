class_name BotPilot
extends RefCounted
## The hired bot's hand on a run: the whole of it, or the footwork alone.

## What waits for the person when the bot has only the footwork.
const CHOICES: Array[RunCommand.Type] = [
	RunCommand.Type.CHARM,
	RunCommand.Type.REPLACE,
	RunCommand.Type.SKIP,
	RunCommand.Type.REDRAW,
	RunCommand.Type.CHOOSE,
	RunCommand.Type.DESCEND,
	RunCommand.Type.CLIMB_OUT
]
## After one of these the bot has something new to do.
const NEWS: Array[RunEvent.Type] = [
	RunEvent.Type.CHOSE,
	RunEvent.Type.FLOOR_ENTERED,
	RunEvent.Type.CHARM_TAKEN,
	RunEvent.Type.OFFER_SKIPPED,
	RunEvent.Type.WOUND_UP
]

var is_on := false
var is_footwork := false

## It wants a choice made. Were it to go on, it would stand there and let time pass.
var _is_waiting := false


func makes_choices() -> bool:
	return is_on and not is_footwork


func is_steering() -> bool:
	return is_on and not _is_waiting


## Null if the next move is the person's.
func next_command(game: Game) -> RunCommand:
	var command := game.bot_choice()
	_is_waiting = is_footwork and command != null and command.type in CHOICES
	return null if _is_waiting else command


func hear(events: Array[RunEvent]) -> void:
	if _is_waiting and events.any(func(event: RunEvent) -> bool: return event.type in NEWS):
		_is_waiting = false
