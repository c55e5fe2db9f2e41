class_name RecordSheet
extends Sheet
## One past run: how it ended, its build and its code.

signal watch_wanted(recording: int)
signal seed_wanted(code: String, class_id: String)

const SLOT := preload("res://screens/widgets/item_slot.tscn")

var _record := {}


func _ready() -> void:
	(%Watch as Button).pressed.connect(func() -> void: watch_wanted.emit(_record.recording))
	(%Retry as Button).pressed.connect(func() -> void: seed_wanted.emit(_record.code, _record["class"]))
	if Nodes.runs_alone(self):
		show_record(RecordSamples.record())


static func cards(kind: String, ids: Array) -> Array:
	return ids.map(func(id: String) -> Dictionary: return {"kind": kind, "id": id})


static func show_slots(parent: Node, shown: Array, inspect: InspectSheet) -> void:
	Nodes.clear(parent)
	for card: Dictionary in shown:
		var slot: ItemSlot = SLOT.instantiate()
		parent.add_child(slot)
		slot.show_card(card)
		slot.pressed.connect(inspect.show_card.bind(card))


func show_record(record: Dictionary) -> void:
	_record = record
	title = tr("Run {number}").format(record)
	var icon: Texture2D = null if record.cause == null else Art.icon(record.cause.kind, record.cause.id)
	(%Outcome as EntryRow).show_text(
		icon if icon != null else Art.icon("class", record["class"]),
		RecordWords.outcome(record),
		RecordWords.place(record)
	)
	(%Tally as Tally).show_run(record)
	(%BuildHeading as Label).text = Words.name_of("class", record["class"])
	show_slots(%Build, record.worn + cards("charm", record.charms), %Inspect)
	(%Terms as RunTerms).show_terms(record)
	open()
