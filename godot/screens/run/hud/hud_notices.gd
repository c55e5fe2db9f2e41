class_name HudNotices
extends RefCounted
## Puts a run's events into words and signs on the HUD.

const GATE := preload("res://ui/icons/gate.png")
const KEY := preload("res://ui/icons/key.png")
const LOCK := preload("res://ui/icons/lock.png")
const PAGE := preload("res://ui/icons/page.png")
const PLAN := preload("res://ui/icons/plan.png")
const STAR := preload("res://ui/icons/star.png")
const FLASK := preload("res://ui/icons/flask.png")
const MAP := preload("res://ui/icons/map.png")
const PLACE := preload("res://ui/icons/codex_places.png")

var _candle: CandleGauge
var _charms: CharmRow
var _toast: Toast
var _feed: LootFeed
## Each cell of a gate opens by an event of its own, all on one tick.
var _gate_told_at := -1


func _init(hud: Hud) -> void:
	_candle = hud.candle
	_charms = hud.charms
	_toast = hud.toast
	_feed = hud.pad.feed


func tell(event: RunEvent, status: HudView.Status) -> void:
	match event.type:
		RunEvent.Type.TRIGGERED:
			_charms.pulse((event as RunEvent.Triggered).charm)
		RunEvent.Type.WAX_GAINED:
			_candle.show_change((event as RunEvent.WaxGained).tenths)
		RunEvent.Type.WAX_SPENT:
			_candle.show_change(-(event as RunEvent.WaxSpent).tenths)
		RunEvent.Type.WAX_STOLEN:
			var wax := (event as RunEvent.WaxStolen).wax
			_candle.show_change(-10 * wax)
			_feed.post(tr("Wax stolen: {time}").format({"time": Words.wax(wax)}), MarkWords.WAX)
		RunEvent.Type.ESCAPED when (event as RunEvent.Escaped).wax > 0:
			var time := Words.wax((event as RunEvent.Escaped).wax)
			_feed.post(tr("A thief escapes with {time}").format({"time": time}), MarkWords.WAX)
		RunEvent.Type.ENCOUNTER_MET:
			# In the feed, since its fight begins with it.
			var encounter := (event as RunEvent.EncounterMet).encounter
			_feed.post(Words.name_of("encounter", encounter), PLACE, ItemView.Rarity.RELIC)
		RunEvent.Type.CANDLE_LOW:
			# Both come in a fight, which a toast would cover.
			_feed.post(tr("Your candle is low"), MarkWords.WAX)
		RunEvent.Type.CANDLE_OUT:
			_feed.post(tr("Your candle is out"), MarkWords.SKULL)
		RunEvent.Type.TOOK:
			_tell_loot((event as RunEvent.Took).loot)
		RunEvent.Type.SALVAGED:
			var stack := (event as RunEvent.Salvaged).into
			_tell_material(stack.material, stack.count)
		RunEvent.Type.REFILLED:
			_feed.post(tr("Flask refilled"), FLASK)
		RunEvent.Type.PROP_REFUSED:
			_tell_refusal(event as RunEvent.PropRefused)
		RunEvent.Type.SEALED when status.arena.is_empty():
			# A toast would cover the foes that have just risen.
			_feed.post(tr("The doors seal"), LOCK)
		RunEvent.Type.UNSEALED when status.arena.is_empty():
			_feed.post(tr("The doors open"), GATE)
		RunEvent.Type.GATE_OPENED when status.tick != _gate_told_at:
			_gate_told_at = status.tick
			_feed.post(tr("A gate opens"), KEY)
		RunEvent.Type.PASSAGE_FOUND:
			_toast.post(tr("A hidden passage"), STAR)
		RunEvent.Type.REVEALED:
			_toast.post(tr("The floor is mapped"), MAP)
		RunEvent.Type.PAGE_FOUND:
			var page := (event as RunEvent.PageFound).page
			_toast.post(Words.name_of("page", page), PAGE, tr("Copied into the Codex."))
		# The sheet of an event or of the stall tells it itself.
		RunEvent.Type.BLESSED when not _is_told_on_a_sheet():
			var id := (event as RunEvent.Blessed).blessing
			_toast.post(
				Words.name_of("blessing", id), Art.icon("blessing", id), Words.rule_of("blessing", id)
			)


func _is_told_on_a_sheet() -> bool:
	return Sheet.top() is EventSheet or Sheet.top() is StallSheet


func _tell_refusal(event: RunEvent.PropRefused) -> void:
	var why := Words.rule_of("prop", event.prop)
	if event.is_flask_full:
		why = tr("Your flask is full. Come back when you have drunk from it.")
	_toast.post(Words.name_of("prop", event.prop), FLASK if event.is_flask_full else STAR, why)


func _tell_loot(loot: EventView.Loot) -> void:
	match loot.kind:
		StageView.LootKind.MATERIAL:
			_tell_material(loot.id, loot.count)
		StageView.LootKind.PLAN:
			_toast.post(Words.name_of("plan", loot.id), PLAN, tr("A plan for the smith."))
		StageView.LootKind.GEAR, StageView.LootKind.CONSUMABLE:
			var kind := StageView.LOOT_KIND_NAMES[loot.kind]
			_feed.post(Words.name_of(kind, loot.id), Art.icon(kind, loot.id), loot.rarity)


func _tell_material(material: String, count: int) -> void:
	var named := {"count": count, "name": Words.name_of("material", material)}
	_feed.post(tr("{name} +{count}").format(named), Art.icon("material", material))
