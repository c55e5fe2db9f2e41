class_name RaiseTab
extends SandboxTab
## Raises any monster, plain or elite.

@onready var _elite: OptionButton = %Elite


func _ready() -> void:
	(%RaiseOne as Button).pressed.connect(fill_if_stale)
	(%RaiseOne as Button).pressed.connect(picker.choose)
	picker.chosen.connect(func(_entry: SandboxPicker.Entry) -> void: raise_at(run.cell_ahead()))


## Raises the selected monster, whether or not this page shows.
func raise_at(cell: Vector2i) -> void:
	fill_if_stale()
	var entry := picker.selected()
	if entry != null:
		run.noticed.emit("Raised %s." % entry.title)
		run.raise(entry.id, id_in(_elite), cell)


func _fill() -> void:
	var elites := run.game.ids("elite")
	elites.push_front("")
	offer(_elite, "elite", elites, id_in(_elite))
	var entries: Array[SandboxPicker.Entry] = []
	for id in run.game.ids("monster"):
		entries.append(SandboxPicker.Entry.of("monster", id))
	picker.show_entries(entries)
