class_name StatusLook
extends Resource
## How a status shows on a figure. It lies beside the status's icon.

## The motes that rise from the figure. Transparent for none.
@export var motes: Color = Color.TRANSPARENT
## It stacks, so a foe's count of stacks is written beside its icon.
@export var is_counted: bool = false
## Stars circle its head.
@export var has_stars: bool = false
## Takes the place of the hero's own rim, unless it is transparent. The rims of others tell their rank.
@export var hero_rim: Color = Color.TRANSPARENT
## Of several statuses, the lowest counts.
@export_range(0.0, 1.0) var opacity: float = 1.0
## Any figure but the hero is drawn as wavering smoke.
@export var is_smoke: bool = false
## The animation that it shows in place of `idle` and `move`, if any. Every figure must have it.
@export var pose: StringName = &""


static func path_of(status: String) -> String:
	return "res://icons/status/%s.tres" % status
