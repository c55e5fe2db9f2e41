class_name PropsCase
extends SheetsCase
## A run screen on a sandbox's run, whose hero is led up to a prop.

const MOST_STEPS := 400

var _staged: Game


## Shows a run whose hero has just come up to the first prop of this kind that `wanted` accepts.
func stand_at(kind: HudView.MarkKind, wanted: Callable, coin := 0) -> BargainSheet:
	_staged = Game.new()
	assert_true(_staged.sandbox_open(StagedGames.checkout_content()))
	for run_seed in range(1, 60):
		for depth in [1, 2, 4, 5]:
			_staged.sandbox_start("mossroot", "warden", run_seed)
			_staged.sandbox_enter_floor(depth, 0)
			_staged.sandbox_set_coin(coin)
			_staged.sandbox_reveal()
			for mark in _staged.floor_map().marks.filter(func(each): return each.kind == kind):
				if _walk_to(mark.cell) and wanted.call(_staged.bargain()):
					await show_game(_staged)
					var sheet := screen.sheets.sheet_for(game.bargain().kind)
					await until_risen(sheet)
					return sheet
	fail("no floor has such a prop")
	return null


func choose(sheet: BargainSheet, place: int):
	await press(sheet.card_at(place))
	await press(sheet.get_node("%Confirm"))


func place_of(bargain: CandleView.Bargain, choice_id: String) -> int:
	return bargain.choices.find_custom(func(choice): return choice.id == choice_id)


func _walk_to(cell: Vector2i) -> bool:
	var rooms := _staged.sandbox_place().rooms
	var gaps := rooms.map(func(room): return room.cell.distance_to(cell))
	_staged.sandbox_enter_room(gaps.find(gaps.min()))
	_staged.sandbox_clear_foes()
	for _step in MOST_STEPS:
		_staged.step(_staged.status().at.direction_to(FloorGrid.centre_of(cell)))
		if _staged.bargain() != null:
			return true
	return false
