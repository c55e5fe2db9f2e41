class_name CallingSheet
extends Sheet
## Chooses the plain class or one of its callings. One that is shut says what opens it.

signal deal_chosen(deal: HavenDeal)

const CHECK := preload("res://ui/icons/check.png")
const LOCK := preload("res://ui/icons/lock.png")

var _gate: HavenView.Gate
## By calling, and "" for the plain class.
var _rows: Dictionary[String, ListRow] = {}


func _ready() -> void:
	(%Done as Button).pressed.connect(dismiss)
	if Nodes.runs_alone(self):
		show_gate(LadderSamples.gate())


func show_gate(gate: HavenView.Gate) -> void:
	_gate = gate
	Nodes.clear(%List)
	_rows.clear()
	_add("", "class", gate.class_id)
	for calling in gate.callings:
		var row := _add(calling.id, "calling", calling.id, _note_of(calling))
		if calling.refusal != CommandView.Refusal.NONE:
			_shut(row, calling.task)
	first_focus = row_of(gate.calling).button


func row_of(calling: String) -> ListRow:
	return _rows[calling]


func _note_of(calling: HavenView.Calling) -> String:
	if calling.task != null:
		return tr("To open it: {task}").format({"task": LadderWords.task(calling.task)})
	var lines: PackedStringArray = []
	if not calling.ability.is_empty():
		lines.append(Words.named_rule("ability", calling.ability))
	if not calling.school.is_empty():
		lines.append(tr("Always draws: {school}").format({"school": Words.name_of("school", calling.school)}))
	return "\n".join(lines)


func _add(calling: String, kind: String, id: String, note := "") -> ListRow:
	var row := ListRow.add_to(
		%List, Art.icon(kind, id), Words.name_of(kind, id), Words.rule_of(kind, id), note
	)
	row.light(calling == _gate.calling)
	row.show_mark(CHECK if calling == _gate.calling else null)
	row.button.pressed.connect(_choose.bind(calling))
	_rows[calling] = row
	return row


func _shut(row: ListRow, task: LadderView.Task) -> void:
	row.show_mark(LOCK)
	row.fade_icon()
	row.lay_flat()
	row.style_note(&"BadLabel")
	if task != null and task.goal > 1:
		row.show_progress(task.done, task.goal)


func _choose(calling: String) -> void:
	if is_open():
		close()
		deal_chosen.emit(HavenDeal.ChooseCalling.new(_gate.class_id, calling))
