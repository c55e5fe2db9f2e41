class_name EndScreen
extends Control
## How a run ended, what it leaves to the Haven and what it lost.

## The player wants the same class and world at once.
signal repeated
signal left
## After a death its last seconds, and otherwise the whole run.
signal replay_asked
## The key that backs out was pressed.
signal cancelled

const HEADLINES: Dictionary[RunView.Outcome, String] = {
	RunView.Outcome.WON: "The deep is quiet",  # gettext
	RunView.Outcome.LEFT: "You climb out alive",  # gettext
	RunView.Outcome.DIED: "The deep keeps you",  # gettext
	RunView.Outcome.ABANDONED: "You lie down in the dark",  # gettext
}

## A death is left to be read for this long.
const OFFER_SECONDS := 1.2
const SCROLL_SECONDS := 0.35
## Left under a gain that is scrolled to.
const SCROLL_MARGIN := 8.0

var _has_been_touched := false
var _scrolling: Tween

@onready var easier: EasierSheet = %Easier
@onready var gains: GainsList = %Gains
@onready var _inspect: InspectSheet = %Inspect


func _ready() -> void:
	(%Again as Button).pressed.connect(repeated.emit)
	(%Home as Button).pressed.connect(left.emit)
	(%Replay as Button).pressed.connect(replay_asked.emit)
	gains.revealed.connect(_bring_into_view)
	(%Home as Button).grab_focus(true)
	(%Again.get_parent() as Container).sort_children.connect(
		_keep_clear_of.bind(LastTouch.point()), CONNECT_ONE_SHOT | CONNECT_DEFERRED
	)
	if Nodes.runs_alone(self):
		add_child(ScreenFit.new())
		show_ending(Samples.ending())


func _input(event: InputEvent) -> void:
	if event.is_pressed():
		_has_been_touched = true
		if _scrolling != null:
			_scrolling.kill()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		cancelled.emit()


func show_ending(ending: RunView.Ending) -> void:
	var has_died := ending.outcome == RunView.Outcome.DIED
	(%Hero as FigurePortrait).show_figure(ending.class_id, &"idle" if ending.is_alive else &"death")
	_show_picture(ending.world, ending.outcome == RunView.Outcome.WON)
	(%Headline as Label).text = HEADLINES[ending.outcome]
	(%Replay as Button).text = tr("See the last ten seconds") if has_died else tr("Watch the run")
	var who := RecordWords.pairing(ending.class_id, ending.world, ending.calling)
	(%Where as Label).text = LadderWords.on_rung(who, ending.rung)
	gains.show_gains(ending)
	_show_goals(ending.goals)
	(%Tally as Tally).show_score(ending.score)
	_show_cause(ending.cause)
	var is_dark := ending.cause != null and ending.cause.kind == "candle"
	Nodes.write(%Why, WaxWords.why_dark(ending.reckoning) if is_dark else "")
	_show_weapon(ending.weapon)
	(%Reckoning as ReckoningList).show_reckoning(ending.reckoning)
	_show_news(ending)
	_show_slots(%Charms, ending.charms)
	(%NoCharms as Control).visible = ending.charms.is_empty()
	(%Kept as PurseRow).show_purse(ending.kept)
	_show_slots(%ThingsKept, ending.things_kept)
	(%Forged as Control).visible = not ending.is_alive
	(%Lost as PurseRow).show_purse(ending.lost)
	(%Lost as Control).visible = ending.lost.coin > 0 or not ending.lost.materials.is_empty()
	_show_slots(%ThingsLost, ending.things_lost)
	(%Losses as Control).visible = (%Lost as Control).visible or not ending.things_lost.is_empty()


func show_standing(terms: RecordView.Terms, honours: RecordView.Honours) -> void:
	(%Terms as RunTerms).show_terms(terms)
	var has_banked := not RecordWords.UNBANKED.has(terms.mode)
	for part: Control in [%KeptHeading, %Kept]:
		part.visible = has_banked
	if not has_banked:
		(%Forged as Control).hide()
	(%Honours as HonoursList).show_honours(honours)
	(%HonoursHeading as Control).visible = (%Honours as Control).visible


## Raises the offer of the easier mode, if the player lingers.
func offer_easier(changes: RunView.EasierMode) -> void:
	var wait := create_tween()
	wait.tween_callback(_raise_easier.bind(changes)).set_delay(OFFER_SECONDS + gains.seconds())
	for moved_on: Signal in [left, repeated, replay_asked, cancelled]:
		moved_on.connect(wait.kill)


# A short screen follows the gains down, until the player takes over.
func _bring_into_view(row: Control) -> void:
	var scroll: ScrollContainer = %Scroll
	var below := row.get_global_rect().end.y + SCROLL_MARGIN - scroll.get_global_rect().end.y
	if below > 0.0 and not _has_been_touched:
		_scrolling = create_tween().set_trans(Tween.TRANS_SINE)
		_scrolling.tween_property(
			scroll, ^"scroll_vertical", scroll.scroll_vertical + ceili(below), SCROLL_SECONDS
		)


func _raise_easier(changes: RunView.EasierMode) -> void:
	if Sheet.top() == null:
		EasierOffer.note_made()
		easier.show_changes(changes)


# This screen comes unasked, and a thumb that still taps at the stick's place must not start another run.
func _keep_clear_of(thumb: Vector2) -> void:
	var lift := LastTouch.lift_above(thumb, (%Again as Control).get_global_rect())
	(%Lift as Control).custom_minimum_size.y = lift
	(%Lift as Control).visible = lift > 0.0


func _show_picture(world: String, has_won: bool) -> void:
	var path := "res://worlds/%s/%s.png" % [world, "ending" if has_won else "banner"]
	(%Banner as TextureRect).texture = load(path)
	var motes: CPUParticles2D = %Motes
	motes.visible = has_won
	motes.color = (load(WorldLook.path_of(world)) as WorldLook).mote_colours[0]


func _show_cause(cause: ContentView.Entry) -> void:
	var row: EntryRow = %Cause
	row.visible = cause != null
	(%Killer as Control).visible = row.visible
	if not row.visible:
		return
	var heading := tr("Killed by: {name}").format({"name": Words.name_of(cause.kind, cause.id)})
	if cause.kind == "class":
		heading = tr("Killed by your own hand")
	var icon := Art.icon(cause.kind, cause.id)
	row.show_text(
		icon if icon != null else preload("res://ui/icons/skull.png"),
		heading,
		Words.rule_of(cause.kind, cause.id)
	)


func _show_goals(goals: Array[LadderView.Goal]) -> void:
	Nodes.clear(%Goals)
	for goal in goals:
		var task := goal.task
		var row := ListRow.add_to(
			%Goals, LadderWords.task_icon(task), "", LadderWords.task(task), LadderWords.unlocks(goal.prizes)
		)
		row.style_note(&"GoodLabel")
		row.lay_flat()
		if task.goal > 1:
			row.show_progress(task.done, task.goal)
	for part: Control in [%GoalsHeading, %Goals]:
		part.visible = not goals.is_empty()


func _show_weapon(id: String) -> void:
	var row: EntryRow = %Weapon
	row.visible = not id.is_empty()
	if row.visible:
		row.show_text(Art.icon("gear", id), Words.name_of("gear", id), tr("The weapon you held last"))


func _show_news(ending: RunView.Ending) -> void:
	Nodes.clear(%News)
	var plans := ending.kept.plans
	_add_finds("plan", plans, tr_n("{count} plan for the smith", "{count} plans for the smith", plans.size()))
	var pages := ending.pages
	_add_finds("page", pages, tr_n("{count} page for the Codex", "{count} pages for the Codex", pages.size()))
	for part: Control in [%NewsHeading, %News]:
		part.visible = %News.get_child_count() > 0


func _add_finds(kind: String, ids: Array[String], heading: String) -> void:
	if not ids.is_empty():
		var names := ids.map(func(id: String) -> String: return Words.name_of(kind, id))
		var counted := heading.format({"count": ids.size()})
		EntryRow.add_to(%News).show_text(Art.icon(kind, ids[0]), counted, Words.list(names))


func _show_slots(parent: Control, cards: Array[ItemView.Card]) -> void:
	parent.visible = not cards.is_empty()
	ItemSlot.fill(parent, cards, _inspect.show_card)
