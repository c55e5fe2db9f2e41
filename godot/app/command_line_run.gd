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
		faults.append(_unknown("bot", flags.value("--autoplay").get_slice("+", 0), game.bot_names()))
	var fault := "; ".join(faults.filter(func(each: String) -> bool: return not each.is_empty()))
	if not fault.is_empty():
		return fault
	# An earlier trial makes way. A player's own run does not.
	if game.is_running():
		if game.run_banks():
			return "a run is saved in this folder; finish it, or give another --data-dir"
		game.command(RunCommand.Abandon.new())
	var run_seed := int(flags.value("--seed", str(game.fresh_seed())))
	fault = Words.reason(game.start_trial(world, class_id, run_seed))
	return _hire(game, flags.value("--autoplay")) if fault.is_empty() and flags.has("--autoplay") else fault


# Only the library knows the heads, so it is asked by trying.
static func _hire(game: Game, bot: String) -> String:
	var causes: Array[String] = []
	var note := func(_call_name: String, cause: String) -> void: causes.append(cause)
	game.failed.connect(note)
	game.hire_bot(bot)
	game.failed.disconnect(note)
	return "".join(causes)


static func _unknown(kind: String, id: String, known: PackedStringArray) -> String:
	return "" if id in known else "there is no %s `%s`; there are: %s" % [kind, id, ", ".join(known)]
