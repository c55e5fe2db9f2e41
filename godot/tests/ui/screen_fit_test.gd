extends TestCase

const SCREENS: Dictionary[Vector2i, Vector2i] = {
	Vector2i(1080, 2400): Vector2i(270, 600),
	Vector2i(1170, 2532): Vector2i(292, 633),
	Vector2i(720, 1280): Vector2i(240, 426),
	Vector2i(750, 1334): Vector2i(250, 444),
	Vector2i(1536, 2048): Vector2i(307, 409),
	Vector2i(1920, 1080): Vector2i(960, 540),
	Vector2i(240, 400): Vector2i(240, 400),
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
