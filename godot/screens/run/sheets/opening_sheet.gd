class_name OpeningSheet
extends Sheet
## The schools that a new run has drawn, and the bosses that it must get past. A tap anywhere puts it away.

var _landed := Vector2.INF


func _ready() -> void:
	(%Done as Button).pressed.connect(dismiss)
	_scroll.gui_input.connect(_on_touch)
	_frame.gui_input.connect(_on_touch)
	if Nodes.runs_alone(self):
		show_build(BuildSamples.build())


## Fills the sheet and opens it.
func show_build(build: BuildView.Build) -> void:
	Nodes.clear(%Schools)
	Nodes.clear(%Bosses)
	for school in build.schools:
		var row := EntryRow.add_to(%Schools)
		row.show_entry("school", school.id)
		row.colour_heading(SchoolLook.colour_of(school.id))
	for boss in build.bosses:
		BossRow.add_to(%Bosses, boss).lay_flat()
	open()


# A drag only scrolls.
func _on_touch(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click == null or click.button_index != MOUSE_BUTTON_LEFT:
		return
	if click.pressed:
		_landed = click.global_position
	elif not click.canceled and click.global_position.distance_to(_landed) <= TouchScroll.TAP_SLOP:
		dismiss()
