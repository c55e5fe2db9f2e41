extends TestCase

const SCREENS: Dictionary[Vector2i, Vector2i] = {
	Vector2i(1080, 2400): Vector2i(270, 600),
	Vector2i(1170, 2532): Vector2i(292, 633),
	Vector2i(720, 1280): Vector2i(240, 426),
	Vector2i(750, 1334): Vector2i(250, 444),
	Vector2i(1536, 2048): Vector2i(307, 409),
	Vector2i(2064, 2752): Vector2i(344, 458),
	Vector2i(1668, 2420): Vector2i(333, 484),
	Vector2i(1440, 2560): Vector2i(240, 426),
	Vector2i(904, 2316): Vector2i(301, 772),
	Vector2i(240, 400): Vector2i(240, 400),
}
const COLUMNS: Dictionary[Vector2i, Vector2i] = {
	Vector2i(1024, 768): Vector2i(320, 400),
	Vector2i(1920, 1080): Vector2i(320, 540),
	Vector2i(2360, 1640): Vector2i(320, 546),
	Vector2i(1812, 2176): Vector2i(320, 544),
	Vector2i(640, 2048): Vector2i(320, 640),
}


func test_every_resize_fills_the_window_at_a_whole_scale():
	var window := Window.new()
	window.add_child(ScreenFit.new())
	add_child(window)
	for screen in SCREENS:
		window.size = screen
		await frames(2)
		var view := window.get_visible_rect().size
		var scale := window.get_final_transform().get_scale()
		assert_eq(Vector2i(view), SCREENS[screen])
		assert_near(scale, Vector2.ONE * roundf(scale.x), 0.0001, str(screen))
		assert_gt(view.x * scale.x * view.y * scale.y, 0.99 * screen.x * screen.y, str(screen))


func test_a_window_below_the_smallest_view_is_not_scaled_to_nothing():
	assert_eq(ScreenFit.factor_for(Vector2i(100, 100)), 1)


func test_any_other_shape_holds_a_column_and_the_surround_covers_the_rest():
	var fit := ScreenFit.new()
	add_child(fit)
	for screen in COLUMNS:
		get_window().size = screen
		await frames(2)
		var to_screen := get_window().get_final_transform()
		var column := to_screen * get_window().get_visible_rect()
		assert_eq(Vector2i(get_window().get_visible_rect().size), COLUMNS[screen])
		assert_near(column.get_center(), screen / 2.0, 1.0, str(screen))
		assert_gt(maxf(column.size.x / screen.x, column.size.y / screen.y), 0.99, str(screen))
		var covered := 0.0
		for part: Rect2 in fit.get_child(0).covered():
			assert_true(not (to_screen * part).intersects(column.grow(-0.01)), "over the game at %s" % screen)
			covered += (to_screen * part).get_area()
		assert_gt(covered + column.get_area(), 0.9999 * screen.x * screen.y, str(screen))
	get_window().size = Vector2i(1080, 2400)
	await frames(2)
	assert_eq(fit.get_child_count(), 0, "a phone has no surround")


func test_no_window_sees_more_or_less_than_a_phone_can_or_gets_a_small_game():
	var faults := []
	for width in range(240, 3900, 37):
		for height in range(400, 3900, 41):
			var screen := Vector2i(width, height)
			var view := ScreenFit.view_for(screen)
			var largest := minf(width / 240.0, height / 400.0)
			var factor := ScreenFit.factor_for(screen)
			if view != view.clamp(Vector2i(240, 400), Vector2i(360, 800)):
				faults.append("%s sees %s" % [screen, view])
			if factor <= largest * 2.0 / 3.0 or factor > largest:
				faults.append("%s is scaled by %s" % [screen, factor])
	assert_eq(faults, [])


func test_tablets_and_open_foldables_turn_and_phones_do_not():
	for points in [Vector2(430, 932), Vector2(932, 430), Vector2(344, 882)]:
		assert_eq(ScreenFit.orientation_for(points), DisplayServer.SCREEN_PORTRAIT, str(points))
	for points in [Vector2(744, 1133), Vector2(1280, 800), Vector2(690, 829)]:
		assert_eq(ScreenFit.orientation_for(points), DisplayServer.SCREEN_SENSOR, str(points))
