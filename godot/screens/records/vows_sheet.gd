class_name VowsSheet
extends Sheet
## Swears vows and takes them back. Before a first win they can only be read.

signal toggled(vow: String, is_sworn: bool)

const CHECK := preload("res://ui/icons/check.png")
const LOCK := preload("res://ui/icons/lock.png")

## The one that the next descent is on. Set it before the vows are shown.
var rung := HavenView.Rung.new()

var _rows: Dictionary[String, ListRow] = {}


func _ready() -> void:
	Nodes.clear(%List)
	first_focus = %Done
	(%Done as Button).pressed.connect(dismiss)
	if Nodes.runs_alone(self):
		show_vows(RecordSamples.vows())


func show_vows(vows: RecordView.Vows) -> void:
	var preamble := tr("Swear as many as you dare. They bind each descent until you take them back.")
	(%Preamble as Label).text = preamble if vows.is_open else tr("The stone is cold. Win a world to wake it.")
	var count := vows.sworn.size()
	var sworn := tr_n("{count} vow sworn", "{count} vows sworn", count).format({"count": count})
	(%Sworn as Label).text = sworn if count > 0 else tr("None sworn")
	for vow in vows.all:
		var row := row_of(vow) if _rows.has(vow) else _add(vow)
		var is_sworn := vow in vows.sworn
		row.button.set_pressed_no_signal(is_sworn)
		row.light(is_sworn or vow in rung.vows)
		var unsworn := LadderWords.ICON if vow in rung.vows else null
		row.show_mark(CHECK if is_sworn else (unsworn if vows.is_open else LOCK))
		if not vows.is_open:
			row.lay_flat()
	open()


func row_of(vow: String) -> ListRow:
	return _rows[vow]


func _add(vow: String) -> ListRow:
	var note := tr("Rung {rung} has it already.").format({"rung": rung.number}) if vow in rung.vows else ""
	var row := ListRow.add_to(
		%List, Art.icon("vow", vow), Words.name_of("vow", vow), Words.rule_of("vow", vow), note
	)
	row.style_note(&"BadLabel")
	row.button.toggle_mode = true
	row.button.theme_type_variation = &"CardButton"
	row.button.toggled.connect(func(is_on: bool) -> void: toggled.emit(vow, is_on))
	# Room is kept for the mark, so that swearing moves no line.
	(row.get_node(^"%Mark") as Control).custom_minimum_size = CHECK.get_size()
	_rows[vow] = row
	return row
