class_name HavenCase
extends TestCase
## A Haven to touch, on a new profile or on one made rich by generous loot.

const GENEROUS := """always = [
    { coin = 900 }, { material = { material = "old_iron", count = 30 } },
    { material = { material = "glowcap", count = 5 } }, { material = { material = "heartwood", count = 5 } },
]
"""

var game: Game
var haven: Haven


func before_each():
	Settings.close()
	add_child(ScreenFit.new())
	await frames()


func enter_new(demo := false):
	game = Game.new()
	assert_true(game.open("", demo, 1), "\n".join(game.content_faults()))
	await enter()


## After a run that was given up once it held twice `coin`, of which half is kept.
func enter_rich(coin := 3000):
	var folder := data_dir.path_join("content")
	_copy(ProjectSettings.globalize_path("res://").path_join("../content"), folder)
	game = Game.new()
	assert_true(game.open(folder, false, 1), "\n".join(game.content_faults()))
	await enter()
	while purse().coin < coin and failures.is_empty():
		assert_eq(game.start_run("mossroot", "warden", game.haven("").runs + 1), CommandView.Refusal.NONE)
		game.hire_bot("band")
		while game.is_running() and game.bag().purse.coin < coin * 2:
			for _turn in 100:
				if game.is_running():
					game.command(game.bot_choice())
		game.command(RunCommand.Abandon.new())
	await enter()


func enter():
	if haven != null:
		haven.free()
	haven = add_scene("res://screens/haven/haven.tscn")
	haven.enter(game)
	await frames(2)


func purse() -> ItemView.Purse:
	return game.haven("").purse


func station(place: String) -> Station:
	return haven.chapel.station_of(place)


func visit(place: String) -> HavenSheet:
	await thumb.tap_control(station(place))
	await settle()
	assert_eq(Sheet.top(), haven.sheet_of(place))
	return haven.sheet_of(place)


func settle():
	await seconds(Sheet.RISE_SECONDS + Sheet.SINK_SECONDS + 0.1)


## Drags the list until the control is wholly in sight, then taps it.
func press(control: Control):
	var scroll: ScrollContainer = Sheet.top().get_node("Frame/Rows/Scroll")
	for _drag in 30 if scroll.is_ancestor_of(control) else 0:
		var window := scroll.get_global_rect()
		var middle := control.get_global_rect().get_center().y
		if middle > window.position.y + 4 and middle < window.end.y - 4:
			break
		await thumb.drag(window.get_center(), Vector2(0, signf(window.get_center().y - middle) * 60), 20)
	await thumb.tap_control(control)
	await settle()


func leave():
	await press(Sheet.top().get_node("Frame/Rows/Header/Close"))


func shown_rows(sheet: HavenSheet) -> Array:
	return sheet.rows.filter(func(row): return row.visible)


func row_of(sheet: HavenSheet, id: String) -> OfferRow:
	return shown_rows(sheet).filter(func(row): return row.offer.id == id).front()


func take(sheet: HavenSheet, row: OfferRow):
	await press(row)
	await press(sheet.detail.get_node("%Act"))


func text_of(node: Node) -> String:
	var labels := node.find_children("*", "Label", true, false)
	return "\n".join(
		labels.filter(func(label): return label.is_visible_in_tree()).map(func(l): return l.text)
	)


func _copy(from: String, to: String):
	DirAccess.make_dir_recursive_absolute(to)
	for folder in DirAccess.get_directories_at(from):
		_copy(from.path_join(folder), to.path_join(folder))
	for file in DirAccess.get_files_at(from):
		var text := FileAccess.get_file_as_string(from.path_join(file))
		for table in ["[loot.moss_small]\n", "[loot.moss_common]\n"]:
			text = text.replace(table, table + GENEROUS)
		FileAccess.open(to.path_join(file), FileAccess.WRITE).store_string(text)
