class_name StagedContent
## A copy of the content in which the run begins in one boss's arena, and the boss knows one attack.

## Percentages at which neither side falls while one watches.
const FLOOR := 'layout.arena = "%s"\nhealth = 1000\ndamage = 1\nfine = 0\nrare = 0\n'


static func write(from: String, to: String, act: AttackStaging.Act) -> void:
	DirAccess.make_dir_recursive_absolute(to)
	for file in DirAccess.get_files_at(from):
		if file.get_extension() == "toml":
			var text := FileAccess.get_file_as_string(from.path_join(file)).replace("\r", "")
			FileAccess.open(to.path_join(file), FileAccess.WRITE).store_string(_rewritten(text, act))
	for folder in DirAccess.get_directories_at(from):
		write(from.path_join(folder), to.path_join(folder), act)


static func _rewritten(text: String, act: AttackStaging.Act) -> String:
	text = _with_first_floor(text, act)
	var boss := "[monster.%s]" % act.boss
	# Its rule may quote the numbers of the attacks that it loses.
	var others := r"^attacks = \[[^\]]*\]|^rule\w* = .*"
	text = _amend(text, boss, others, 'attacks = ["%s"]\nrule = "Staged."\n' % act.attack)
	# What it does by the clock is put off until its death, since a trigger may run over several lines.
	text = _amend(text, boss, r'(?<=\{ on = )"pulse"', "", '"death"')
	if act.needs_rage:
		text = RegEx.create_from_string(r"enrages_below = \d+").sub(text, "enrages_below = 100", true)
	# Only when the boss may use it changes. Its wind-up, shape and effects are untouched.
	var limits := r"^(if|range|min_range|cooldown) = .*"
	var phase := 'if = ["enraged"]\n' if act.needs_rage else ""
	return _amend(text, "[attack.%s]" % act.attack, limits, phase + "range = 72\ncooldown = 75\n")


## The first floor's own tables, such as its layout, go with it.
static func _with_first_floor(text: String, act: AttackStaging.Act) -> String:
	var header := "[[world.%s.floors]]\n" % act.world
	var start := text.find(header)
	if start < 0:
		return text
	start += header.length()
	var beyond := RegEx.create_from_string(r"(?m)^\[(?!\[?world\.%s\.floors\.)" % act.world)
	var next := beyond.search(text, start)
	var place := "" if act.place.is_empty() else 'act = "%s"\n' % act.place
	return text.left(start) + FLOOR % act.arena + place + (text.substr(next.get_start()) if next else "")


## Within the first table under `header`, drops or replaces what matches, and adds lines.
static func _amend(text: String, header: String, dropped: String, added: String, instead := "") -> String:
	var start := text.find(header + "\n")
	if start < 0:
		return text
	start += header.length() + 1
	var end := (text + "\n[").find("\n[", start)
	var kept := RegEx.create_from_string("(?m)" + dropped).sub(
		text.substr(start, end - start) + "\n", instead, true
	)
	return text.left(start) + added + kept + text.substr(end)
