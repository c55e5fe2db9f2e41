class_name RunTutorial
extends Node
## Teaches a run: one prompt at a time, each when its thing first matters, and never again.

## The most urgent first.
const LESSONS: Dictionary[String, String] = {
	"stick": "Drag anywhere to walk.",  # gettext
	"flask": "You are badly hurt. Tap the flask to heal.",  # gettext
	"telegraph": "A blow lands when its shape fills. Step out of it.",  # gettext
	"dark": "Your candle is out, and the dark bites harder and harder. End the fight, or find wax.",  # gettext
	"strike": "Strikes are automatic. Rest your thumb with a foe in reach.",  # gettext
	"candle": "Your candle burns only while a foe hunts you. Quick fights save wax.",  # gettext
	"waiting": "The deep waits while your thumb is up. Tap anything to read it.",  # gettext
	"target": "Tap a foe to strike it first. Tap it again to let it go.",  # gettext
	"bargain": "This offers a choice, and you may walk away from it. Some choices cost wax.",  # gettext
	"seal": "The marked doorway ahead will shut behind you until its fight is won.",  # gettext
	"omen": "This floor has an omen, which bends its rules. Tap it to read it.",  # gettext
	"ability": "Tap your ability. Striking recharges it.",  # gettext
	"bag": "You found something. Tap the bag to look at it.",  # gettext
	"map": "The stairs are far off. Open the map, and tap a place to walk there.",  # gettext
}
## Each waits until that one is learnt, and for a fight in which nothing else has been said.
const FOLLOWS: Dictionary[String, String] = {
	"waiting": "strike", "ability": "strike", "candle": "strike", "target": "waiting"
}
## In cells.
const NEAR_THRESHOLD := 6.0
const FAR_STAIRS := 18.0
## In place of `strike`, under an omen that punishes standing still.
const RESTLESS_STRIKE := "Strikes are automatic. Keep moving: this omen punishes rest."  # gettext
## In place of `target`, when a monster is seen to aid others.
const HEALER_TARGET := "This one helps the others. Tap it to strike it first."  # gettext
## With no healer, `target` waits for a later run and this many foes.
const CROWD := 3
## These cannot wait for another to be read, which then comes again.
const URGENT: Array[String] = ["flask", "telegraph", "dark"]
## The event that shows a lesson to have been learnt.
const PROOFS: Dictionary[RunEvent.Type, String] = {
	RunEvent.Type.SEALED: "seal",
	RunEvent.Type.CHOSE: "bargain",
	RunEvent.Type.DRANK: "flask",
	RunEvent.Type.ABILITY_USED: "ability",
	RunEvent.Type.DODGED: "telegraph"
}
## A prompt goes when it has been up for this long and the world has moved on by `STAY_TICKS`.
const READING_SECONDS := 4.5
const STAY_TICKS := 45
const REST_SECONDS := 0.6
const FIRST_WALK := 20.0
const LOW_HEALTH := 0.5
const FIGURE := Rect2(-12, -22, 24, 27)

@export var hud: Hud
@export var stage: Stage

## The one on show, or "".
var lesson := ""

var _status: HudView.Status
var _frame: StageView.Frame
var _seconds := REST_SECONDS
var _began: HudView.Status
## Where the hero was first seen.
var _start := Vector2.INF
var _was_told_to_strike := false
## A prompt has been shown since no foe was last awake or marked.
var _has_spoken_in_fight := false
## The uid of the last monster that was seen to aid others, or -1.
var _healer := -1

## The candle was taught before this screen came up.
@onready var _is_later_run := Lessons.was_taught("candle")


## Whether `observe` has any use for a frame, which is costly to make.
func is_teaching() -> bool:
	return not lesson.is_empty() or not LESSONS.keys().all(_is_over)


func observe(status: HudView.Status, frame: StageView.Frame) -> void:
	_status = status
	_frame = frame
	if not _start.is_finite():
		_start = status.at
	if frame != null and status.at.distance_to(_start) >= FIRST_WALK:
		learn("stick")
	if frame != null:
		_look_for_healer()


func hear(events: Array[RunEvent]) -> void:
	for event in events:
		if event.type in PROOFS:
			learn(PROOFS[event.type])
		elif (
			_was_told_to_strike and event is RunEvent.Struck and (event as RunEvent.Struck).actor == Core.HERO
		):
			# A strike needs no player, so it counts only after the prompt, which stays until it is read.
			Lessons.note_taught("strike")


## The player has done it, told or not.
func learn(learnt: String) -> void:
	Lessons.note_taught(learnt)
	if learnt == lesson:
		_show("")


## Call it each frame in which the player is free to act.
func advance(delta: float, is_waiting: bool) -> void:
	_seconds += delta
	if _frame == null:
		return
	_has_spoken_in_fight = _has_spoken_in_fight and (_frame.has_target or _frame.figures.any(_is_awake_foe))
	if lesson and _is_done():
		learn(lesson)
	for next in LESSONS:
		if next == lesson:
			break
		var may_begin := next in URGENT and lesson not in URGENT or not lesson and _seconds >= REST_SECONDS
		if may_begin and not _is_over(next) and _is_due(next, is_waiting):
			_show(next)
			break
	if lesson:
		hud.pad.tip.point_at(_target())


func _is_over(which: String) -> bool:
	return Lessons.was_taught(which) or which == "waiting" and Settings.current().time_flows


func _is_due(which: String, is_waiting: bool) -> bool:
	if which in FOLLOWS and (_has_spoken_in_fight or not _is_over(FOLLOWS[which])):
		return false
	var is_fighting := _frame.has_target and _frame.figures.any(_is_awake_foe)
	var is_calm := not _frame.figures.any(_is_awake_foe) and _frame.risings.is_empty()
	var is_burning := _status.flame != null and _status.flame.is_burning and not _status.flame.is_spared
	var is_crowded := _is_later_run and _frame.figures.filter(_is_awake_foe).size() >= CROWD
	var needs := {
		"stick": true,
		"flask": _status.flask > 0 and _status.health <= _status.full_health * LOW_HEALTH,
		"telegraph": _threat() != null,
		"strike": is_fighting,
		"dark": is_burning and _status.flame.wax == 0,
		"candle": is_burning and _status.flame.wax > 0,
		"target": is_waiting and (is_crowded or _figure(_healer) != null),
		"bargain": is_calm and not _status.bargain.is_empty(),
		"waiting": is_waiting and _frame.has_target,
		"seal": is_calm and _status.has_threshold and _cells_to(_status.threshold) <= NEAR_THRESHOLD,
		"omen": is_waiting and is_calm and not _status.omen.is_empty(),
		"ability": is_fighting and _status.charge >= 1.0,
		"bag": is_calm and hud.pad.bag.marked,
		"map": is_calm and _status.has_stairs and _cells_to(_status.stairs) >= FAR_STAIRS,
	}
	return needs[which]


# A shape of aid lies round whoever makes it.
func _look_for_healer() -> void:
	for strike in _frame.strikes:
		if strike.bearing != StageView.Bearing.AID:
			continue
		for figure in _frame.figures:
			if _is_awake_foe(figure) and figure.at.distance_to(strike.area.origin) <= figure.radius:
				_healer = figure.uid


## Null if it is not in sight.
func _figure(uid: int) -> StageView.Figure:
	for figure in _frame.figures:
		if figure.uid == uid:
			return figure
	return null


func _is_awake_foe(figure: StageView.Figure) -> bool:
	return figure.side == StageView.Faction.MONSTER and figure.doing != StageView.Doing.ASLEEP


func _cells_to(cell: Vector2i) -> float:
	return cell.distance_to(_status.cell)


func _is_done() -> bool:
	return lesson != "stick" and _seconds >= READING_SECONDS and _status.tick - _began.tick >= STAY_TICKS


func _show(next: String) -> void:
	lesson = next
	_seconds = 0.0
	_began = _status
	_has_spoken_in_fight = _has_spoken_in_fight or not next.is_empty()
	_was_told_to_strike = _was_told_to_strike or next == "strike"
	var button := _button()
	hud.pad.show_tip(_text(), button.icon if button != null else null, next == "stick")


func _text() -> String:
	if lesson == "strike" and _status.is_rest_punished:
		return RESTLESS_STRIKE
	if lesson == "target" and _figure(_healer) != null:
		return HEALER_TARGET
	return LESSONS.get(lesson, "")


func _button() -> ThumbButton:
	return {"flask": hud.pad.flask, "ability": hud.pad.ability, "bag": hud.pad.bag, "map": hud.pad.map}.get(
		lesson
	)


func _threat() -> StageView.Strike:
	for strike in _frame.strikes:
		if strike.bearing == StageView.Bearing.THREAT:
			return strike
	return null


func _target() -> Rect2:
	var rect := Rect2()
	match lesson:
		"stick":
			rect = hud.pad.ghost_stick.get_global_rect()
		"seal":
			rect = _figure_rect(stage.screen_position_of(FloorGrid.centre_of(_began.threshold)))
		"omen":
			rect = hud.omen_rect()
		"candle", "dark":
			rect = hud.candle.get_parent_control().get_global_rect()
		"bargain":
			rect = hud.pad.prompt.get_global_rect() if hud.pad.prompt.visible else Rect2()
		"telegraph":
			rect = Rect2() if _threat() == null else stage.screen_rect_of_strike(_threat().uid)
		"target" when _figure(_healer) != null:
			rect = _foe_rect(_healer)
		"strike", "waiting", "target":
			rect = _foe_rect(_frame.target if _frame.has_target else -1)
		_:
			rect = _button().get_global_rect()
	return rect


func _foe_rect(uid: int) -> Rect2:
	var foe := _figure(uid)
	return Rect2() if foe == null else _figure_rect(stage.screen_position_of(foe.at))


func _figure_rect(feet: Vector2) -> Rect2:
	return Rect2(feet + FIGURE.position * stage.zoom(), FIGURE.size * stage.zoom())
