class_name PauseSheet
extends Sheet
## The way to the settings, and the way to give a run up.

signal commanded(command: RunCommand)

@onready var _confirm: ConfirmSheet = %Confirm


func _ready() -> void:
	first_focus = %Resume
	(%Resume as Button).pressed.connect(dismiss)
	(%Abandon as Button).pressed.connect(_ask_to_abandon)
	_confirm.confirmed.connect(_abandon)
	(%ShowSettings as Button).pressed.connect((%Settings as Sheet).open)


func show_terms(terms: RecordView.Terms) -> void:
	(%Terms as RunTerms).show_terms(terms)


func show_hero(class_id: String, world: String) -> void:
	(%Vista as Vista).show_hero(class_id, world)


func _ask_to_abandon() -> void:
	_confirm.ask(
		tr("Abandon the run?"),
		tr("It counts as a death. You lose what you found, and part of your coin and materials."),
		tr("Abandon")
	)


func _abandon() -> void:
	close()
	commanded.emit(RunCommand.Abandon.new())
