class_name Phones
extends RefCounted
## The screens that the game is measured and pictured on.

## Each size, and the screen pixels that a cutout takes at the top and a gesture bar at the bottom.
const CUTOUTS: Dictionary[Vector2i, Vector2i] = {
	Vector2i(720, 1600): Vector2i(72, 48),
	Vector2i(1080, 2400): Vector2i(132, 64),
	Vector2i(750, 1334): Vector2i(60, 42),
	Vector2i(1536, 2048): Vector2i(48, 40),
}
## Tablets, foldables and windows, in the same form.
const OTHER_SCREENS: Dictionary[Vector2i, Vector2i] = {
	Vector2i(1668, 2420): Vector2i(48, 40),  # An 11-inch iPad
	Vector2i(2064, 2752): Vector2i(48, 40),  # A 13-inch iPad
	Vector2i(2360, 1640): Vector2i(48, 40),  # An iPad on its side
	Vector2i(640, 2048): Vector2i(48, 40),  # A third of one, in split view
	Vector2i(1920, 1200): Vector2i(0, 36),  # An Android tablet on its side, the shortest view
	Vector2i(904, 2316): Vector2i(90, 48),  # A foldable, shut
	Vector2i(1812, 2176): Vector2i(90, 48),  # And open
	Vector2i(1024, 768): Vector2i(0, 0),  # A small window, at an uneven scale
}
const SMALLEST := ScreenFit.SMALLEST_VIEW * 2


static func name_of(size: Vector2i) -> String:
	return "%dx%d" % [size.x, size.y]


## A size that is not listed has no cutout.
static func safe_rect(size: Vector2i) -> Rect2i:
	var cut: Vector2i = CUTOUTS.get(size, OTHER_SCREENS.get(size, Vector2i.ZERO))
	return Rect2i(0, cut.x, size.x, size.y - cut.x - cut.y)


## Makes the window that phone's screen. The layout follows within a few frames.
static func hold(window: Window, size: Vector2i) -> void:
	SafeArea.pretend_insets = SafeArea.insets_for(size, safe_rect(size))
	window.size = size
	window.propagate_call(&"follow_insets")
