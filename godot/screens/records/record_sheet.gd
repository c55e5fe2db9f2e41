class_name RecordSheet
extends Sheet
## One past run: how it ended, its build and its code.

signal watch_wanted(recording: int)
signal seed_wanted(code: String, class_id: String)

var _record: RecordView.Record


func _ready() -> void:
	(%Watch as Button).pressed.connect(func() -> void: watch_wanted.emit(_record.recording))
	(%Retry as Button).pressed.connect(func() -> void: seed_wanted.emit(_record.terms.code, _record.class_id))
	if Nodes.runs_alone(self):
		show_record(RecordSamples.record())


func show_record(record: RecordView.Record) -> void:
	_record = record
	title = tr("Run {number}").format({"number": record.number})
	var icon: Texture2D = null if record.cause == null else Art.icon(record.cause.kind, record.cause.id)
	(%Outcome as EntryRow).show_text(
		icon if icon != null else Art.icon("class", record.class_id),
		RecordWords.outcome(record),
		RecordWords.place(record)
	)
	(%Tally as Tally).show_score(record.score)
	(%BuildHeading as Label).text = LadderWords.on_rung(
		LadderWords.hero(record.class_id, record.terms.calling), record.terms.rung
	)
	ItemSlot.fill(%Build, record.build, (%Inspect as InspectSheet).show_card)
	(%Terms as RunTerms).show_terms(record.terms)
	open()
