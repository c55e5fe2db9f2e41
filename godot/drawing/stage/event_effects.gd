class_name EventEffects
extends Node
## Turns the run's events into flashes, sparks, numbers, shakes and beats of stillness.

## Blows are drawn this far above the feet.
const LIFT := Vector2(0.0, -6.0)
## About the most sprites that one landed shape gets: the hero's own must not bury the fight.
const HEROS_IMPACTS: int = 4
const FOES_IMPACTS: int = 10
## In a string of dodges only the first is named.
const DODGE_WORD_SECONDS: float = 3.0

@export var cast: FigureLayer
@export var camera: StageCamera
@export var hit_stop: HitStop
@export var cutscenes: Cutscenes
@export var telegraphs: Telegraphs
@export var loot: PickupLayer
@export var bursts: ImpactLayer
## ImpactLayer that belong to the hero, who is drawn over the rest.
@export var halo: ImpactLayer
@export var popups: FloatingText
@export var edge: ScreenEdge

var looks: LookCache

var _since_dodge: float = INF
var _until_motes: float = 0.0
var _suicides: Array[int] = []
var _handlers: Dictionary[String, Callable] = {
	"rose": _on_rose,
	"enraged": _on_enraged,
	"wound_up": _on_wound_up,
	"struck": _on_struck,
	"landed": _on_landed,
	"touched": _on_touched,
	"shot_ended": _on_shot_ended,
	"dashed": _on_dashed,
	"crashed": _on_crashed,
	"hurt": _on_hurt,
	"healed": _on_healed,
	"blocked": _on_blocked,
	"dodged": _on_dodged,
	"died": _on_died,
	"ability_used": _on_ability_used,
	"ability_ready": _on_gift.bind("glint", Palette.BRIGHT),
	"overheated": _on_overheated,
	"refilled": _on_gift.bind("heal", Palette.SAP),
	"used": _on_gift.bind("glint", Palette.BONE),
	"charm_taken": _on_gift.bind("level", Palette.WITCH),
	"blessed": _on_gift.bind("level", Palette.FROST),
	"level_gained": _on_level_gained,
	"dropped": _on_dropped,
	"prop_used": _on_prop_used,
	"trap_sprung": _on_trap_sprung,
	"gate_opened": _on_way_opened,
	"passage_found": _on_way_opened,
	"ended": _on_ended,
}


func play(events: Array) -> void:
	_suicides.clear()
	for event: Dictionary in events:
		if _handlers.has(event.type):
			_handlers[event.type].call(event)


## Dust from doorways that have been sealed or unsealed.
func stir(doorways: Array[Vector2i]) -> void:
	for cell: Vector2i in doorways:
		bursts.impact("puff", FloorUpdater.middle_of(cell))
	if not doorways.is_empty():
		camera.shake(3.0)
		hit_stop.vibrate(30)


func advance(delta: float, held: bool) -> void:
	_since_dodge += delta
	_until_motes -= delta
	if held or _until_motes > 0.0:
		return
	_until_motes = 0.11
	for view: FigureSprite in cast.living():
		if view.shown.enraged:
			bursts.mote(view.somewhere(), Palette.FLAME)
		if view.shown.shoved:
			bursts.sparks(view.position, Palette.ASH, 3, Vector2.ZERO, 25.0)
		for status: String in view.shown.statuses:
			if Palette.STATUS_MOTES.has(status):
				bursts.mote(view.somewhere(), Palette.STATUS_MOTES[status])


func _say(text: String, colour: Color) -> void:
	popups.say(cast.hero().crown() + Vector2(0.0, -11.0), text, colour)


func _on_rose(event: Dictionary) -> void:
	var view: FigureSprite = cast.find(event.actor)
	if view == null:
		return
	if event.boss:
		cutscenes.enter(view)
	elif view.is_friend():
		bursts.impact("soul", view.position + LIFT)
	else:
		view.alarm = 0.6
		bursts.sparks(view.position, Palette.ASH, 5, Vector2.UP, 35.0)


func _on_wound_up(event: Dictionary) -> void:
	var view: FigureSprite = cast.find(event.actor)
	if view != null:
		view.wind_up(event.attack)


func _on_struck(event: Dictionary) -> void:
	if looks.is_suicidal(event.attack):
		_suicides.append(event.actor)
	var view: FigureSprite = cast.find(event.actor)
	if view != null:
		view.act(&"strike", event.direction)


func _on_landed(event: Dictionary) -> void:
	var look: String = looks.of("attack", event.attack)
	var area: Dictionary = event.area
	var is_heros: bool = event.side == "hero"
	if is_heros and look == "none":
		return
	bursts.cover(look, area, LIFT, HEROS_IMPACTS if is_heros else FOES_IMPACTS)
	# The hero's every swing has a sprite already; washing the floor too would drown the threats.
	if not (is_heros and look in ImpactLayer.TURNED):
		var strength: float = 0.9 if Settings.current().flashes and not is_heros else 0.35
		telegraphs.show_landing(area, Palette.GLOWS.get(look, Palette.BONE), strength)
	if Palette.GLOWS.has(look):
		hit_stop.light(area.origin, Palette.GLOWS[look], area.get("outer", 24.0) + 26.0, 0.3)
	if look in ["blast", "smash", "rocks", "toll"] and area.origin.distance_to(cast.hero().position) < 120.0:
		camera.shake(1.5 if is_heros else 3.0)


func _on_touched(event: Dictionary) -> void:
	bursts.impact(looks.of("attack", event.attack), event.at + LIFT - event.direction * 4.0, event.direction)


func _on_shot_ended(event: Dictionary) -> void:
	var colour: Color = Palette.GLOWS.get(looks.of("shot", event.shot), Palette.ASH)
	bursts.sparks(event.at + ShotLayer.HEIGHT, colour, 4, Vector2.ZERO, 40.0)


func _on_dashed(event: Dictionary) -> void:
	if cast.find(event.actor) == null:
		return
	bursts.impact("puff", event.from + LIFT / 2.0)
	for step: int in 10:
		bursts.mote(event.from.lerp(event.to, step / 10.0) + LIFT * randf_range(0.0, 2.0), Palette.BONE)


func _on_crashed(event: Dictionary) -> void:
	var view: FigureSprite = cast.find(event.actor)
	if view != null:
		bursts.impact("rocks", view.chest() + view.shown.facing * view.shown.radius)
		camera.shake(3.5)


func _on_hurt(event: Dictionary) -> void:
	var view: FigureSprite = cast.find(event.actor)
	if view == null:
		return
	if view.is_hero:
		_hurt_hero(view, event)
		return
	var over: Vector2 = view.crown() + Vector2(0.0, -7.0)
	var away: Vector2 = cast.hero().position.direction_to(view.position)
	if view.is_friend():
		view.flinch(Vector2.ZERO)
	elif event.kind == "wear":
		# A burning crowd would be all numbers.
		if event.actor == cast.target:
			popups.count(event.actor, over, "%d", event.amount, Palette.ASH)
	elif event.kind == "glancing":
		popups.count(event.actor, over, "(%d)", event.amount, Palette.ASH)
		bursts.sparks(view.chest() - away * view.shown.radius, Palette.ASH, 5, -away)
	else:
		var is_critical: bool = event.kind == "critical"
		popups.count(
			event.actor,
			over,
			"%d!" if is_critical else "%d",
			event.amount,
			Palette.GOLD if is_critical else Palette.BONE
		)
		view.flinch(away)
		# A boss is struck several times a second, and is too large to strobe.
		hit_stop.flash(view, Color(Palette.BONE, 0.35 if view.shown.boss else 0.9))
		bursts.sparks(view.chest(), Palette.BRIGHT, 10 if is_critical else 4, away)
		hit_stop.beat(0.07 if is_critical else 0.03)
		if is_critical:
			bursts.impact("spark", view.chest())
			camera.shake(2.0)
		if event.actor == cast.target:
			hit_stop.vibrate(18 if is_critical else 8)


func _hurt_hero(hero: FigureSprite, event: Dictionary) -> void:
	popups.count(event.actor, hero.crown() + Vector2(0.0, -7.0), "-%d", event.amount, Palette.FLAME)
	if event.kind == "wear":
		edge.wound(0.3)
		return
	var weight: float = minf(float(event.amount) / hero.shown.full_health * 5.0, 1.0)
	hero.flinch(-hero.shown.facing)
	hit_stop.flash(hero, Color(Palette.BLOOD, 0.85))
	halo.sparks(hero.chest(), Palette.BLOOD, 8)
	edge.wound(lerpf(0.5, 1.0, weight))
	camera.shake(lerpf(2.0, 5.0, weight))
	if weight > 0.6:
		hit_stop.hold(weight * 0.12)
	hit_stop.beat(0.05)
	hit_stop.vibrate(int(lerpf(25.0, 70.0, weight)))


func _on_healed(event: Dictionary) -> void:
	var view: FigureSprite = cast.find(event.actor)
	if view == null or event.amount <= 0:
		return
	popups.count(event.actor, view.crown() + Vector2(0.0, -7.0), "+%d", event.amount, Palette.SAP)
	if event.amount * 20 >= view.shown.full_health:
		halo.impact("heal", view.position + LIFT * 1.5)


func _on_blocked(event: Dictionary) -> void:
	var view: FigureSprite = cast.find(event.actor)
	if view == null:
		return
	halo.impact("block", view.chest() + view.shown.facing * 8.0)
	if view.is_hero:
		_say(tr("Blocked"), Palette.FROST)
		hit_stop.beat(0.07)
		hit_stop.vibrate(20)


func _on_dodged(_event: Dictionary) -> void:
	halo.impact("glint", cast.hero().crown())
	if _since_dodge > DODGE_WORD_SECONDS:
		_say(tr("Dodged"), Palette.FRIEND)
	_since_dodge = 0.0


func _on_died(event: Dictionary) -> void:
	var view: FigureSprite = cast.find(event.actor)
	if view == null:
		return
	if event.boss:
		cutscenes.slay(view)
		return
	view.die(event.actor in _suicides)
	bursts.sparks(view.chest(), Palette.FRIEND if view.is_friend() else Palette.ASH, 7)
	if not view.is_friend():
		camera.shake(3.0 if view.shown.elite != null else 1.2)
		hit_stop.beat(0.05)


func _on_ability_used(_event: Dictionary) -> void:
	cast.hero().act(&"ability")
	hit_stop.light(cast.hero().position, Palette.BRIGHT, 60.0, 0.3)
	hit_stop.vibrate(25)


func _on_overheated(_event: Dictionary) -> void:
	_say(tr("Overheated!"), Palette.FLAME)
	bursts.impact("puff", cast.hero().crown())


func _on_gift(_event: Dictionary, look: String, colour: Color) -> void:
	halo.impact(look, cast.hero().chest())
	for index: int in 8:
		halo.mote(cast.hero().somewhere(), colour)


func _on_level_gained(event: Dictionary) -> void:
	_on_gift(event, "level", Palette.GOLD)
	_say(tr("Level {level}").format({"level": event.level}), Palette.GOLD)
	bursts.sparks(cast.hero().chest(), Palette.GOLD, 20, Vector2.ZERO, 95.0)
	hit_stop.light(cast.hero().position, Palette.GOLD, 90.0, 0.7)
	hit_stop.vibrate(40)


func _on_dropped(event: Dictionary) -> void:
	loot.throw(event.pickup, event.from, maxf(cutscenes.throes, 0.0))


func _on_prop_used(event: Dictionary) -> void:
	bursts.sparks(FloorUpdater.middle_of(event.cell) + LIFT, Palette.GOLD, 10, Vector2.UP, 50.0)
	hit_stop.light(FloorUpdater.middle_of(event.cell), Palette.GOLD, 50.0, 0.5)


func _on_trap_sprung(event: Dictionary) -> void:
	bursts.sparks(FloorUpdater.middle_of(event.cell), Palette.ASH, 6, Vector2.UP, 40.0)


func _on_way_opened(event: Dictionary) -> void:
	bursts.impact("puff", FloorUpdater.middle_of(event.cell))
	hit_stop.light(FloorUpdater.middle_of(event.cell), Palette.GOLD, 56.0, 0.8)
	camera.shake(2.5)


func _on_enraged(event: Dictionary) -> void:
	var view: FigureSprite = cast.find(event.actor)
	if view != null:
		cutscenes.enrage(view)


func _on_ended(event: Dictionary) -> void:
	cutscenes.end(event.ending)
