extends TestCase

const Audit := preload("res://tests/content/art_audit.gd")

var game := Game.sample()


func test_every_id_and_look_has_its_art():
	var audit := Audit.new(game)
	assert_gt(audit.wanted.size(), 250)
	assert_eq(audit.missing(), [])


func test_no_art_is_unused():
	assert_eq(Audit.new(game).unused(), [])


func test_a_missing_picture_or_animation_is_found():
	var audit := Audit.new(game)
	audit.present.erase("res://icons/gear/watch_sword.png")
	audit.wanted[Art.frames_path("cellar_rat")].append("juggle")
	assert_has(audit.missing(), "res://icons/gear/watch_sword.png is missing")
	assert_has(audit.missing(), "res://figures/cellar_rat/cellar_rat.tres has no juggle")


func test_art_whose_id_is_gone_is_found():
	var audit := Audit.new(game)
	audit.wanted.erase(Art.frames_path("gutter_eel"))
	audit.present["res://icons/charm/stray.png"] = true
	var unused := audit.unused()
	for path in [
		"figures/gutter_eel/gutter_eel.tres", "figures/gutter_eel/gutter_eel.png", "icons/charm/stray.png"
	]:
		assert_has(unused, "res://" + path)


func test_a_look_that_is_missing_unused_or_of_the_wrong_class_is_found():
	var audit := Audit.new(game)
	for path in [OmenLook.path_of(game.ids("omen")[0]), StatusLook.path_of(game.ids("status")[0])]:
		audit.present.erase(path)
		assert_has(audit.missing(), path + " is missing")
	for path in [OmenLook.path_of("stray"), StatusLook.path_of("stray"), "res://effects/shots/stray.tres"]:
		audit.present[path] = true
		assert_has(audit.unused(), path)
	var plain := SpriteFrames.new()
	plain.take_over_path("res://effects/shots/stray.tres")
	audit.wanted[plain.resource_path] = []
	assert_has(audit.missing(), "res://effects/shots/stray.tres is no EffectArt")
