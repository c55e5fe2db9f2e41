class_name FigureSprite
extends InkedSprite
## One body: where it stands between two ticks, and which frame shows what it is doing.

const FLASH_SECONDS: float = 0.09
const CORPSE_SECONDS: float = 1.2
const FADE_SECONDS: float = 0.5
const APPEAR_SECONDS: float = 0.15
## A move longer than this in one tick is a leap, and is not smoothed.
const LEAP: float = 28.0
## The feet are this far above the bottom of every frame.
const FOOT_ROOM: float = 4.0
## Allies crowd round the hero and the target, and matter less than either.
const ALLY: float = 0.62
## The cosine of the angle from its last blow beyond which the hero is walking away from it.
const RETREAT: float = -0.33

var shown: StageView.Figure
## The seconds of stolen wax that it held in the frame before `shown`.
var had_stolen: int = 0
## The looks of the statuses that it is under.
var statuses: Array[StatusLook] = []
var has_stars: bool = false
## Its standing outline, from its feet.
var body: Rect2
var is_hero: bool = false
var is_dead: bool = false
## It has left sight, and is fading.
var is_leaving: bool = false
## Its health as a share, trailing a wound so that the bar can show the loss.
var trailing_health: float = 1.0
## Seconds for which it is still shown as just woken.
var alarm: float = 0.0
var animation: StringName = &"idle":
	set(value):
		animation = value
		_playing = &""
## Without one it draws from its own sheet.
var atlas: Atlas
## The look of every status, by its id. Set it before `begin`.
var status_looks: Dictionary[String, StatusLook] = {}

var _frames: SpriteFrames
## How much larger its frames are than the figure's own, on every side.
var _reach: float = 0.0
var _facing := Facing.new()
## The way that it last acted.
var _aim := Vector2.ZERO
var _attack: String = ""
## What `clip` gives, or nothing once that may have changed.
var _playing: StringName = &""
## Of `_playing`.
var _timing: ClipTiming
## Of each clip that it has played.
var _timings: Dictionary[StringName, ClipTiming] = {}
## Which frame of `_playing` is on show, or -1.
var _index: int = -1
var _was: Vector2
var _time: float = 0.0
## The animation is one that plays through before any other.
var _is_acting: bool = false
var _flash: float = 0.0
var _flash_colour: Color = Outlines.NONE
var _recoil := Vector2.ZERO
var _presence: float = 0.0
var _solidity: float = 1.0
var _is_outlined: bool = false
var _delay: float = 0.0
## The animation that a status holds it in, or nothing.
var _pose: StringName = &""
## Its first phase's drawing, while that flies apart.
var _shards: Shards


func _draw() -> void:
	super()
	if _shards != null:
		_shards.draw(self)


func begin(figure: StageView.Figure, hero: bool) -> void:
	is_hero = hero
	_frames = Art.frames(figure.id)
	texture = _frames.get_frame_texture(&"idle", 0)
	material = Outlines.for_figures()
	offset = _corner()
	_measure(figure)
	_time = randf()
	_presence = 1.0 if hero else 0.0
	shown = figure
	_was = figure.at
	position = figure.at
	trailing_health = health_share()
	_facing.is_left = figure.facing.x < 0.0
	take(figure, false)
	_note_statuses()
	_dress()


func take(figure: StageView.Figure, ticked: bool) -> void:
	if ticked:
		_was = shown.at
	if is_leaving or _was.distance_to(figure.at) > LEAP:
		_was = figure.at
	var began_windup: bool = figure.doing == StageView.Doing.WINDUP and shown.doing != StageView.Doing.WINDUP
	var is_in_phase: bool = figure.is_enraged == shown.is_enraged and figure.veteran == shown.veteran
	if not is_in_phase:
		_playing = &""
		_shards = Shards.new(self, body.get_center())
		_measure(figure)
	var looks_alike: bool = figure.doing == shown.doing and figure.statuses == shown.statuses and is_in_phase
	had_stolen = shown.stolen
	shown = figure
	is_leaving = false
	if is_dead:
		return
	if not (is_hero and _keeps_aim()):
		_turn(figure.facing)
	if began_windup and not is_hero:
		_is_acting = false
	if not looks_alike:
		_note_statuses()
		_dress()


## Shows it with a weapon in hand, from this very frame of whatever it is doing.
func arm(frames: ArmedFrames) -> void:
	if frames == _frames:
		return
	_frames = frames
	_timings.clear()
	_reach = ArmedFrames.REACH
	_playing = &""
	_show_frame()
	offset = _corner()


func wind_up(attack: String) -> void:
	_attack = attack
	_playing = &""


## The frames that show `animation` now. Where they have no `_up` or `_down` twin, the side view serves.
func clip() -> StringName:
	if _playing.is_empty():
		var chosen: String = Poses.clip_of(_frames, animation, _attack, shown.is_enraged)
		var is_side_on: bool = _facing.view == Facing.SIDE or not _frames.has_animation(chosen + _facing.view)
		_playing = chosen if is_side_on else chosen + _facing.view
		if not _timings.has(_playing):
			_timings[_playing] = ClipTiming.new(_frames, _playing)
		_timing = _timings[_playing]
		_index = -1
		flip_h = is_side_on and _facing.is_left
	return _playing


## Plays an animation through once. One that `has_leapt` is at its new place at once, however near the old.
func act(action: StringName, direction: Vector2 = Vector2.ZERO, has_leapt: bool = false) -> void:
	if has_leapt:
		_was = shown.at
		position = shown.at
	if is_dead or not _frames.has_animation(action) or (_is_acting and animation == &"ability"):
		return
	animation = action
	_time = 0.0
	_is_acting = true
	_recoil = direction * 3.0
	if action != &"hurt":
		_aim = shown.facing if direction == Vector2.ZERO else direction
		_turn(_aim)


## A wind-up is a warning, so a wound never hides it.
func flinch(direction: Vector2) -> void:
	if not _is_acting and shown.doing != StageView.Doing.WINDUP and not shown.is_boss:
		act(&"hurt")
	_recoil = direction * (1.0 if shown.is_boss else 3.0)


func flash(colour: Color) -> void:
	_flash = FLASH_SECONDS
	_flash_colour = colour
	_dress()


## Rims a foe that has no rim of its own, so that it can be counted.
func outline(is_outlined: bool) -> void:
	_is_outlined = is_outlined
	_dress()


func flash_colour() -> Color:
	return _flash_colour if _flash > 0.0 else Outlines.NONE


## A figure killed by its own attack ends with that attack. `delay` holds the first frame.
func die(by_own_attack: bool, delay: float = 0.0) -> void:
	is_dead = true
	is_leaving = false
	animation = &"strike" if by_own_attack else &"death"
	_time = 0.0
	_delay = delay
	_was = shown.at
	_dress()


func seconds_of(action: StringName) -> float:
	if action != animation:
		return ClipTiming.new(_frames, action).seconds
	clip()
	return _timing.seconds


func health_share() -> float:
	return clampf(float(shown.health) / shown.full_health, 0.0, 1.0)


func has_fallen() -> bool:
	return is_dead and _time > seconds_of(animation)


func is_gone() -> bool:
	return _presence <= 0.0 and (is_dead or is_leaving)


func is_friend() -> bool:
	return shown.side == StageView.Faction.HERO


func chest() -> Vector2:
	return position + Vector2(0.0, body.get_center().y)


func somewhere() -> Vector2:
	return position + body.position + body.size * Vector2(randf(), randf())


func crown() -> Vector2:
	return position + Vector2(0.0, body.position.y)


## `grain` is the size of a screen pixel. While `held`, the living keep their pose.
func advance(delta: float, blend: float, grain: float, held: bool) -> void:
	position = _was.lerp(shown.at, blend).snappedf(grain)
	_recoil = _recoil.move_toward(Vector2.ZERO, delta * 22.0)
	offset = _corner() + _recoil.round()
	alarm -= delta
	trailing_health = maxf(health_share(), trailing_health - delta * 0.8)
	if _flash > 0.0:
		_flash -= delta
		if _flash <= 0.0:
			_dress()
	if _shards != null:
		_shards = _shards if _shards.advance(delta) else null
		queue_redraw()
	var fading: bool = is_leaving
	if is_dead:
		_delay -= delta
		offset.x += roundf(sin(_delay * 55.0) * 1.5) if _delay > 0.0 else 0.0
		_time += delta if _delay <= 0.0 else 0.0
		var lies: float = 0.0 if animation == &"strike" else CORPSE_SECONDS
		fading = not is_hero and _time > seconds_of(animation) + lies
	else:
		_live(delta, held)
	var pace: float = FADE_SECONDS if fading and animation == &"death" else APPEAR_SECONDS
	_presence = move_toward(_presence, 0.0 if fading else 1.0, delta / pace)
	ink.a = _presence * _solidity
	_show_frame()


func _show_frame() -> void:
	var playing: StringName = clip()
	var index: int = int(_time * _timing.speed) if _timing.is_even else _timing.frames_by(_time)
	index = index % _timing.count if _timing.loops else mini(index, _timing.count - 1)
	if index != _index:
		_index = index
		var frame: Texture2D = _frames.get_frame_texture(playing, index)
		texture = frame if atlas == null else atlas.of(frame)


func _live(delta: float, held: bool) -> void:
	if _is_acting:
		# An entrance goes on while the world waits, and the hero never freezes in a finished swing.
		_time += delta if not held or is_hero or animation == &"enter" else 0.0
		_is_acting = _time < seconds_of(animation)
		if _is_acting:
			return
	var wanted: StringName = &"idle"
	if shown.doing == StageView.Doing.WINDUP and not (is_hero and shown.stride != Vector2.ZERO):
		wanted = &"windup"
	elif not _pose.is_empty():
		wanted = _pose
	elif shown.is_shoved and not is_hero and animation == &"hurt":
		wanted = &"hurt"
	elif (shown.stride != Vector2.ZERO or shown.is_shoved) and not (is_hero and held):
		wanted = &"move"
	if wanted != animation:
		animation = wanted
		_time = 0.0
	if not held or (is_hero and wanted == &"idle"):
		_time += delta * (0.3 if shown.doing == StageView.Doing.ASLEEP else 1.0)


## Between blows the rules turn the hero the way of the thumb, which would spin them at every swing.
func _keeps_aim() -> bool:
	if _is_acting and animation != &"hurt":
		return true
	return (
		shown.doing == StageView.Doing.RECOVERING
		and _aim != Vector2.ZERO
		and shown.facing.dot(_aim) > RETREAT
	)


func _turn(direction: Vector2) -> void:
	if _facing.turn(direction):
		_playing = &""


func _measure(figure: StageView.Figure) -> void:
	body = Rect2(Art.body_rect(figure.id, figure.is_enraged))
	body.position += _corner()


func _corner() -> Vector2:
	var size: Vector2 = texture.get_size()
	return Vector2(-floorf(size.x / 2.0), FOOT_ROOM + _reach - size.y)


func _note_statuses() -> void:
	statuses.clear()
	has_stars = false
	_pose = &""
	for status: String in shown.statuses:
		var look: StatusLook = status_looks.get(status)
		if look == null:
			continue
		statuses.append(look)
		has_stars = has_stars or look.has_stars
		if not look.pose.is_empty():
			_pose = look.pose


# ColourApplier calls this once a role has changed.
func _recolour() -> void:
	if shown != null:
		_dress()


func _dress() -> void:
	var hero_rim: Color = Colours.of.hero
	var opacity: float = 1.0
	var is_smoke: bool = false
	for look: StatusLook in statuses:
		opacity = minf(opacity, look.opacity)
		is_smoke = is_smoke or (look.is_smoke and not is_hero and not is_dead)
		if look.hero_rim.a > 0.0:
			hero_rim = look.hero_rim
	var rim: Color = Outlines.NONE
	if not is_dead:
		if is_hero:
			rim = hero_rim
		elif is_friend():
			rim = Color(Colours.of.friend, 0.6)
		elif shown.is_enraged:
			rim = Outlines.rage_of(shown)
		elif shown.elite != "":
			rim = Colours.of.elite
		elif shown.veteran != "":
			rim = Colours.of.veteran
		elif _is_outlined:
			rim = Colours.of.danger_source
	_solidity = ALLY if is_friend() and not is_hero else opacity
	var is_asleep: bool = not is_dead and shown.doing == StageView.Doing.ASLEEP
	ink = Color(Outlines.code(rim, flash_colour(), is_asleep, is_smoke), _presence * _solidity)
