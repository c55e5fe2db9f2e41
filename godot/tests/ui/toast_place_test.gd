extends TestCase
## A toast over the screens and sheets that get one.

const ENTRIES := [
	"title", "class_choice", "settings", "death", "haven", "gate_1", "smith_1", "hud_full", "hud_arrival"
]
## These have room for the longest notice on any phone.
const ROOMY := ["title", "haven", "hud_full"]


func test_a_toast_covers_no_title_logo_or_control():
	timeout_seconds = 240.0
	var window_size := get_window().size
	var catalogue := ScreenCatalogue.new(data_dir)
	add_child(catalogue)
	for entry in ENTRIES:
		await catalogue.put_up(entry)
		for size in [Phones.SMALLEST, Vector2i(1080, 2400)]:
			Phones.hold(get_window(), size)
			for detail in ["", Words.say(SaveWords.PASSING.values()[0])]:
				var toast: Toast = add_scene("res://screens/widgets/toast.tscn")
				toast.post("Bought: Padded Coat", null, detail)
				await frames(20)
				if toast.get_node("Column").modulate.a > 0.0:
					assert_eq(_covered(catalogue.front(), toast), [], "%s at %s" % [entry, size])
				else:
					assert_false(detail.is_empty() or entry in ROOMY, "no room on %s at %s" % [entry, size])
				toast.free()
	get_window().size = window_size


func test_a_notice_with_no_room_waits_for_some():
	var button := Button.new()
	button.set_anchors_preset(Control.PRESET_FULL_RECT)
	add_child(button)
	var toast: Toast = add_scene("res://screens/widgets/toast.tscn")
	toast.post("A notice")
	await seconds(toast.seconds * 2)
	assert_eq(toast.get_node("Column").modulate.a, 0.0)
	button.hide()
	await seconds(0.5)
	assert_eq([toast.get_node("Column").modulate.a, toast.get_node("%Plate").modulate.a], [1.0, 1.0])


func _covered(front: Node, toast: Toast) -> Array:
	var plate: Rect2 = toast.get_node("%Plate").get_global_rect()
	var kept := ControlPicker.controls_of(front)
	for named in ["Logo", "Title", "Headline", "Vitals", "Boss"]:
		kept += front.find_children(named, "Control", true, false)
	kept = kept.filter(
		func(each): return each.is_visible_in_tree() and ControlPicker.reach_of(each).intersects(plate)
	)
	return kept.map(func(control): return control.name)
