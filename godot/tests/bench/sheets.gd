extends "benchmark.gd"
## Gives the microseconds that the real sheets take on a usual amount of each thing, and on ten times that.

const REPEATS := 5
## A sheet may finish its rows over several.
const FRAMES := 30
const USUAL := {"stash": 100, "history": 5}
const FREE_PLAN := """
[plan.free]
gear = "free"
cost = { coin = 0 }
known = true
[gear.free]
name = "X"
rule = "{stats.health}"
slot = "trinket"
stats = { health = 1 }
per_level = { health = 1 }
price = 0
lore = "X."
salvage = { material = "dust", count = 1 }
[material.dust]
rule = "X."
name = "X"
lore = "X."
price = 0
"""
const CHARM := """
[charm.extra_%d]
name = "X"
gist = "X."
rule = "{health}"
lore = "X."
stats = { health = 1 }
"""
const EXTRAS := {"charm": CHARM, "line": '[line.extra_%d]\nwho = "smith"\nlore = "X."\npriority = 1\n'}


func measure() -> Variant:
	var costs := {}
	for thing: String in ["stash", "history", "charm", "line"]:
		costs[thing] = []
		for factor in [1, 10]:
			var game := _game_with(thing, factor)
			var times := []
			for _repeat in REPEATS:
				times.append(await _time(thing, game))
			costs[thing].append(times.min())
	return costs


func _game_with(thing: String, factor: int) -> Game:
	var more := FREE_PLAN
	for nth in main.game.ids(thing).size() * (factor - 1) if thing in EXTRAS else 0:
		more += EXTRAS[thing] % nth
	var file := FileAccess.open(folder.path_join("content/more.toml"), FileAccess.WRITE)
	file.store_string(more)
	file.close()
	var game := Game.new()
	if not game.open(folder.path_join("content"), false, 1):
		push_error("\n".join(game.content_faults()))
	for nth in USUAL.get(thing, 0) * factor:
		if thing == "history":
			game.start_run("mossroot", "warden", nth)
			game.command(RunCommand.Abandon.new())
			game.dismiss_ended_run()
		elif game.deal(HavenDeal.Forge.new("free")) != CommandView.Refusal.NONE:
			push_error("The forge refused piece %d" % nth)
	if thing == "history" and game.book().history.size() != USUAL.history * factor:
		push_error("The runs were not recorded")
	return game


## Lines are chosen as the Haven is entered. The rest are timed from the tap that opens their sheet.
func _time(thing: String, game: Game) -> int:
	Words.use(game)
	var haven: Haven = load(Router.HAVEN).instantiate()
	add_child(haven)
	var began := own_time()
	haven.enter(game)
	await _pass_frames()
	if thing != "line":
		began = own_time()
	haven._visit({"stash": "stash", "history": "deeds", "charm": "codex", "line": "smith"}[thing])
	if thing == "charm":
		haven.sheet_of("codex").turn_to("charm", 0)
	elif thing == "history":
		Sheet.top()._turn_to("runs")
	await _pass_frames()
	var took := own_time() - began
	haven.free()
	return took


func _pass_frames() -> void:
	for _frame in FRAMES:
		await get_tree().process_frame
