class_name HudNotices
extends RefCounted
## Puts a run's events into words on the HUD.

const GATE := preload("res://ui/icons/gate.png")
const KEY := preload("res://ui/icons/key.png")
const LOCK := preload("res://ui/icons/lock.png")
const PAGE := preload("res://ui/icons/page.png")
const PLAN := preload("res://ui/icons/plan.png")
const STAR := preload("res://ui/icons/star.png")
const FLASK := preload("res://ui/icons/flask.png")
const MAP := preload("res://ui/icons/map.png")

var _toast: Toast
var _feed: LootFeed


func _init(hud: Hud) -> void:
	_toast = hud.toast
	_feed = hud.pad.feed


func tell(event: Dictionary, status: Dictionary) -> void:
	match event.type:
		"took":
			_tell_loot(event.loot)
		"salvaged":
			_tell_stack(event.into)
		"refilled":
			_feed.post(tr("Flask refilled"), FLASK)
		"sealed" when status.arena == null:
			# A toast would cover the foes that have just risen.
			_feed.post(tr("The doors seal"), LOCK)
		"unsealed" when status.arena == null:
			_feed.post(tr("The doors open"), GATE)
		"gate_opened":
			_toast.post(tr("A gate opens"), KEY)
		"passage_found":
			_toast.post(tr("A hidden passage"), STAR)
		"revealed":
			_toast.post(tr("The floor is mapped"), MAP)
		"page_found":
			_toast.post(Words.name_of("page", event.page), PAGE, tr("Copied into the Codex."))
		"blessed":
			var id: String = event.blessing
			_toast.post(
				Words.name_of("blessing", id), Art.icon("blessing", id), Words.rule_of("blessing", id)
			)


func _tell_loot(loot: Dictionary) -> void:
	if "material" in loot:
		_tell_stack(loot.material)
	elif "plan" in loot:
		_toast.post(Words.name_of("plan", loot.plan), PLAN, tr("A plan for the smith."))
	elif "item" in loot and "gear" in loot.item.thing:
		var gear: Dictionary = loot.item.thing.gear
		_feed.post(Words.name_of("gear", gear.base), Art.icon("gear", gear.base), gear.rarity)
	elif "item" in loot:
		var id: String = loot.item.thing.consumable
		_feed.post(Words.name_of("consumable", id), Art.icon("consumable", id))


func _tell_stack(stack: Dictionary) -> void:
	var named := {"count": stack.count, "name": Words.name_of("material", stack.material)}
	_feed.post(tr("{name} +{count}").format(named), Art.icon("material", stack.material))
