class_name HonoursList
extends VBoxContainer
## What a run that has ended did for the records.

const STAR := preload("res://ui/icons/star.png")
const STONE := preload("res://ui/icons/vows.png")


func _ready() -> void:
	if Nodes.runs_alone(self):
		show_honours(RecordSamples.honours())


func show_honours(honours: RecordView.Honours) -> void:
	Nodes.clear(self)
	if honours.opens_vows:
		EntryRow.add_to(self).show_text(
			STONE, tr("The vow stone wakes"), tr("Swear vows in the Haven for a harder descent.")
		)
	for feat in honours.feats:
		var text := tr("Feat earned: {name}").format({"name": Words.name_of("feat", feat)})
		EntryRow.add_to(self).show_text(Art.icon("feat", feat), text, Words.rule_of("feat", feat))
	for best in honours.bests:
		EntryRow.add_to(self).show_text(STAR, tr(RecordWords.BESTS[best]), "")
	visible = get_child_count() > 0
