class_name AttackStaging
extends RefCounted
## Stages one boss attack under the real rules, on a scratch copy of the content in which the run
## begins in that boss's arena and the boss knows nothing else.

const HERO := "warden"
const SEED := 1
## Percentages at which neither side falls while one watches.
const FLOOR := 'layout.arena = "%s"\nhealth = 1000\ndamage = 1\nfine = 0\nrare = 0\n'
const MOST_APPROACH_TICKS := 1200

var content_dir: String
## The content as it stands.
var game: Object = ClassDB.instantiate(&"Game")
## What is wrong with the content, or why the attack could not be staged.
var faults := PackedStringArray()


func _init(folder: String) -> void:
	content_dir = folder
	faults = game.open(folder, false, SEED)


## Each is {world, arena, boss, attack}.
func acts() -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	for world: String in game.ids("world"):
		for arena in _named("arena", game.definition("world", world)):
			for monster in _named("monster", game.definition("arena", arena)):
				var fields: Dictionary = game.definition("monster", monster)
				if fields.get("boss") != null:
					for attack: String in fields.attacks + Array(_named("cast", fields)):
						found.append({"world": world, "arena": arena, "boss": monster, "attack": attack})
	return found


## A game that a bot has played up to the act's wind-up, which is in its `events`. Null on `faults`.
func stage(act: Dictionary) -> Object:
	var scratch := DirAccess.create_temp("hollowdeep-rehearsal")
	_copy(content_dir, scratch.get_current_dir(), act)
	var staged: Object = ClassDB.instantiate(&"Game")
	faults = staged.open(scratch.get_current_dir(), false, SEED)
	if not faults.is_empty():
		return null
	staged.start_trial(act.world, HERO, SEED)
	staged.hire_bot("band")
	for _tick in MOST_APPROACH_TICKS:
		if not staged.is_running():
			break
		for event: Dictionary in staged.command(staged.bot_choice()):
			if event.type == "wound_up" and event.attack == act.attack:
				return staged
	faults.append("%s never used %s" % [act.boss, act.attack])
	return null


## The ids that a definition gives under this key, at any depth.
func _named(key: String, fields: Dictionary) -> PackedStringArray:
	var ids := PackedStringArray()
	for found in RegEx.create_from_string('"%s":"(\\w+)"' % key).search_all(JSON.stringify(fields)):
		if found.get_string(1) not in ids:
			ids.append(found.get_string(1))
	return ids


func _copy(from: String, to: String, act: Dictionary) -> void:
	DirAccess.make_dir_recursive_absolute(to)
	for file in DirAccess.get_files_at(from):
		if file.get_extension() == "toml":
			var text := FileAccess.get_file_as_string(from.path_join(file)).replace("\r", "")
			FileAccess.open(to.path_join(file), FileAccess.WRITE).store_string(_rewritten(text, act))
	for folder in DirAccess.get_directories_at(from):
		_copy(from.path_join(folder), to.path_join(folder), act)


func _rewritten(text: String, act: Dictionary) -> String:
	text = _amend(text, "[[world.%s.floors]]" % act.world, r"^.+\n", FLOOR % act.arena)
	var others := r'^attacks = \[[^\]]*\]|^ *\{ on = "pulse".*'
	text = _amend(text, "[monster.%s]" % act.boss, others, 'attacks = ["%s"]\n' % act.attack)
	# Only when the boss may use it changes. Its wind-up, shape and effects are untouched.
	var limits := r"^(if|range|min_range|cooldown) = .*"
	return _amend(text, "[attack.%s]" % act.attack, limits, "range = 72\ncooldown = 75\n")


## Within the first table under `header`, drops what matches and adds lines.
func _amend(text: String, header: String, dropped: String, added: String) -> String:
	var start := text.find(header + "\n")
	if start < 0:
		return text
	start += header.length() + 1
	var end := (text + "\n[").find("\n[", start)
	var kept := RegEx.create_from_string("(?m)" + dropped).sub(
		text.substr(start, end - start) + "\n", "", true
	)
	return text.left(start) + added + kept + text.substr(end)
