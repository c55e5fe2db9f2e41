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


func test_every_hero_has_a_hand_for_each_frame_and_a_stance_for_each_weapon():
	var audit := Audit.new(game)
	for id in game.ids("class"):
		assert_eq(audit.ill_held(id, Art.frames(id)), [])


func test_a_weapon_without_held_art_or_a_hero_without_a_facing_is_found():
	var audit := Audit.new(game)
	audit.present.erase("res://weapons/warden/bill_hook.tres")
	var hero := Art.frames("warden")
	hero.rename_animation("hurt_up", "aside")
	var faults := audit.missing()
	hero.rename_animation("aside", "hurt_up")
	assert_has(faults, "res://weapons/warden/bill_hook.tres is missing")
	assert_has(faults, "res://figures/warden/warden.tres has no hurt_up")


func test_a_missing_hand_or_stance_or_a_wrong_starting_weapon_is_found():
	var hero: HeroArt = Art.frames("warden").duplicate()
	hero.starting_weapon = "bill_hook"
	hero.add_frame("move_down", hero.get_frame_texture("idle", 0))
	hero.remove_animation("strike_thrust_up")
	var expected := [
		"warden should start with watch_sword",
		"warden needs a hand for each frame of move_down",
		"warden has no strike_thrust_up, for boar_spear.tres",
	]
	assert_eq(Audit.new(game).ill_held("warden", hero), expected)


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


func test_two_sources_for_one_id_are_found():
	var audit := Audit.new(game)
	audit.present["res://figures/warden/warden.aseprite"] = true
	assert_eq(audit.missing(), ["warden.tres and warden.aseprite are sources for one id. Keep only one"])


func test_no_effect_or_icon_is_unclear():
	assert_eq(Audit.new(game).unclear(), [])


func test_a_shot_that_lacks_a_side_is_found():
	for side in ["fly", "fly_hostile"]:
		var audit := Audit.new(game)
		var shot := _stray_shot(audit)
		shot.remove_animation(side)
		assert_has(audit.missing(), "%s has no %s" % [shot.resource_path, side])


func test_a_shot_whose_sides_differ_only_in_colour_is_found():
	var audit := Audit.new(game)
	var shot := _stray_shot(audit)
	var recoloured := shot.get_frame_texture("fly_hostile", 0).get_image()
	recoloured.adjust_bcs(1.0, 1.0, 0.0)
	shot.clear("fly")
	shot.add_frame("fly", ImageTexture.create_from_image(recoloured))
	assert_eq(audit.unclear(), [shot.resource_path + " has nearly one silhouette for both sides"])


func test_danger_on_the_wrong_side_is_found():
	var audit := Audit.new(game)
	var shot := _stray_shot(audit)
	shot.rename_animation("fly", "spare")
	shot.rename_animation("fly_hostile", "fly")
	shot.rename_animation("spare", "fly_hostile")
	var faults := audit.unclear()
	assert_has(faults, shot.resource_path + " has danger in fly")
	assert_has(faults, shot.resource_path + " lacks danger in fly_hostile")


func test_an_icon_of_the_wrong_size_is_found():
	for kind in ["status", "elite"]:
		var audit := Audit.new(game)
		var icon := ImageTexture.create_from_image(Image.create_empty(9, 9, false, Image.FORMAT_RGBA8))
		icon.take_over_path(Art.icon_path(kind, "stray"))
		audit.wanted = {icon.resource_path: []}
		audit.present[icon.resource_path] = true
		assert_eq(audit.unclear(), [icon.resource_path + " is not 13 pixels square"])


## A copy of a real shot, as all that the audit wants.
func _stray_shot(audit: Audit) -> EffectArt:
	var real := EffectArt.path_of("shots", game.text_of("shot", game.ids("shot")[0]).look)
	var shot: EffectArt = load(real).duplicate()
	shot.take_over_path(EffectArt.path_of("shots", "stray"))
	audit.wanted = {shot.resource_path: audit.wanted[real]}
	audit.present[shot.resource_path] = true
	return shot
