class_name DailySheet
extends Sheet
## Today's descent, and how the earlier ones went.

## `date` is the day that is shown, which midnight may since have ended.
signal embarked(date: int)
signal record_chosen(record: RecordView.Record)

var _date := 0


func _ready() -> void:
	first_focus = %Go
	(%Go as Button).pressed.connect(func() -> void: embarked.emit(_date))
	if Nodes.runs_alone(self):
		show_daily(RecordSamples.daily())


func show_daily(daily: RecordView.Daily) -> void:
	_date = daily.date
	var minutes := ceili(daily.seconds_left / 60.0)
	var when := {"date": RecordWords.date(_date), "hours": floori(minutes / 60.0), "minutes": minutes % 60}
	(%Date as Label).text = tr("{date}. The next is in {hours} h {minutes} min.").format(when)
	(%Vista as Vista).show_hero(daily.class_id, daily.world)
	(%Who as Label).text = RecordWords.pairing(daily.class_id, daily.world)
	ItemSlot.fill(%Loadout, daily.loadout, (%Inspect as InspectSheet).show_card)
	var counts := tr("Your first attempt counts. Later ones are practice.")
	var practice := tr(RecordWords.UNBANKED[RecordView.Mode.PRACTICE])
	(%Notice as Label).text = counts if daily.counts else practice
	(%Notice as Label).theme_type_variation = &"GoodLabel" if daily.counts else &"WarningLabel"
	(%Go as Button).text = tr("Descend") if daily.counts else tr("Practise")
	(%Empty as Control).visible = daily.history.is_empty()
	Nodes.clear(%List)
	for record in daily.history:
		ListRow.add_run(%List, record).button.pressed.connect(record_chosen.emit.bind(record))
	open()
