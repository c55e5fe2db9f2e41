class_name ListRow
extends MarginContainer
## One line of a list of vows, feats or runs: an icon, words, and perhaps a bar and a mark.

## Lies under the words, and fills the row.
@onready var button: Button = %Press


static func add_to(parent: Node, icon: Texture2D, heading: String, line: String, note := "") -> ListRow:
	var row: ListRow = Nodes.add_scene(parent, "res://screens/widgets/list_row.tscn")
	(row.get_node(^"%Icon") as TextureRect).texture = icon
	Nodes.write(row.get_node(^"%Name") as Label, heading)
	Nodes.write(row.get_node(^"%Line") as Label, line)
	Nodes.write(row.get_node(^"%Note") as Label, note)
	row.button.accessibility_name = heading
	return row


## A row for a run that has ended.
static func add_run(parent: Node, record: RecordView.Record) -> ListRow:
	var icon := Art.icon("class", record.class_id)
	var row := add_to(
		parent, icon, RecordWords.outcome(record), RecordWords.place(record), RecordWords.tags(record)
	)
	row.show_mark(preload("res://ui/icons/more.png"))
	row.light(record.outcome == RunView.Outcome.WON)
	return row


func show_progress(progress: int, goal: int) -> void:
	(%Progress as Control).show()
	(%Bar as ProgressBar).max_value = goal
	(%Bar as ProgressBar).value = progress
	(%Count as Label).text = "%d/%d" % [progress, goal]


func show_mark(mark: Texture2D) -> void:
	(%Mark as TextureRect).texture = mark


func light(is_lit: bool) -> void:
	(%Name as Label).theme_type_variation = &"CoinLabel" if is_lit else &"HeadingLabel"
	(%Icon.get_node(^"Frame") as Control).theme_type_variation = &"SocketRelic" if is_lit else &"SocketCommon"


func style_note(style: StringName) -> void:
	(%Note as Label).theme_type_variation = style


func fade_icon() -> void:
	(%Icon as TextureRect).modulate = Colours.of.tint_faded


## For a row that is only read.
func lay_flat() -> void:
	button.focus_mode = Control.FOCUS_NONE
	button.mouse_filter = Control.MOUSE_FILTER_IGNORE
	button.disabled = true
