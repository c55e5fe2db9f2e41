class_name OpeningSheet
extends Sheet
## What sets a new run apart, the schools that it has drawn, and the bosses that it must get past.
## A tap anywhere puts it away.

var _landed := Vector2.INF


func _ready() -> void:
	(%Done as Button).pressed.connect(dismiss)
	_scroll.gui_input.connect(_on_touch)
	_frame.gui_input.connect(_on_touch)
	if Nodes.runs_alone(self):
		show_build(BuildSamples.build())


## `world_omen` may be "". Of a rung's stack it tells only the newest, and pause has the rest.
func show_terms(terms: RecordView.Terms, world_omen: String) -> void:
	Nodes.clear(%Terms)
	if not world_omen.is_empty():
		EntryRow.add_to(%Terms).show_entry("omen", world_omen)
	if not terms.calling.is_empty():
		EntryRow.add_to(%Terms).show_entry("calling", terms.calling)
	if not terms.twist.is_empty():
		EntryRow.add_to(%Terms).show_entry("vow", terms.twist)
	if not terms.rung_vows.is_empty():
		var vow := terms.rung_vows[0]
		var parts := {"rung": terms.rung, "name": Words.name_of("vow", vow)}
		var heading := tr("Rung {rung} adds: {name}").format(parts)
		EntryRow.add_to(%Terms).show_text(Art.icon("vow", vow), heading, Words.rule_of("vow", vow))
	(%Terms as Control).visible = %Terms.get_child_count() > 0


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
