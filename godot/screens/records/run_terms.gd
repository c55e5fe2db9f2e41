class_name RunTerms
extends VBoxContainer
## A run's seed code, to copy, and what it is played under.

var _terms: RecordView.Terms


func _ready() -> void:
	(%Copy as Button).pressed.connect(_copy)
	if Nodes.runs_alone(self):
		show_terms(RecordSamples.terms())


# The settings open over the pause sheet, so the language may change while this shows.
func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _terms != null:
		show_terms.call_deferred(_terms)


func show_terms(terms: RecordView.Terms) -> void:
	_terms = terms
	(%Code as Label).text = terms.code
	(%Copy as Button).text = tr("Copy")
	var is_daily := terms.mode == RecordView.Mode.DAILY
	(%Mode as Label).text = tr("Daily seed code") if is_daily else tr("Seed code")
	Nodes.write(%Notice, tr(RecordWords.UNBANKED.get(terms.mode, "")))
	(%Easier as Control).visible = terms.is_easier
	Nodes.clear(%Vows)
	if not terms.calling.is_empty():
		EntryRow.add_to(%Vows).show_entry("calling", terms.calling)
	if not terms.twist.is_empty():
		EntryRow.add_to(%Vows).show_entry("vow", terms.twist)
	for vow in terms.vows:
		EntryRow.add_to(%Vows).show_entry("vow", vow)
	if terms.rung > 0:
		Nodes.add_line(%Vows, LadderWords.rung(terms.rung), &"SectionLabel")
		SignLine.add_to(%Vows, MarkWords.HEART, LadderWords.hardening(terms.hardening), &"BadLabel")
	for vow in terms.rung_vows:
		EntryRow.add_to(%Vows).show_entry("vow", vow)
	(%Vows as Control).visible = %Vows.get_child_count() > 0


func _copy() -> void:
	Clipboard.write.call((%Code as Label).text)
	(%Copy as Button).text = tr("Copied")
