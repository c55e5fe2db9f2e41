class_name TakeTab
extends SandboxTab
## Gives the hero anything of the kinds that `Game.sandbox_kinds` names, or takes it away.

## The kind that has a rarity and a level.
const GRADED := "gear"
## The kind that gains a rank when it is taken again.
const RANKED := "charm"

@onready var _kind: OptionButton = %Kind
@onready var _rarity: OptionButton = %Rarity
@onready var _level: SpinBox = %Level


func _ready() -> void:
	for rarity: int in ItemView.Rarity.values():
		_rarity.add_item(ItemView.RARITY_NAMES[rarity].capitalize(), rarity)
	_kind.item_selected.connect(func(_index: int) -> void: refresh())
	(%TakeOne as Button).pressed.connect(picker.choose)
	(%Drop as Button).pressed.connect(_drop)
	picker.chosen.connect(_take)
	picker.selection_changed.connect(_show_drop)


func _fill() -> void:
	if _kind.item_count == 0:
		for each in run.game.sandbox_kinds():
			_kind.add_item(each.capitalize())
			_kind.set_item_metadata(-1, each)
	var kind := id_in(_kind)
	(%Grade as Control).visible = kind == GRADED
	var held := run.game.sandbox_held(kind)
	var entries: Array[SandboxPicker.Entry] = []
	for id in run.game.ids(kind):
		var entry := SandboxPicker.Entry.of(kind, id)
		if id in held and kind == RANKED:
			entry.title += " (rank %d)" % held.count(id)
		elif id in held:
			entry.title += " (held)" if held.count(id) == 1 else " (%d held)" % held.count(id)
		entries.append(entry)
	picker.show_entries(entries)


func _take(entry: SandboxPicker.Entry) -> void:
	_level.apply()
	run.noticed.emit("Took %s." % Words.name_of(id_in(_kind), entry.id))
	run.take(id_in(_kind), entry.id, _rarity.get_selected_id() as ItemView.Rarity, int(_level.value))


func _drop() -> void:
	run.noticed.emit("Dropped %s." % Words.name_of(id_in(_kind), picker.selected().id))
	run.drop(id_in(_kind), picker.selected().id)


func _show_drop() -> void:
	var entry := picker.selected()
	(%Drop as Button).disabled = entry == null or entry.id not in run.game.sandbox_held(id_in(_kind))
