class_name ScreenFit
extends Node
## Keeps its window at the largest whole scale that shows the smallest view, and fills it.
## The engine's own integer scaling leaves bars, so the logical size follows the window instead.
## A window of no phone's shape holds the game as a column, and a Surround fills the rest.

const SMALLEST_VIEW := Vector2i(240, 400)
## What a common phone sees at the far zoom. No screen shows more of a floor for its shape alone.
const LARGEST_VIEW := Vector2i(360, 800)
## The view's width or height in a window that is larger than that.
const COLUMN := Vector2i(320, 640)
## From here to 2 the scale is not whole, since a scale of 1 would leave the game as little as half the size.
const LEAST_UNEVEN := 1.5
## A screen squatter than a phone, with a view this short at this scale or more, may take one step less.
const SQUAT := 0.6
const SHORT_VIEW := 450.0
const LEAST_TO_SPARE := 4.0
## The shorter side of the smallest tablet, in the system's points.
const TABLET_POINTS := 600.0
const ANDROID_POINTS_AN_INCH := 160.0

var _fitted := Vector2i.ZERO
var _surround: Surround


func _init() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS


func _enter_tree() -> void:
	var window := get_window()
	window.content_scale_mode = Window.CONTENT_SCALE_MODE_CANVAS_ITEMS
	window.content_scale_aspect = Window.CONTENT_SCALE_ASPECT_KEEP
	window.min_size = SMALLEST_VIEW
	_fit()


# Polled: with a kept aspect, `size_changed` stays silent while the scaled view still fits the window.
func _process(_delta: float) -> void:
	_fit()


## Screen pixels to one logical pixel.
static func factor_for(window_size: Vector2i) -> float:
	var exact := minf(window_size.x / float(SMALLEST_VIEW.x), window_size.y / float(SMALLEST_VIEW.y))
	if exact >= LEAST_UNEVEN and exact < 2.0:
		return exact
	var whole := maxf(floorf(exact), 1.0)
	return whole - 1.0 if _can_spare_a_step(window_size, whole) else whole


## The logical size of the game in a window.
static func view_for(window_size: Vector2i) -> Vector2i:
	var room := _room_in(window_size)
	return Vector2i(
		COLUMN.x if room.x > LARGEST_VIEW.x else room.x, COLUMN.y if room.y > LARGEST_VIEW.y else room.y
	)


## The screen pixels from each side of a window to the game.
static func margin_for(window_size: Vector2i) -> Vector2:
	return (Vector2(window_size) - view_for(window_size) * factor_for(window_size)).maxf(0.0) / 2.0


## A phone stays upright. A tablet or an open foldable turns, or it would lie on its side in a stand.
static func orientation_for(screen_points: Vector2) -> DisplayServer.ScreenOrientation:
	var is_tablet := minf(screen_points.x, screen_points.y) >= TABLET_POINTS
	return DisplayServer.SCREEN_SENSOR if is_tablet else DisplayServer.SCREEN_PORTRAIT


# A tablet's pixels are large enough at one step less, and a taller view keeps a boss clear of the HUD.
# It is not worth a surround that there would not otherwise be.
static func _can_spare_a_step(window_size: Vector2i, whole: float) -> bool:
	if whole < LEAST_TO_SPARE or window_size.y / whole >= SHORT_VIEW or window_size.aspect() < SQUAT:
		return false
	return floorf(window_size.x / whole) > LARGEST_VIEW.x or window_size.x / (whole - 1.0) <= LARGEST_VIEW.x


# The hundredth keeps 768 / 1.92 from falling just short of 400.
static func _room_in(window_size: Vector2i) -> Vector2i:
	return Vector2i(window_size / factor_for(window_size) + Vector2(0.01, 0.01))


func _fit() -> void:
	var window := get_window()
	var view := view_for(window.size)
	var factor := factor_for(window.size)
	var stretch := Window.CONTENT_SCALE_STRETCH_INTEGER
	if factor != floorf(factor):
		stretch = Window.CONTENT_SCALE_STRETCH_FRACTIONAL
	if window.content_scale_stretch != stretch:
		window.content_scale_stretch = stretch
	if window.content_scale_size != view:
		window.content_scale_size = view
	if window.size == _fitted:
		return
	_fitted = window.size
	_set_surround(view != _room_in(window.size))
	if OS.has_feature("mobile"):
		DisplayServer.screen_set_orientation(orientation_for(_screen_points()))
	# The view may be as it was, and yet have moved clear of a cutout.
	window.propagate_call.call_deferred(&"follow_insets")


func _set_surround(is_needed: bool) -> void:
	if is_needed and _surround == null:
		_surround = Surround.new()
		add_child(_surround)
	elif not is_needed and _surround != null:
		_surround.free()
		_surround = null


# Android's own scale is capped by the size of the screen, and Apple's dots are real ones.
func _screen_points() -> Vector2:
	if OS.has_feature("android"):
		return DisplayServer.screen_get_size() * ANDROID_POINTS_AN_INCH / DisplayServer.screen_get_dpi()
	return DisplayServer.screen_get_size() / DisplayServer.screen_get_scale()
