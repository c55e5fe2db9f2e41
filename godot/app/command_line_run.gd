class_name CommandLineRun
extends RefCounted
## Starts the trial that `--world`, `--class`, `--seed` and `--autoplay` ask for.


## Returns what is wrong with the flags, or "".
static func start(game: Game, flags: Flags) -> String:
	var haven := game.haven("")
	var world := flags.value("--world", haven.worlds[0].id)
	var class_id := flags.value("--class", haven.classes[0].id)
	var faults: Array[String] = [
		_unknown("world", world, game.ids("world")), _unknown("class", class_id, game.ids("class"))
	]
	if flags.has("--autoplay"):
		faults.append(_unknown("bot", flags.value("--autoplay"), game.bot_names()))
	var fault := "; ".join(faults.filter(func(each: String) -> bool: return not each.is_empty()))
	if not fault.is_empty():
		return fault
	# An earlier trial makes way. A player's own run does not.
	if game.is_running():
		if game.run_banks():
			return "a run is saved in this folder; finish it, or give another --data-dir"
		game.command(RunCommand.Abandon.new())
	return Words.reason(game.start_trial(world, class_id, int(flags.value("--seed", str(game.fresh_seed())))))


static func _unknown(kind: String, id: String, known: PackedStringArray) -> String:
	return "" if id in known else "there is no %s `%s`; there are: %s" % [kind, id, ", ".join(known)]
