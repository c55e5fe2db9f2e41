extends HavenCase
## A thumb that taps on and on at one place, from before a sheet rises, makes no lasting choice.

## Frames down and frames up, taken in turn from place to place.
const RHYTHMS: Array[Vector2i] = [Vector2i(1, 1), Vector2i(4, 9), Vector2i(16, 3), Vector2i(2, 40)]
const FRAMES := 90
const ACROSS: Array[float] = [0.15, 0.45, 0.8]
## From the bottom. They are closest where the footers are.
const HEIGHTS: Array[float] = [12, 24, 36, 48, 60, 75, 90, 120, 170, 230, 300]

var _places := 0


func before_each():
	timeout_seconds = 240.0
	await super()


func test_no_charm_is_taken():
	var sheet: CharmSheet = add_scene("res://screens/run/sheets/charm_sheet.tscn")
	await _tap_everywhere(
		sheet, sheet.show_offer.bind(BuildSamples.offer(), BuildSamples.build()), sheet.commanded
	)


func test_no_bargain_is_struck():
	var sheet: BargainSheet = add_scene("res://screens/run/sheets/bargain_sheet.tscn")
	var raise := sheet.show_bargain.bind(BargainSamples.toll(), BuildSamples.flame())
	await _tap_everywhere(sheet, raise, sheet.commanded)


func test_no_way_is_taken_down_or_out():
	var sheet: LookAheadSheet = add_scene("res://screens/run/sheets/look_ahead_sheet.tscn")
	var boss_ways: Array[RunView.Way] = [Samples.boss_way()]
	await _tap_everywhere(sheet, sheet.show_ways.bind(Samples.ways(), true), sheet.commanded)
	await _tap_everywhere(sheet, sheet.show_ways.bind(boss_ways, true), sheet.commanded)


func test_nothing_that_asks_first_is_confirmed():
	var sheet: ConfirmSheet = add_scene("res://screens/widgets/confirm_sheet.tscn")
	await _tap_everywhere(sheet, sheet.open, sheet.confirmed)


func test_nothing_in_the_bag_is_used_or_dropped():
	var sheet: BagSheet = add_scene("res://screens/run/sheets/bag_sheet.tscn")
	await _tap_everywhere(sheet, sheet.show_bag.bind(Samples.bag(), 5), sheet.commanded, 100.0)


func test_no_deal_is_made():
	await enter_rich()
	var smith := await visit("smith")
	await _tap_everywhere(
		smith.detail, smith.rows[0].chosen.emit.bind(smith.rows[0].offer), haven.dealt, 100.0
	)


func test_no_run_is_begun_at_the_gate():
	await enter_new()
	await _tap_everywhere(
		haven.sheet_of("gate"), haven.chapel.visited.emit.bind("gate"), haven.embarked, 50.0
	)


func test_no_run_is_begun_from_the_end_screen():
	add_scene("res://screens/widgets/confirm_sheet.tscn")
	for point in _grid(50.0):
		await thumb.tap(point)
		var screen: EndScreen = add_scene("res://screens/ending/end_screen.tscn")
		var repeats := record(screen.repeated)
		screen.show_ending(Samples.ending())
		await _tap_on_at(point)
		assert_eq(repeats, [], str(point))
		screen.free()


func test_a_button_that_stepped_clear_takes_the_next_tap_on_it():
	var sheet: ConfirmSheet = add_scene("res://screens/widgets/confirm_sheet.tscn")
	var confirmations := record(sheet.confirmed)
	await thumb.tap(get_viewport().get_visible_rect().size - Vector2(50, 24))
	sheet.open()
	await sheet.opened
	await thumb.tap_control(sheet.footer.get_node("Confirm"))
	assert_eq(confirmations.size(), 1)


func _grid(highest: float) -> Array[Vector2]:
	var view := get_viewport().get_visible_rect().size
	var points: Array[Vector2] = []
	for height in HEIGHTS.filter(func(each): return each <= highest):
		for share in ACROSS:
			points.append(Vector2(view.x * share, view.y - height))
	return points


func _tap_everywhere(sheet: Sheet, raise: Callable, chosen: Signal, highest := INF):
	var choices := record(chosen)
	for point in _grid(highest):
		await thumb.tap(point)
		raise.call()
		await _tap_on_at(point)
		assert_eq(choices, [], str(point))
		choices.clear()
		for inner in sheet.find_children("*", "Sheet", true, false) + [sheet]:
			inner.close()
		await seconds(Sheet.SINK_SECONDS + 0.05)


func _tap_on_at(point: Vector2):
	var rhythm := RHYTHMS[_places % RHYTHMS.size()]
	_places += 1
	for tap in ceili(float(FRAMES) / (rhythm.x + rhythm.y)):
		# No thumb lands on the same pixel twice.
		await thumb.hold(point + Vector2(2, -2) * (1 if tap % 2 == 0 else -1), rhythm.x - 1)
		await frames(rhythm.y - 1)
