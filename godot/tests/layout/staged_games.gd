class_name StagedGames
extends RefCounted
## Games that the bot has played up to a moment worth showing. Each is played once and kept.

## Who the published pictures show. Any other world has a class by its place.
const CHOSEN_HEROES: Dictionary[String, String] = {
	"mossroot": "warden", "cinderhall": "emberwright", "drowned_hamlet": "bellkeeper"
}
## It wins most runs, so a search for a win is short whatever the content's numbers are.
const WINNER := "steady+scholar"
const MOST_SEEDS := 60
## Longer than a run.
const MOST_COMMANDS := 60_000
const COMMANDS_BETWEEN_LOOKS := 5
const EPILOGUES := "haven/epilogues.toml"
const CROWD := 3
const BOSS_HURT := 0.7
## The cells that a tall phone shows, from the hero's.
const AROUND := Rect2i(-8, -10, 17, 30)
## The part of its wind-up in which a telegraph shows best.
const FILLED := Vector2(0.45, 0.85)

## The share of the ground around the hero that a fight outside an arena must have explored.
var least_explored := 0.0

var _folder: String
var _fights: Dictionary[String, Game] = {}
var _veteran: Game
var _victory := {}


static func checkout_content() -> String:
	return ProjectSettings.globalize_path("res://").path_join("../content")


static func new_game(demo := false, content := checkout_content()) -> Game:
	var game := Game.new()
	if not game.open(content, demo, 1):
		push_error("\n".join(game.content_faults()))
	return game


## In the order in which they open.
static func worlds_of(game: Game) -> Array:
	return game.haven("").worlds.map(func(world): return world.id)


static func hero_for(game: Game, world: String) -> String:
	var classes := game.haven("").classes
	return CHOSEN_HEROES.get(world, classes[worlds_of(game).find(world) % classes.size()].id)


## Whether a foe's telegraph is filling, with at least so many foes in sight.
static func is_lively(game: Game, foes: int) -> bool:
	var frame := game.frame()
	var is_foe := func(figure): return figure.side != StageView.Faction.HERO
	var is_filling := func(strike):
		var filled: float = inverse_lerp(strike.began, strike.lands, frame.tick)
		return strike.bearing == StageView.Bearing.THREAT and filled >= FILLED.x and filled <= FILLED.y
	return frame.strikes.any(is_filling) and frame.figures.filter(is_foe).size() >= foes


## The bot's choice, but it takes a new charm where it can, so that the slots fill.
static func slot_filling_choice(game: Game) -> RunCommand:
	var choice := game.bot_choice()
	if choice is RunCommand.Charm or choice is RunCommand.Skip or choice is RunCommand.Redraw:
		var place := game.offer().cards.find_custom(
			func(card): return card.rank == 1 and not card.must_replace
		)
		return choice if place < 0 else RunCommand.Charm.new(place)
	return choice


## A run at the door of its last floor but one, with the build that the best head has made on the way.
## The hero is deathless, so that it gets there whatever the content's numbers are.
static func grown(world: String, class_id: String) -> Game:
	var game := Game.new()
	game.sandbox_open(checkout_content())
	game.sandbox_start(world, class_id, 1)
	game.sandbox_set_deathless(true)
	game.hire_bot(WINNER)
	var floors: Array = JSON.parse_string(game.probe_definition("world", world)).floors
	for _command in MOST_COMMANDS:
		var choice := game.bot_choice()
		game.command(choice)
		if choice is RunCommand.Descend and game.status().depth == floors.size() - 1:
			return game
	push_error("The bot's %s never came to the last floors of %s" % [class_id, world])
	return game


## Gives the Warden the wins on the ladder that a world waits for.
static func open_by_climbing(game: Game, world: String) -> void:
	var climb := game.gate("", "").worlds[worlds_of(game).find(world)]
	for earlier in climb.to_climb:
		game.probe_win(earlier, "warden", climb.after_rung)


## A profile whose Warden has won the first world up to this rung, has chosen it, and holds a keepsake.
static func climber(rung: int, demo := false) -> Game:
	var game := new_game(demo)
	for each in rung + 1:
		game.probe_win("mossroot", "warden", each)
	game.deal(HavenDeal.ChooseRung.new("warden", rung))
	game.deal(HavenDeal.Buy.new(0))
	return game


## Brings home everyone who can be rescued, with this much coin and of each material.
static func settle(game: Game, riches: int) -> void:
	var waiting := game.codex(HavenView.CodexKind.PERSON).filter(func(entry): return not entry.is_met)
	game.probe_fortune(Array(waiting.map(func(entry): return entry.id), TYPE_STRING, "", null), riches)


## Gives the Warden a win that earns this epilogue, and those that it must have first.
static func earn(game: Game, epilogue: String) -> void:
	var terms: Dictionary = JSON.parse_string(game.probe_definition("epilogue", epilogue))
	for world in worlds_of(game):
		open_by_climbing(game, world)
		game.probe_win(world, "warden", int(terms.rung) if world == terms.world else 0)


## A deathless sandbox run on a rung.
static func on_rung(world: String, rung: int, calling := "") -> Game:
	var game := Game.new()
	game.sandbox_open(checkout_content())
	game.set_trial_terms(rung, calling)
	game.sandbox_start(world, "warden", 1)
	game.sandbox_set_deathless(true)
	game.hire_bot(WINNER)
	return game


## Has the bot of such a run fight a boss into its third phase, or nearly.
static func fight_to_third_phase(game: Game, stops_short := false) -> void:
	var world := game.status().world
	var lair: SandboxView.Lair = game.sandbox_lairs().filter(func(each): return each.world == world)[0]
	# A new hero's blade would take an hour over it.
	game.sandbox_take("gear", "boar_spear", ItemView.Rarity.RELIC, 30)
	game.sandbox_enter_drawing("arena", lair.arena)
	game.sandbox_enter_room(lair.room)
	for _command in MOST_COMMANDS:
		game.command(game.bot_choice())
		var boss := game.status().boss
		var margin := 3 if stops_short else 0
		if boss != null and boss.health * 100 < boss.full_health * (boss.third_below + margin):
			return
	push_error("The bot never brought %s to a third phase" % lair.boss)


## `folder` is an empty one to work in.
func _init(folder: String) -> void:
	_folder = folder


## The first crowded fight below a world's first floor, or the fight in one of its arenas.
func fight(world: String, arena := "") -> Game:
	if world + arena not in _fights:
		_fights[world + arena] = _find_fight(world, arena)
	return _fights[world + arena]


## The first choice of charms after a world's crowded fight.
func level_up(world: String) -> Game:
	if "offer" + world not in _fights:
		var game := rewound(fight(world), 0)
		while game.status().offer.is_empty() and _play_on(game, 1):
			pass
		_fights["offer" + world] = game
	return _fights["offer" + world]


## The first floor of a world's second act, all of it known.
func mapped(world: String) -> Game:
	if "mapped" + world not in _fights:
		var game := Game.new()
		game.sandbox_open(checkout_content())
		game.sandbox_start(world, hero_for(game, world), 1)
		while not game.status().begins_act and game.status().depth < game.status().depths:
			game.sandbox_enter_floor(game.status().depth + 1, 0)
		game.sandbox_reveal()
		_fights["mapped" + world] = game
	return _fights["mapped" + world]


## The same run played afresh, to so many ticks earlier.
static func rewound(game: Game, ticks: int) -> Game:
	var status := game.status()
	var again := new_game()
	again.start_trial(status.world, status.class_id, game.probe_seed())
	again.hire_bot("band")
	while again.is_running() and again.status().tick < status.tick - ticks:
		again.command(again.bot_choice())
	return again


## A profile that has won every world, and has sworn two vows.
func veteran() -> Game:
	if _veteran == null:
		_veteran = _campaign()
	return _veteran


## The `ending`, `terms` and `honours` of the veteran's win in a world.
func victory(world: String) -> Dictionary:
	veteran()
	return _victory[world]


## Content in which the first world's win earns the first epilogue, and no hero dies. Returns its folder.
func _short_story() -> String:
	var content := _folder.path_join("short_story")
	_copy_hardy(checkout_content(), content)
	var path := content.path_join(EPILOGUES)
	var text := FileAccess.get_file_as_string(path)
	text = RegEx.create_from_string(r"(?m)^world = .*").sub(text, 'world = "mossroot"')
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	return content


## Leaves in `saves` a run that has just won an epilogue. Returns the folder of its content.
func save_at_epilogue(saves: String) -> String:
	var content := _short_story()
	var game := new_game(false, content)
	game.open_saves(saves)
	for run_seed in range(1, MOST_SEEDS):
		game.start_run("mossroot", "warden", run_seed)
		game.hire_bot(WINNER)
		while _play_on(game, 1000):
			pass
		if not game.epilogues_due().is_empty():
			break
	game.flush()
	return content


func _find_fight(world: String, arena: String) -> Game:
	var game := new_game()
	for run_seed in range(1, MOST_SEEDS):
		game.start_trial(world, hero_for(game, world), run_seed)
		if not arena.is_empty() and not _has_drawn(game, arena):
			game.command(RunCommand.Abandon.new())
			continue
		game.hire_bot("band")
		while _play_on(game, COMMANDS_BETWEEN_LOOKS):
			var status := game.status()
			var is_there: bool = status.boss != null and status.arena == arena
			if arena.is_empty():
				is_there = status.depth > 1 and status.arena.is_empty()
			if not is_there:
				_play_on(game, COMMANDS_BETWEEN_LOOKS * 10)
			elif status.offer.is_empty() and is_lively(game, 1 if arena else CROWD):
				if _is_scenic(game, status):
					return game
	push_error("The bot never came to a fight in %s %s" % [world, arena])
	return game


func _has_drawn(game: Game, arena: String) -> bool:
	var definition := game.probe_definition("arena", arena)
	return game.build().bosses.any(func(boss): return '"%s"' % boss.id in definition)


func _is_scenic(game: Game, status: HudView.Status) -> bool:
	if status.boss != null:
		return status.boss.health < status.boss.full_health * BOSS_HURT
	var map := game.floor_map()
	var seen := Rect2i(status.cell + AROUND.position, AROUND.size)
	seen = seen.intersection(Rect2i(Vector2i.ZERO, map.size))
	var explored := 0
	for row in range(seen.position.y, seen.end.y):
		for column in range(seen.position.x, seen.end.x):
			explored += signi(map.cells[row * map.size.x + column])
	return explored >= least_explored * AROUND.get_area()


func _play_on(game: Game, commands: int) -> bool:
	for _command in commands:
		if game.is_running():
			game.command(game.bot_choice())
	return game.is_running()


# Won by heroes too hardy to die, so that it takes one run a world, and then carried over to the true content.
func _campaign() -> Game:
	var content := _folder.path_join("content")
	_copy_hardy(checkout_content(), content)
	var hardy := new_game(false, content)
	for world in worlds_of(hardy):
		open_by_climbing(hardy, world)
		for run_seed in range(1, MOST_SEEDS):
			hardy.start_run(world, hero_for(hardy, world), run_seed)
			hardy.hire_bot(WINNER)
			while _play_on(hardy, 1000):
				pass
			if hardy.ending().outcome == RunView.Outcome.WON:
				break
		_victory[world] = {"ending": hardy.ending(), "terms": hardy.run_terms(), "honours": hardy.honours()}
	var game := new_game()
	game.open_saves(_folder.path_join("saves"))
	var fault := game.import_progress(hardy.export_progress())
	if fault != SaveView.ImportFault.NONE:
		push_error("The veteran's progress was refused: " + SaveView.IMPORT_FAULT_NAMES[fault])
	game.deal(HavenDeal.Forge.new("padded_coat"))
	for vow in game.vows().all.slice(0, 2):
		game.swear(vow, true)
	game.start_daily(ScreenCatalogue.NOW)
	game.hire_bot("band")
	_play_on(game, 600)
	game.command(RunCommand.Abandon.new())
	return game


func _copy_hardy(from: String, to: String) -> void:
	DirAccess.make_dir_recursive_absolute(to)
	for folder in DirAccess.get_directories_at(from):
		_copy_hardy(from.path_join(folder), to.path_join(folder))
	for file in DirAccess.get_files_at(from):
		var text := FileAccess.get_file_as_string(from.path_join(file))
		if from.get_file() == "classes":
			text = RegEx.create_from_string(r"(?m)^health = \d+").sub(text, "health = 999", true)
		elif file == "world.toml":
			# No health outlasts the dark.
			text = RegEx.create_from_string(r"(?m)^wax = \d+").sub(text, "wax = 9000", true)
		FileAccess.open(to.path_join(file), FileAccess.WRITE).store_string(text)
