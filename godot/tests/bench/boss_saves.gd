extends "benchmark.gd"
## Finds the most crowded fight that `BOT` has with each boss, and the wildest floor that `BUILDER` has in
## each world, and saves a run at the door of each. A fight's `boss` is the name of its folder.

const SEEDS := 4
const TICKS_BETWEEN_COUNTS := 5
## Wildness is the most events in so many ticks, with all that is on the floor at their end.
const WILD_TICKS := 30
## On one floor. A bot that has lost its way would never leave it.
const MOST_COMMANDS := 12_000


func measure() -> Variant:
	var busiest := {}
	# No two runs share a seed, since the seed draws the bosses.
	var run_seed := 0
	for world in main.game.ids("world"):
		for class_id in main.game.ids("class"):
			for _run in SEEDS:
				run_seed += 1
				var setup := {"world": world, "class": class_id, "seed": run_seed}
				for fight in _floors(setup.merged({"bot": BOT})):
					if fight.has("boss") and fight.crowd > busiest.get(fight.boss, {}).get("crowd", 0):
						busiest[fight.boss] = fight
				for fight in _floors(setup.merged({"bot": BUILDER})):
					fight.boss = "wildest_" + world
					if fight.wildness > busiest.get(fight.boss, {}).get("wildness", 0):
						busiest[fight.boss] = fight
	for fight: Dictionary in busiest.values():
		_save(fight)
	return busiest.values()


func _save(fight: Dictionary) -> void:
	var saves := folder.path_join(fight.boss)
	var game := _start(fight, saves)
	while game.status().depth < fight.depth:
		_play_floor(game, fight.bot)
	fight.charms = game.status().charms
	game.flush()
	FileAccess.open(saves.path_join(BOT_FILE), FileAccess.WRITE).store_string(fight.bot)


func _start(setup: Dictionary, saves := "") -> Game:
	var game := Game.sample()
	if saves:
		game.open_saves(saves)
	game.start_trial(setup.world, setup["class"], setup.seed)
	return game


func _floors(setup: Dictionary) -> Array:
	var game := _start(setup)
	var floors := []
	while game.is_running():
		floors.append(_play_floor(game, setup.bot).merged(setup))
	return floors


## A save holds no bot, so each floor gets a new one, as it will when the save is taken up.
func _play_floor(game: Game, bot: String) -> Dictionary:
	var fight := {"depth": game.status().depth, "crowd": 0, "wildness": 0}
	var is_arena: bool = game.setting().is_arena
	var commands := 0
	var events := 0
	game.hire_bot(bot)
	while game.is_running():
		var command := game.bot_choice()
		events += game.command(command).size()
		if command is RunCommand.Descend:
			break
		commands += 1
		if commands == MOST_COMMANDS:
			game.command(RunCommand.Abandon.new())
			return {"crowd": 0, "wildness": 0}
		if commands % WILD_TICKS == 0:
			fight.wildness = maxi(fight.wildness, events + _crowd(game))
			events = 0
		if is_arena and commands % TICKS_BETWEEN_COUNTS == 0 and game.status().boss != null:
			fight.merge({"boss": game.status().boss.id, "crowd": maxi(_crowd(game), fight.crowd)}, true)
	return fight


func _crowd(game: Game) -> int:
	var frame := game.frame()
	return frame.figures.size() + frame.strikes.size() + frame.shots.size() + frame.zones.size()
