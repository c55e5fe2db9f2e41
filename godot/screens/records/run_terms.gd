class_name RunTerms
extends VBoxContainer
## A run's seed code, to copy, and what it is played under.

var _terms := {}


func _ready() -> void:
	(%Copy as Button).pressed.connect(_copy)
	if Nodes.runs_alone(self):
		show_terms(RecordSamples.record())


# The settings open over the pause sheet, so the language may change while this shows.
func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and not _terms.is_empty():
		show_terms.call_deferred(_terms)


func show_terms(terms: Dictionary) -> void:
	_terms = terms
	(%Code as Label).text = terms.code
	(%Copy as Button).text = tr("Copy")
	(%Mode as Label).text = tr("Daily seed code") if terms.mode == "daily" else tr("Seed code")
	Nodes.write(%Notice, tr(RecordWords.UNBANKED.get(terms.mode, "")))
	(%Easier as Control).visible = terms.gentle
	Nodes.clear(%Vows)
	for vow: String in terms.vows:
		EntryRow.add_to(%Vows).show_entry("vow", vow)
	(%Vows as Control).visible = not terms.vows.is_empty()


func _copy() -> void:
	Clipboard.write.call((%Code as Label).text)
	(%Copy as Button).text = tr("Copied")
