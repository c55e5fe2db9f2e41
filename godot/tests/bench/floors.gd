extends "benchmark.gd"
## Microseconds of the frame in which a floor of rooms is laid, which the player spends in the dark.

const SEEDS := 5


func measure() -> Variant:
	var stage: Stage = (load("res://drawing/stage/stage.tscn") as PackedScene).instantiate()
	add_child(stage)
	var microseconds := []
	for world in main.game.ids("world"):
		for run_seed in SEEDS:
			var game := Game.sample()
			game.start_trial(world, game.haven("").classes[0].id, run_seed)
			await get_tree().process_frame
			var began := own_time()
			stage.show_run(game)
			await get_tree().process_frame
			microseconds.append(own_time() - began)
	return microseconds
