extends "benchmark.gd"
## Finds the most crowded fight that the bot has with each boss, and saves a run at its door.

const SEEDS := 4
const TICKS_BETWEEN_COUNTS := 5


func measure() -> Variant:
	var busiest := {}
	for world in main.game.ids("world"):
		for class_id in main.game.ids("class"):
			for run_seed in SEEDS:
				for fight in _fights({"world": world, "class": class_id, "seed": run_seed}):
					if fight.crowd > busiest.get(fight.boss, {}).get("crowd", 0):
						busiest[fight.boss] = fight
	for fight: Dictionary in busiest.values():
		var game := _start(fight, folder.path_join(fight.boss))
		while game.status().depth < fight.depth:
			_play_floor(game)
		fight.charms = game.bag().charms.size()
		game.flush()
	return busiest.values()


func _start(setup: Dictionary, saves := "") -> Game:
	var game := Game.sample()
	if saves:
		game.open_saves(saves)
	game.start_trial(setup.world, setup["class"], setup.seed)
	return game


func _fights(setup: Dictionary) -> Array:
	var game := _start(setup)
	var fights := []
	while game.is_running():
		var fight := _play_floor(game)
		if fight.has("boss"):
			fights.append(fight.merged(setup))
	return fights


## A save holds no bot, so each floor gets a new one, as it will when the save is taken up.
func _play_floor(game: Game) -> Dictionary:
	var fight := {"depth": game.status().depth, "crowd": 0}
	var is_arena: bool = game.setting().is_arena
	var commands := 0
	game.hire_bot(BOT)
	while game.is_running():
		var command := game.bot_choice()
		game.command(command)
		if command is RunCommand.Descend:
			break
		commands += 1
		if is_arena and commands % TICKS_BETWEEN_COUNTS == 0 and game.status().boss != null:
			var frame := game.frame()
			var crowd: int = (
				frame.figures.size() + frame.strikes.size() + frame.shots.size() + frame.zones.size()
			)
			fight.merge({"boss": game.status().boss.id, "crowd": maxi(crowd, fight.crowd)}, true)
	return fight
