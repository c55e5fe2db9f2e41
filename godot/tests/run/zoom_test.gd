extends RunCase

var _window_size: Vector2i


func before_each():
	_window_size = get_window().size
	await super()


func after_each():
	super()
	get_window().size = _window_size


func test_the_stage_alone_changes_by_one_screen_pixel_and_never_goes_under_one():
	await show_game(new_game())
	var scales := {
		Vector2i(1080, 2400): [3, 4, 5], Vector2i(750, 1334): [2, 3, 4], Vector2i(270, 600): [1, 1, 2]
	}
	for size in scales:
		get_window().size = size
		for zoom in Settings.Zoom.values():
			Settings.current().zoom = zoom
			await seconds(1.5)
			var view := get_viewport().get_visible_rect().size
			var to_glass := (
				get_viewport().get_final_transform() * screen.stage.get_global_transform_with_canvas()
			)
			assert_near(to_glass.get_scale().x, float(scales[size][zoom + 1]), 0.001)
			assert_near(to_glass.origin, to_glass.origin.round(), 0.01, "on whole pixels")
			var height := maxf(view.y * StageCamera.HERO_HEIGHT, StageCamera.HERO_CLEARANCE)
			assert_near(screen.stage.hero_screen_position(), Vector2(view.x / 2.0, height), 1.0)
			assert_eq(pad.bag.get_global_transform_with_canvas().get_scale(), Vector2.ONE)
			var edge: Transform2D = screen.stage.get_node("Camera/Edge").get_global_transform_with_canvas()
			assert_near(edge * view, view, 0.01, "the edge's far corner")


func test_taps_and_prompts_find_a_figure_at_every_zoom():
	get_window().size = Vector2i(540, 1200)
	var fight := game_where(func(g): return _has_awake_target(g) and g.status().offer.is_empty())
	for zoom in Settings.Zoom.values():
		Lessons.forget_all()
		for lesson in RunTutorial.LESSONS.keys().filter(func(each): return each != "strike"):
			Lessons.note_taught(lesson)
		Settings.current().zoom = zoom
		await show_game(fight)
		await seconds(1.0)
		assert_true(pad.tip.target().has_point(screen.stage.screen_position_of(_target_of(game).at)))
		assert_near(pad.tip.target().size, RunTutorial.FIGURE.size * (2 + zoom) / 2.0, 0.01)
		await show_game(new_game())
		await thumb.tap(screen.stage.screen_position_of(hero_at() + Vector2(0, -18)))
		assert_true(screen.hud.explanation.visible)


func test_the_setting_steps_from_its_row_and_is_kept():
	Settings.open(data_dir)
	var sheet: SettingsSheet = add_scene("res://screens/settings/settings_sheet.tscn")
	var row: StepRow = sheet.row_of("zoom")
	assert_eq(row.get_node("%Value").text, "Normal")
	row.more.pressed.emit()
	assert_true(row.more.disabled)
	Settings.open(data_dir)
	assert_eq(Settings.current().zoom, Settings.Zoom.NEAR)


func _target_of(tried: Game) -> StageView.Figure:
	var frame := tried.frame()
	return frame.figures.filter(func(figure): return figure.uid == frame.target)[0]


func _has_awake_target(tried: Game) -> bool:
	return tried.frame().has_target and _target_of(tried).doing != StageView.Doing.ASLEEP
