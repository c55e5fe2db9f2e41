@tool
extends VBoxContainer
## The Rooms screen, which joins the drawings to their controls. It runs outside the editor too, for tests.

## The sandbox should start with these flags.
signal try_asked(flags: PackedStringArray)

const Brush := preload("brush.gd")
const Drawings := preload("drawings.gd")
const Kinds := preload("kinds.gd")
const Layout := preload("layout.gd")
const Pictures := preload("pictures.gd")
const Sketch := preload("sketch.gd")
const Stroke := preload("stroke.gd")
const CHECK_SECONDS := 0.25
const WATCH_SECONDS := 1.0
const NO_LIBRARY := (
	"The room painter needs the game's library, which is not loaded.\n"
	+ "Open the project from the workshop kit, or with `cargo xtask edit`."
)
const HINT := "Paint with the left button, and erase with the right. Drag a square at a side to resize."

var content_folder := ProjectSettings.globalize_path("res://").path_join("../content").simplify_path()
var has_library := Drawings.has_library()
## Both are null until the screen is first shown, so that it costs the editor's start nothing.
var drawings: Drawings
var ui: Layout
var sketch: Sketch

var _pictures: Pictures
var _check_timer: Timer
var _is_closing := false


func _ready() -> void:
	size_flags_vertical = Control.SIZE_EXPAND_FILL
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	if has_library:
		visibility_changed.connect(_on_shown)
		_on_shown()
		return
	var notice := Label.new()
	notice.text = NO_LIBRARY
	notice.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	alignment = BoxContainer.ALIGNMENT_CENTER
	add_child(notice)


## The question at closing takes all input, so a press that comes here means that it was cancelled.
func _input(event: InputEvent) -> void:
	if event.is_pressed():
		_is_closing = false


## These keys are taken even when they have nothing to do, or they would act on a scene that is out of sight.
func _shortcut_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if sketch == null or not is_visible_in_tree() or key == null or not key.pressed:
		return
	if not key.is_command_or_control_pressed() or key.alt_pressed:
		return
	if key.keycode == KEY_S and not key.shift_pressed:
		save()
	elif key.keycode in [KEY_Z, KEY_Y]:
		_go(1 if key.shift_pressed or key.keycode == KEY_Y else -1)
	else:
		return
	accept_event()


func open(wanted: Sketch) -> void:
	if sketch != null:
		sketch.changed.disconnect(_on_changed)
	sketch = wanted
	for control: Control in [ui.toolbar, ui.details, ui.palette]:
		control.visible = sketch != null
	ui.duplicate_button.disabled = sketch == null
	if sketch == null:
		ui.canvas.show_sketch(null, null)
		ui.conflict.hide()
		ui.faults.clear()
		ui.say(ui.heading, drawings.fault if drawings.fault else "There is no drawing yet. Press New.")
		return
	sketch.changed.connect(_on_changed)
	_pictures = Pictures.new(sketch.act if sketch.act else sketch.world)
	ui.list.point_at(sketch)
	ui.palette.fill(drawings.things, sketch.kind(), sketch.world, _pictures)
	ui.details.offer_rooms(drawings.things, sketch.world)
	_on_changed()
	_check()


## Whether the open drawing is now on disk.
func save() -> bool:
	var saved := sketch
	var reply := drawings.save(saved)
	if reply.has("fault"):
		ui.refusal_dialog.dialog_text = "%s was not saved:\n%s." % [saved.key(), reply["fault"]]
		ui.refusal_dialog.popup_centered()
		return false
	var files := " and ".join(reply["answer"])
	var warning := (
		"" if drawings.check(saved).is_empty() else " The game cannot start until the faults are mended."
	)
	ui.say(ui.status, ("Saved %s." % files if files else "It was saved already.") + warning)
	return true


## What to ask before the editor closes, or "" if nothing would be lost.
func warn_of_closing() -> String:
	if drawings == null or drawings.unsaved().is_empty():
		return ""
	_is_closing = true
	var keys := drawings.unsaved().map(func(each: Sketch) -> String: return each.key())
	return "Save these drawings before closing?\n%s" % "\n".join(keys)


## The editor saves everything before it runs the game, which a half-made drawing would stop. So one with
## faults of its own waits, unless the editor is closing.
func save_with_editor() -> void:
	if drawings == null:
		return
	drawings.refresh()
	for each: Sketch in drawings.unsaved():
		var is_faulty := drawings.check(each).any(func(finding: Dictionary) -> bool: return finding["is_own"])
		var cause: String = (
			"it has faults" if is_faulty and not _is_closing else drawings.save(each).get("fault", "")
		)
		if not cause.is_empty() and _is_closing:
			drawings.rescue(each)
		elif not cause.is_empty():
			print("Rooms: %s is not saved: %s." % [each.key(), cause])


func _on_shown() -> void:
	if not is_visible_in_tree():
		return
	if ui == null:
		_build()
		drawings.refresh()
	else:
		drawings.refresh()
		# Art may have been saved meanwhile.
		open(sketch)


func _build() -> void:
	drawings = Drawings.new(content_folder)
	drawings.reread.connect(_show_drawings)
	ui = Layout.new()
	add_child(ui)
	_check_timer = _add_timer(CHECK_SECONDS, _check)
	_check_timer.one_shot = true
	_add_timer(WATCH_SECONDS, _watch_disk).start()
	ui.list.chosen.connect(_on_listed)
	ui.new_button.pressed.connect(_ask_for_new.bind(false))
	ui.duplicate_button.pressed.connect(_ask_for_new.bind(true))
	ui.new_dialog.made.connect(_on_made)
	ui.palette.chosen.connect(_on_brush_chosen)
	ui.canvas.picked.connect(ui.palette.pick)
	ui.canvas.hovered.connect(_describe)
	ui.canvas.refused.connect(ui.say.bind(ui.status, "The legend is full: every letter and digit is in use."))
	ui.faults.marked.connect(func(cells: Array[Vector2i]) -> void: ui.canvas.overlay.faulty = cells)
	ui.toolbar.tool_chosen.connect(func(tool: Stroke.Tool) -> void: ui.canvas.tool = tool)
	ui.toolbar.undo.pressed.connect(_go.bind(-1))
	ui.toolbar.redo.pressed.connect(_go.bind(1))
	ui.toolbar.zoom_out.pressed.connect(ui.canvas.zoom_by.bind(-1))
	ui.toolbar.zoom_in.pressed.connect(ui.canvas.zoom_by.bind(1))
	ui.toolbar.fit.pressed.connect(ui.canvas.fit)
	ui.toolbar.revert.pressed.connect(_ask_to_revert)
	ui.toolbar.save.pressed.connect(save)
	ui.toolbar.try.pressed.connect(_try)
	ui.keep_mine.pressed.connect(_keep_mine)
	ui.take_theirs.pressed.connect(_ask_to_revert)
	ui.discard_dialog.confirmed.connect(_revert)


func _add_timer(seconds: float, action: Callable) -> Timer:
	var timer := Timer.new()
	timer.wait_time = seconds
	timer.timeout.connect(action)
	add_child(timer)
	return timer


func _watch_disk() -> void:
	if is_visible_in_tree() and not ui.canvas.is_mid_stroke():
		drawings.refresh()


func _show_drawings() -> void:
	ui.list.fill(drawings)
	var is_there := sketch != null and drawings.sketches.has(sketch.key())
	open(sketch if is_there else drawings.sketches.get(ui.list.first_key()))


func _on_listed(key: String) -> void:
	if drawings.sketches.has(key) and drawings.sketches[key] != sketch:
		open(drawings.sketches[key])


func _on_changed() -> void:
	ui.canvas.show_sketch(sketch, _pictures)
	ui.details.show_sketch(sketch)
	ui.list.label(sketch)
	ui.say(ui.status, HINT)
	ui.conflict.visible = sketch.is_in_conflict
	ui.toolbar.undo.disabled = not sketch.can_go(-1)
	ui.toolbar.redo.disabled = not sketch.can_go(1)
	ui.toolbar.revert.disabled = not sketch.is_unsaved()
	var entry: Dictionary = drawings.entries.get(sketch.key(), {})
	var notes: Array[String] = [sketch.key() + (" (unsaved)" if sketch.is_unsaved() else "")]
	if not entry.get("is_listed", sketch.kind() != Kinds.ARENA):
		notes.append(
			"in no world's %s, so not met in play" % ("floors" if sketch.kind() == Kinds.ARENA else "list")
		)
	notes.append(entry.get("file", "new"))
	ui.say(ui.heading, "  ·  ".join(notes))
	if _check_timer.is_stopped():
		_check_timer.start()


func _check() -> void:
	_check_timer.stop()
	if sketch != null:
		ui.faults.show_findings(drawings.check(sketch))


func _go(steps: int) -> void:
	if not ui.canvas.is_mid_stroke():
		sketch.go(steps)


func _on_brush_chosen(brush: Brush) -> void:
	ui.canvas.brush = brush
	if ui.canvas.tool in [Stroke.Tool.ERASE, Stroke.Tool.PICK]:
		ui.toolbar.choose(Stroke.Tool.PENCIL)


func _describe(cell: Vector2i) -> void:
	if sketch == null or not sketch.bounds().has_point(cell):
		return
	var brush := sketch.brush_at(cell)
	var grounds := Brush.GROUNDS.merged(Brush.ARENA_GROUNDS)
	var words: Array[String] = [grounds.get(brush.id, drawings.name_of(brush.kind, brush.id))]
	if brush.kind == Brush.MONSTER:
		words.append("wave %d" % brush.wave)
	if brush.is_elite:
		words.append("elite")
	if not brush.gives.is_empty():
		words.append("gives %s" % brush.gives)
	if not sketch.room_at(cell).is_empty():
		words.append("in %s" % sketch.room_at(cell))
	ui.say(ui.status, "Row %d, column %d: %s" % [cell.y + 1, cell.x + 1, ", ".join(words)])


func _ask_for_new(is_copy: bool) -> void:
	ui.new_dialog.ask(drawings, sketch.world if sketch != null else "", sketch if is_copy else null)


func _on_made(made: Sketch) -> void:
	ui.list.fill(drawings)
	open(made)
	ui.list.scroll_to_item(ui.list.get_selected())


## Going back to the disk's version can be undone, so only a drawing that is not there needs a question.
func _ask_to_revert() -> void:
	if drawings.entries.has(sketch.key()):
		_revert()
	else:
		ui.discard_dialog.dialog_text = "%s is not on disk, so it will be lost." % sketch.key()
		ui.discard_dialog.popup_centered()


func _revert() -> void:
	drawings.revert(sketch)
	_show_drawings()


func _keep_mine() -> void:
	drawings.overrule_disk(sketch)
	save()


func _try() -> void:
	drawings.refresh()
	if not drawings.check(sketch).is_empty():
		_check()
		ui.say(ui.status, "The game cannot start until the faults below are mended.")
	elif save():
		var flags := PackedStringArray(
			["--sandbox", "--" + sketch.kind().replace("_", "-"), sketch.drawing["id"]]
		)
		try_asked.emit(flags + PackedStringArray(["--world", sketch.world] if sketch.world else []))
