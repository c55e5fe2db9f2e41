class_name DailySheet
extends Sheet
## Today's descent, and how the earlier ones went.

## `date` is the day that is shown.
signal embarked(date: int)
signal record_chosen(record: RecordView.Record)

var _daily: RecordView.Daily


func _ready() -> void:
	lasting = %Go
	first_focus = %Go
	(%Go as Button).pressed.connect(func() -> void: embarked.emit(_daily.date))
	if Nodes.runs_alone(self):
		show_daily(RecordSamples.daily())


## Call it as often as the clock moves. Only what has changed is drawn again, so a thumb keeps its place.
func show_daily(daily: RecordView.Daily) -> void:
	var before := _daily
	_daily = daily
	var minutes := ceili(daily.seconds_left / 60.0)
	var when := {
		"date": RecordWords.date(daily.date), "hours": floori(minutes / 60.0), "minutes": minutes % 60
	}
	(%Date as Label).text = tr("{date}. The next is in {hours} h {minutes} min.").format(when)
	if before == null or before.date != daily.date or before.is_demo != daily.is_demo:
		_show_descent()
	if before == null:
		_show_history()
		open()


func _show_descent() -> void:
	(%Vista as Vista).show_hero(_daily.class_id, _daily.world)
	(%Who as Label).text = RecordWords.pairing(_daily.class_id, _daily.world)
	ItemSlot.fill(%Loadout, _daily.loadout, (%Inspect as InspectSheet).show_card)
	(%Twist as Control).visible = not _daily.twist.is_empty()
	if not _daily.twist.is_empty():
		var twist := tr("Today's twist: {name}").format({"name": Words.name_of("vow", _daily.twist)})
		(%Twist as EntryRow).show_text(
			Art.icon("vow", _daily.twist), twist, Words.rule_of("vow", _daily.twist)
		)
	var demo := tr("Everyone with the demo has the same floors, gear and twist, and every school and charm.")
	var full := tr(
		"Everyone with the full game has the same floors, gear and twist, and every school and charm."
	)
	(%Same as Label).text = demo if _daily.is_demo else full
	(%Notice as Label).text = _notice()
	(%Notice as Label).theme_type_variation = &"GoodLabel" if _daily.counts else &"WarningLabel"
	(%Go as Button).text = tr("Descend") if _daily.counts else tr("Practise")


func _notice() -> String:
	if not _daily.counts:
		return tr(RecordWords.UNBANKED[RecordView.Mode.PRACTICE])
	if not _daily.follows_another:
		return tr("Your first attempt counts. Later ones are practice.")
	return tr("The daily you played today was another one. Your first attempt at this one counts.")


func _show_history() -> void:
	(%Empty as Control).visible = _daily.history.is_empty()
	Nodes.clear(%List)
	for record in _daily.history:
		ListRow.add_run(%List, record).button.pressed.connect(record_chosen.emit.bind(record))
