class_name PauseSheet
extends Sheet
## The way to the build and the settings, and the way to give a run up.

signal commanded(command: RunCommand)
signal build_asked

## Answers as `Game.stakes` does.
var stakes: Callable = Samples.stakes
## Gives the `flame` of `Game.status`.
var flame: Callable = BuildSamples.flame

var _who: Callable

@onready var _confirm: StakesSheet = %Confirm


func _ready() -> void:
	first_focus = %Resume
	(%Resume as Button).pressed.connect(dismiss)
	(%Abandon as Button).pressed.connect(_ask_to_abandon)
	_confirm.confirmed.connect(_abandon)
	(%ShowSettings as Button).pressed.connect((%Settings as Sheet).open)
	(%ShowBuild as Button).pressed.connect(build_asked.emit)
	if Nodes.runs_alone(self):
		show_terms(RecordSamples.terms())
		show_hero(Samples.HERO, Samples.WORLD)


# The settings open over this sheet, so the language may change while it shows.
func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and _who.is_valid():
		(%Who as Label).text = _who.call()


func open() -> void:
	var burning: CandleView.Flame = flame.call()
	(%Wax as WaxLeft).show_flame(burning)
	super()


func show_terms(terms: RecordView.Terms) -> void:
	(%Terms as RunTerms).show_terms(terms)


func show_hero(class_id: String, world: String, calling := "", rung := 0) -> void:
	(%Vista as Vista).show_hero(class_id, world)
	_who = func() -> String: return LadderWords.on_rung(LadderWords.hero(class_id, calling), rung)
	(%Who as Label).text = _who.call()
	(%Who as Control).visible = rung > 0 or not calling.is_empty()


func _ask_to_abandon() -> void:
	var at_stake: RunView.Stakes = stakes.call(false)
	_confirm.show_stakes(at_stake)
	_confirm.ask(
		tr("Abandon the run?"), tr("It counts as a death. Gear from the Haven is never lost."), tr("Abandon")
	)


func _abandon() -> void:
	close()
	commanded.emit(RunCommand.Abandon.new())
