class_name ReplaceSheet
extends ConfirmSheet
## Sets the progress on this device beside what an import would put in its place.


func _ready() -> void:
	if Nodes.runs_alone(self):
		_fill(RecordSamples.progress(3, 0, 140, 2, 1), RecordSamples.progress(41, 9, 85, 23, 12))


func show_change(here: SaveView.Progress, after: SaveView.Progress) -> void:
	_fill(here, after)
	open()


func _fill(here: SaveView.Progress, after: SaveView.Progress) -> void:
	Nodes.clear(%Table)
	for heading: String in ["", tr("Now"), tr("After")]:
		_add_cell(heading, &"CoinLabel")
	_add_row(tr("Runs"), here.runs, after.runs)
	_add_row(tr("Wins"), here.wins, after.wins)
	_add_row(tr("Coin"), here.coin, after.coin)
	_add_row(tr("Gear"), here.gear, after.gear)
	_add_row(tr("Traits"), here.traits, after.traits)


func _add_row(heading: String, here: int, after: int) -> void:
	_add_cell(heading, &"HeadingLabel")
	_add_cell(str(here), &"")
	_add_cell(str(after), [&"BadLabel", &"", &"GoodLabel"][signi(after - here) + 1])


func _add_cell(text: String, variation: StringName) -> void:
	var table: GridContainer = %Table
	var is_number := table.get_child_count() % table.columns != 0
	var cell := Nodes.add_line(table, text, variation)
	cell.show()
	cell.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	cell.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT if is_number else HORIZONTAL_ALIGNMENT_LEFT
