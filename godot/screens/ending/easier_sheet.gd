class_name EasierSheet
extends Sheet
## Offers the easier mode, and says what it changes.


func _ready() -> void:
	# It comes unasked and only once, so a stray tap should give neither answer.
	lasting = footer
	first_focus = %No
	(%No as Button).pressed.connect(dismiss)
	(%Yes as Button).pressed.connect(_accept)
	if Nodes.runs_alone(self):
		show_changes(Game.sample().easier_mode())


## Fills the sheet and opens it.
func show_changes(changes: RunView.EasierMode) -> void:
	var lines: PackedStringArray = [
		tr("You take {percent}% less damage").format({"percent": changes.spared}),
		tr("Warnings last {percent}% longer").format({"percent": changes.warning}),
		tr("You gain {percent}% more wax").format({"percent": changes.wax}),
	]
	for stat in changes.stats:
		lines.append(Words.stat_line(stat, changes.stats[stat]))
	Nodes.write(%Changes, "\n".join(lines))
	open()


func _accept() -> void:
	Settings.current().easier = true
	close()
