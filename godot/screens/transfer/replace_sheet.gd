class_name ReplaceSheet
extends ConfirmSheet
## Sets the progress on this device beside what an import would put in its place.

const ROWS: Dictionary[String, String] = {
	"runs": "Runs",  # gettext
	"wins": "Wins",  # gettext
	"coin": "Coin",  # gettext
	"gear": "Gear",  # gettext
	"traits": "Traits",  # gettext
}


func _ready() -> void:
	if Nodes.runs_alone(self):
		_fill(
			{"runs": 3, "wins": 0, "coin": 140, "gear": 2, "traits": 1},
			{"runs": 41, "wins": 9, "coin": 85, "gear": 23, "traits": 12}
		)


func show_change(here: Dictionary, after: Dictionary) -> void:
	_fill(here, after)
	open()


func _fill(here: Dictionary, after: Dictionary) -> void:
	var table: GridContainer = %Table
	Nodes.clear(table)
	for heading: String in ["", tr("Now"), tr("After")]:
		_add_cell(heading, &"CoinLabel")
	for key in ROWS:
		_add_cell(tr(ROWS[key]), &"HeadingLabel")
		_add_cell(str(here[key]), &"")
		var change := signi(after[key] - here[key])
		_add_cell(str(after[key]), [&"BadLabel", &"", &"GoodLabel"][change + 1])


func _add_cell(text: String, variation: StringName) -> void:
	var table: GridContainer = %Table
	var is_number := table.get_child_count() % table.columns != 0
	var cell := Nodes.add_line(table, text, variation)
	cell.show()
	cell.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	cell.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT if is_number else HORIZONTAL_ALIGNMENT_LEFT
