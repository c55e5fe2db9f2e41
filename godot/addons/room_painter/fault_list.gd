@tool
extends Tree
## What the game's checks say of the open drawing.

## The cells of every fault, or of the one that was clicked.
signal marked(cells: Array[Vector2i])

const MOST_ROWS := 4
const SOUND := "No faults: the game's checks pass."

var _findings := []


func _init() -> void:
	hide_root = true
	allow_search = false
	hide_folding = true
	scroll_horizontal_enabled = false
	item_selected.connect(_mark_selected)


## Each is a `Finding` of rust/painter.
func show_findings(findings: Array) -> void:
	_findings = findings
	clear()
	create_item()
	for finding: Dictionary in findings:
		var text: String = finding["text"] if finding["is_own"] else "Elsewhere: %s" % finding["text"]
		_add(text, &"error_color" if finding["is_own"] else &"warning_color")
	if findings.is_empty():
		_add(SOUND, &"success_color")
	# Of one height, so that the drawing does not move under the pointer as faults come and go.
	var line := get_theme_default_font().get_height(get_theme_default_font_size())
	custom_minimum_size.y = (line + get_theme_constant(&"v_separation")) * MOST_ROWS
	_mark(findings)


func _add(text: String, colour: StringName) -> void:
	var row := get_root().create_child()
	row.set_text(0, text)
	row.set_autowrap_mode(0, TextServer.AUTOWRAP_WORD_SMART)
	row.set_custom_color(0, get_theme_color(colour, &"Editor"))


func _mark_selected() -> void:
	var index := get_selected().get_index()
	_mark(_findings.slice(index, index + 1))


func _mark(findings: Array) -> void:
	var cells: Array[Vector2i] = []
	for finding: Dictionary in findings:
		for cell: Array in finding["cells"]:
			cells.append(Vector2i(cell[0], cell[1]))
	marked.emit(cells)
