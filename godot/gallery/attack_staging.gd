class_name AttackStaging
extends RefCounted
## Stages one boss attack under the real rules, on a StagedContent, against a newcomer's class.

const SEED := 1
const MOST_APPROACH_TICKS := 1200


## One attack of one boss.
class Act:
	var world: String
	var arena: String
	## The id of the world's act that the arena lies in, or "".
	var place: String
	var boss: String
	var attack: String
	var needs_rage: bool


var content_dir: String
## The content as it stands.
var game := Game.new()
## What is wrong with the content, or why the attack could not be staged.
var faults := PackedStringArray()


func _init(folder: String) -> void:
	content_dir = folder
	_open(game, folder)


func acts() -> Array[Act]:
	var found: Array[Act] = []
	for world in game.ids("world"):
		for plan: Dictionary in _fields_of("world", world)["floors"]:
			var layout: Dictionary = plan["layout"]
			for arena: String in [layout["arena"]] if layout.has("arena") else layout.get("arenas", []):
				found.append_array(_acts_in(world, "" if plan.get("act") == null else plan["act"], arena))
	return found


## A game that a bot has played up to the act's wind-up, which is in its `events`. Null on `faults`.
func stage(act: Act) -> Game:
	var scratch := DirAccess.create_temp("hollowdeep-staging-%d" % OS.get_process_id())
	StagedContent.write(content_dir, scratch.get_current_dir(), act)
	var staged := Game.new()
	if not _open(staged, scratch.get_current_dir()):
		return null
	staged.start_trial(act.world, staged.haven("").class_id, SEED)
	staged.hire_bot("band")
	for _tick in MOST_APPROACH_TICKS:
		if not staged.is_running():
			break
		for event in staged.command(staged.bot_choice()):
			if event is RunEvent.WoundUp and (event as RunEvent.WoundUp).attack == act.attack:
				return staged
	faults.append("%s never used %s" % [act.boss, act.attack])
	return null


func _acts_in(world: String, place: String, arena: String) -> Array[Act]:
	var found: Array[Act] = []
	for monster in _named("monster", game.probe_definition("arena", arena)):
		for attack in _boss_attacks(monster):
			var act := Act.new()
			act.world = world
			act.arena = arena
			act.place = place
			act.boss = monster
			act.attack = attack
			act.needs_rage = "enraged" in _fields_of("attack", attack).get("if", [])
			found.append(act)
	return found


func _fields_of(kind: String, id: String) -> Dictionary:
	return JSON.parse_string(game.probe_definition(kind, id))


func _open(opened: Game, folder: String) -> bool:
	faults = PackedStringArray()
	if not opened.library_fault.is_empty():
		faults.append(opened.library_fault)
	elif not opened.open(folder, false, SEED):
		faults = opened.content_faults()
	return faults.is_empty()


## None for a monster that is no boss.
func _boss_attacks(monster: String) -> PackedStringArray:
	var definition := game.probe_definition("monster", monster)
	var fields: Dictionary = JSON.parse_string(definition)
	if fields.get("boss") == null:
		return PackedStringArray()
	var attacks: Array = fields["attacks"]
	return PackedStringArray(attacks) + _named("cast", definition)


## The ids that a definition's JSON gives under this key, at any depth.
func _named(key: String, definition: String) -> PackedStringArray:
	var ids := PackedStringArray()
	for found in RegEx.create_from_string('"%s":"(\\w+)"' % key).search_all(definition):
		if found.get_string(1) not in ids:
			ids.append(found.get_string(1))
	return ids
