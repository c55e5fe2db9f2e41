class_name ActionPrompt
extends RefCounted
## The one-tap prompt beside the buttons: bargain, look ahead, swap, or compare gear just found.

enum Action { NONE, BARGAIN, LOOK_AHEAD, SWAP, COMPARE }

## How many ticks a prompt for new gear stays.
const GEAR_TICKS := 240
const STAIRS_ICON := preload("res://ui/icons/stairs.png")
const EVENT_ICON := preload("res://ui/icons/codex_events.png")

var _pad: ButtonPad
var _new_gear: EventView.Loot
var _new_gear_icon: Texture2D
var _new_gear_until := 0


func _init(pad: ButtonPad) -> void:
	_pad = pad


func note_loot(loot: EventView.Loot, tick: int) -> void:
	if not loot.has_tag or Sheet.top() != null:
		return
	_pad.bag.marked = true
	if loot.is_wearable:
		_new_gear = loot
		_new_gear_icon = Art.icon("gear", loot.id)
		_new_gear_until = tick + GEAR_TICKS


func forget_gear() -> void:
	_new_gear = null


## The tag of the gear just found, or -1.
func new_gear_tag() -> int:
	return -1 if _new_gear == null else _new_gear.tag


func action(status: HudView.Status) -> Action:
	if not status.bargain.is_empty():
		return Action.BARGAIN
	if status.can_descend:
		return Action.LOOK_AHEAD
	if status.swap != null:
		return Action.SWAP
	return Action.NONE if _new_gear == null else Action.COMPARE


## `bargain` is the one at hand, if any.
func show_status(status: HudView.Status, bargain: CandleView.Bargain = null) -> void:
	if status.tick > _new_gear_until:
		forget_gear()
	match action(status):
		Action.BARGAIN:
			_show_bargain(CandleView.BargainKind.PLAIN if bargain == null else bargain.kind)
		Action.LOOK_AHEAD:
			_pad.show_prompt(tr("Look ahead"), STAIRS_ICON)
		Action.SWAP:
			_pad.show_prompt(tr("Swap"), Art.icon(status.swap.kind, status.swap.id))
		Action.COMPARE:
			_pad.show_prompt(tr("Compare"), _new_gear_icon)
		Action.NONE:
			_pad.show_prompt("")


func _show_bargain(kind: CandleView.BargainKind) -> void:
	match kind:
		CandleView.BargainKind.FORK:
			_pad.show_prompt(tr("Fork"), MarkWords.GATE)
		CandleView.BargainKind.EVENT:
			_pad.show_prompt(tr("Event"), EVENT_ICON)
		CandleView.BargainKind.STALL:
			_pad.show_prompt(tr("Stall"), Chip.COIN)
		_:
			_pad.show_prompt(tr("Bargain"), SignTag.WAX)
