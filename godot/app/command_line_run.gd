class_name CommandLineRun
extends RefCounted
## Starts the trial that `--world`, `--class`, `--calling`, `--rung`, `--seed` and `--autoplay` ask for.


## Returns what is wrong with the flags, or "".
static func start(game: Game, flags: Flags) -> String:
	var haven := game.haven("")
	var world := flags.value("--world", haven.worlds[0].id)
	var class_id := class_of(game, flags)
	var faults: Array[String] = [
		_unknown("world", world, game.ids("world")), _unknown("class", class_id, game.ids("class"))
	]
	if class_id in game.ids("class"):
		faults.append(set_terms(game, flags, class_id))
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


## The one that is named, or else the calling's, or else the first.
static func class_of(game: Game, flags: Flags) -> String:
	var classes := game.haven("").classes
	for hero in classes:
		if flags.value("--calling") in callings_of(game, hero.id):
			return flags.value("--class", hero.id)
	return flags.value("--class", classes[0].id)


static func callings_of(game: Game, class_id: String) -> Array[String]:
	var ids: Array[String] = []
	for calling in game.gate(class_id, "").callings:
		ids.append(calling.id)
	return ids


## Gives the game `--rung` and `--calling`. Returns what is wrong with them, or "".
static func set_terms(game: Game, flags: Flags, class_id: String) -> String:
	var rung := int(flags.value("--rung", "0"))
	var top := game.ids("rung").size()
	if rung > top:
		return "there is no rung %d; the highest is %d" % [rung, top]
	var calling := flags.value("--calling")
	if not calling.is_empty() and calling not in callings_of(game, class_id):
		return _unknown(class_id + "'s calling", calling, callings_of(game, class_id))
	game.set_trial_terms(rung, calling)
	return ""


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
