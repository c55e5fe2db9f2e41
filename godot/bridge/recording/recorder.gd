extends SceneTree
## Asks the real game all that the screens ask of it, and writes down its answers for `recorded_library.gd`.
## `cargo xtask samples` runs it.

const RecordedLibrary := preload("recorded_library.gd")
const Tap := preload("tap.gd")
const NOON := 1_800_000_000

var _answers := ConfigFile.new()


func _initialize() -> void:
	if not Game.new().library_fault.is_empty():
		printerr(Game.new().library_fault)
		quit(1)
		return
	_answers.set_value("recording", "shape", RecordedLibrary.shape())
	var camp := Tap.new(Game.sample(true), _answers, RecordedLibrary.CAMP)
	_ask_of_content(camp)
	_ask_of_haven(camp)
	_ask_of_records(camp)
	var fight := SampleGames.fight()
	_ask_of_run(Tap.new(fight, _answers, RecordedLibrary.FIGHT))
	var watched := fight.spectator()
	watched.open_replay(SampleGames.replay_of(fight))
	Tap.new(watched, _answers, RecordedLibrary.FIGHT).replay_outline()
	var error := _answers.save(RecordedLibrary.ANSWERS)
	print("%s: %s" % [RecordedLibrary.ANSWERS, error_string(error)])
	quit(error)


func _ask_of_content(game: Tap) -> void:
	game.all_texts()
	for charm in game.ids("charm"):
		for rank in range(1, game.charm_card(charm, 1).top_rank + 1):
			game.charm_card(charm, rank)
			game.charm_text(charm, rank)
	for monster in game.ids("monster"):
		game.adversary(monster)
	game.bot_names()
	game.easier_mode()
	game.unlock_adds()


func _ask_of_haven(game: Tap) -> void:
	for hero in game.haven("").classes:
		game.haven(hero.id)
		game.plans(hero.id)
		game.loadout(hero.id)
		game.gate(hero.id, "")
		for world in game.ids("world"):
			game.gate(hero.id, world)
		game.goods(hero.id)
		game.lessons(hero.id)
		game.odds(hero.id)
		for slot: ItemView.Slot in ItemView.Slot.values():
			for spare_first: bool in [false, true]:
				game.stash(hero.id, slot, spare_first, 0, HavenSheet.PAGE_SIZE)
	for kind: HavenView.CodexKind in HavenView.CodexKind.values():
		game.codex(kind)
	game.household()
	game.epilogue(StorySamples.EPILOGUE)


func _ask_of_records(game: Tap) -> void:
	game.is_running()
	game.vows()
	game.gate("", "")
	game.book()
	game.read_code(RecordSamples.CODE)
	game.is_general = true
	game.read_code("")
	game.daily(NOON)


func _ask_of_run(game: Tap) -> void:
	for view: Callable in [
		game.is_running,
		game.bot_choice,
		game.run_terms,
		game.status,
		game.bag,
		game.build,
		game.floor_map,
		game.setting,
		game.floor_rows,
		game.fog,
		game.props,
		game.possible_figures,
		game.possible_props,
		game.possible_places,
		game.ability_preview,
		game.forecast,
	]:
		view.call()
	game.stakes(false)
	var frame := game.frame()
	for strike in frame.strikes:
		game.strike_mask(strike.uid)
	for figure in frame.figures:
		game.damage_of(figure.uid)
	for pickup in frame.pickups:
		if pickup.kind in [StageView.LootKind.GEAR, StageView.LootKind.CONSUMABLE]:
			game.compare_pickup(pickup.uid)
