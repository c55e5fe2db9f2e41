extends TestCase
## What is inside the art. `cargo test -p hollowdeep-art` plants the files that are missing.

const Audit := preload("res://addons/workshop/art_audit.gd")
const Needs := preload("res://addons/workshop/art_needs.gd")

static var needs: Array[Dictionary] = []

var game := Game.sample()


func before_each():
	Words.use(game)
	if needs.is_empty():
		needs = Needs.read()


func test_every_id_and_look_has_its_art():
	var audit := Audit.new(needs)
	assert_gt(audit.wanted.size(), 250)
	assert_eq(audit.wanted.keys().filter(func(path): return not ResourceLoader.exists(path)), [])
	assert_eq(audit.unfit(), [])


func test_the_command_asks_for_each_file_where_the_game_looks_for_it():
	var paths := []
	for text in game.all_texts():
		var kind: String = text.key.get_slice(".", 0)
		var id: String = text.key.get_slice(".", 1)
		if kind in ["class", "monster", "prop", "trap", "reward"] or DirAccess.open("res://icons/" + kind):
			paths.append(Art.icon_path(kind, id) if kind != "ability" else "res://icons/ability/%s.png" % id)
		var folder = {"attack": "impacts", "shot": "shots", "zone": "zones"}.get(kind)
		if folder != null and text.look != ImpactLayer.NO_LOOK:
			paths.append(EffectArt.path_of(folder, text.look))
		var look = {"omen": OmenLook, "school": SchoolLook, "status": StatusLook}.get(kind)
		if look != null:
			paths.append(look.path_of(id))
	for id in game.ids("class"):
		paths += [Art.frames_path(id), Art.button_path(id), Art.icon_path("ability", id)]
		paths += [Art.portrait(id).resource_path, WeaponArt.path_of(id, definition(game, "class", id).weapon)]
	for id in game.ids("world"):
		paths += [Art.banner(id).resource_path, Music.FILE % id]
	var wanted := Audit.new(needs).wanted
	assert_gt(paths.size(), 250)
	assert_eq(paths.filter(func(path): return not wanted.has(path)), [])


func test_no_art_is_unused():
	assert_eq(Audit.new(needs).unused(), [])


func test_no_art_is_unused_in_the_kit_which_has_no_export_presets():
	var audit := Audit.new(needs)
	audit.present["res://launcher/stray.png"] = true
	assert_eq(audit.unused(), ["res://launcher/stray.png"])
	audit.sources.erase(Audit.PRESETS)
	assert_eq(audit.unused(), [])


func test_a_missing_animation_is_found():
	var audit := Audit.new(needs)
	audit.wanted[Art.frames_path("cellar_rat")].append("juggle")
	assert_has(audit.unfit(), "res://figures/cellar_rat/cellar_rat.tres: it has no clip `juggle`")


func test_every_hero_has_a_hand_for_each_frame_and_a_stance_for_each_weapon():
	var audit := Audit.new(needs)
	for id in game.ids("class"):
		assert_eq(audit.ill_held(id, Art.frames(id)), [])


func test_a_hero_without_a_facing_is_found():
	var audit := Audit.new(needs)
	var hero := Art.frames("warden")
	hero.rename_animation("hurt_up", "aside")
	var faults := audit.unfit()
	hero.rename_animation("aside", "hurt_up")
	assert_has(faults, "res://figures/warden/warden.tres: it has no clip `hurt_up`")


func test_a_missing_hand_or_stance_or_a_wrong_starting_weapon_is_found():
	var hero: HeroArt = Art.frames("warden").duplicate()
	hero.starting_weapon = "bill_hook"
	hero.add_frame("move_down", hero.get_frame_texture("idle", 0))
	hero.remove_animation("strike_thrust_up")
	var expected := [
		"res://figures/warden/warden.tres: its Starting Weapon should be watch_sword",
		"res://figures/warden/warden.tres: it needs a hand for each frame of `move_down`",
		"res://figures/warden/warden.tres: it has no clip `strike_thrust_up`, for boar_spear.tres",
	]
	assert_eq(Audit.new(needs).ill_held("warden", hero), expected)


func test_art_whose_id_is_gone_is_found():
	var audit := Audit.new(needs)
	audit.wanted.erase(Art.frames_path("gutter_eel"))
	audit.present["res://icons/charm/stray.png"] = true
	var unused := audit.unused()
	for path in [
		"figures/gutter_eel/gutter_eel.tres", "figures/gutter_eel/gutter_eel.png", "icons/charm/stray.png"
	]:
		assert_has(unused, "res://" + path)


func test_a_look_that_is_unused_or_of_the_wrong_class_is_found():
	var audit := Audit.new(needs)
	for path in [OmenLook.path_of("stray"), StatusLook.path_of("stray"), "res://effects/shots/stray.tres"]:
		audit.present[path] = true
		assert_has(audit.unused(), path)
	var plain := SpriteFrames.new()
	plain.take_over_path("res://effects/shots/stray.tres")
	audit.wanted[plain.resource_path] = []
	assert_has(audit.unfit(), "res://effects/shots/stray.tres: it is no EffectArt")


func test_a_figure_without_the_pose_of_a_status_is_found():
	var look: StatusLook = load(StatusLook.path_of(game.ids("status")[0]))
	var own := look.pose
	look.pose = &"juggle"
	var faults := Audit.new(needs).unfit()
	look.pose = own
	assert_eq(faults.size(), game.ids("monster").size() + game.ids("class").size())


func test_no_effect_or_icon_is_unclear():
	assert_eq(Audit.new(needs).unclear(), [])


func test_a_shot_that_lacks_a_side_is_found():
	for side in ["fly", "fly_hostile"]:
		var audit := Audit.new(needs)
		var shot := _stray_shot(audit)
		shot.remove_animation(side)
		assert_has(audit.unfit(), "%s: it has no clip `%s`" % [shot.resource_path, side])


func test_a_shot_whose_sides_differ_only_in_colour_is_found():
	var audit := Audit.new(needs)
	var shot := _stray_shot(audit)
	var recoloured := shot.get_frame_texture("fly_hostile", 0).get_image()
	recoloured.adjust_bcs(1.0, 1.0, 0.0)
	shot.clear("fly")
	shot.add_frame("fly", ImageTexture.create_from_image(recoloured))
	assert_eq(audit.unclear(), [shot.resource_path + ": it has nearly one silhouette for both sides"])


func test_danger_on_the_wrong_side_is_found():
	var audit := Audit.new(needs)
	var shot := _stray_shot(audit)
	shot.rename_animation("fly", "spare")
	shot.rename_animation("fly_hostile", "fly")
	shot.rename_animation("spare", "fly_hostile")
	var faults := audit.unclear()
	var danger := " the colour danger (#%s in colours.tres)" % Colours.of.danger.to_html(false)
	assert_has(faults, shot.resource_path + ": `fly` has" + danger)
	assert_has(faults, shot.resource_path + ": `fly_hostile` lacks" + danger)


func test_an_icon_of_the_wrong_size_is_found():
	for kind in ["status", "elite"]:
		var audit := Audit.new(needs)
		var icon := ImageTexture.create_from_image(Image.create_empty(9, 9, false, Image.FORMAT_RGBA8))
		icon.take_over_path(Art.icon_path(kind, "stray"))
		audit.wanted = {icon.resource_path: []}
		audit.present[icon.resource_path] = true
		assert_has(audit.unclear()[0], "pixels, and must be 13x13")


func test_a_picture_that_was_exported_too_large_is_found():
	var icon := ImageTexture.create_from_image(Image.create_empty(64, 64, false, Image.FORMAT_RGBA8))
	assert_eq(
		Audit.ArtFit.fault_of("res://icons/charm/big.png", icon), "it is 64x64 pixels, and must be 20x20"
	)
	var sheet := "res://figures/mire_slug/mire_slug.sheet"
	var picture: Image = load(sheet.get_basename() + ".png").get_image().duplicate()
	picture.resize(2 * picture.get_width(), 2 * picture.get_height(), Image.INTERPOLATE_NEAREST)
	var frames: SpriteFrames = load(sheet).duplicate()
	assert_eq(Audit.ArtFit.fault_of(sheet, frames), "")
	var doubled := ImageTexture.create_from_image(picture)
	for clip in frames.get_animation_names():
		for index in frames.get_frame_count(clip):
			var frame: AtlasTexture = frames.get_frame_texture(clip, index).duplicate()
			frame.atlas = doubled
			frames.set_frame(clip, index, frame)
	assert_has(Audit.ArtFit.fault_of(sheet, frames), "is blank. Was the picture exported at 100%")


## A copy of a real shot, as all that the audit wants.
func _stray_shot(audit: Audit) -> EffectArt:
	var real := EffectArt.path_of("shots", game.text_of("shot", game.ids("shot")[0]).look)
	var shot: EffectArt = load(real).duplicate()
	shot.take_over_path(EffectArt.path_of("shots", "stray"))
	audit.wanted = {shot.resource_path: audit.wanted[real]}
	audit.present[shot.resource_path] = true
	return shot
