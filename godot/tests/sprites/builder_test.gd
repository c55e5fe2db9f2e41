extends TestCase

const Builder := preload("res://addons/sprite_import/builder.gd")
const Kinds := preload("res://addons/sprite_import/kinds.gd")
const Options := preload("res://addons/sprite_import/options.gd")
const Writer := preload("aseprite_writer.gd")
const TIMES := [100, 40, 250, 70]

var builder := Builder.new()


func test_tags_become_a_figures_clips_with_their_pixels_and_times():
	var art := _build("figures/imp/imp.aseprite", _figure_tags(), {"b_attacks": PackedStringArray(["jab"])})
	assert_eq(Array(art.get_animation_names()), ["death", "hurt", "idle", "move", "strike", "windup"])
	assert_eq(_frames_of(art, "idle"), [[0, 100], [1, 40], [2, 250], [3, 70]])
	assert_true(art.get_animation_loop("move"))
	assert_false(art.get_animation_loop("death"))
	assert_eq(Array(art.get_meta("b_attacks")), ["jab"])


func test_a_ping_pong_ends_on_its_first_frame_only_if_it_plays_once():
	var tags := [["idle", 1, 3, Writer.PING_PONG], ["spent", 1, 3, Writer.PING_PONG]]
	var art := _build("props/urn/urn.ase", tags)
	assert_eq(_frames_of(art, "idle"), [[1, 40], [2, 250], [3, 70], [2, 250]])
	assert_eq(_frames_of(art, "spent"), [[1, 40], [2, 250], [3, 70], [2, 250], [1, 40]])


func test_a_file_with_no_tags_is_an_effect_with_the_docks_options():
	var art: EffectArt = _build("effects/impacts/pop.aseprite", [], {"glow": Color.RED, "shakes": true})
	assert_eq(Array(art.get_animation_names()), ["play"])
	assert_eq([art.glow, art.shakes, art.turns], [Color.RED, true, false])


func test_a_prop_has_a_light_only_where_the_dock_gives_it_a_colour():
	var options := {}
	for option in Options.of(Kinds.PROP):
		options[option.name] = option.default_value
	options.merge({"glow/colour": Color.RED, "glow/radius": 9.0, "flat": true}, true)
	var art: PropArt = _build("props/urn/urn.aseprite", [], options)
	assert_eq([art.glow.colour, art.glow.radius, art.spent_glow, art.flat], [Color.RED, 9.0, null, true])


func test_a_hero_needs_a_weapon_of_its_own():
	var id: String = Game.sample().ids("class")[0]
	var place := "figures/%s/%s.aseprite" % [id, id]
	for weapon in ["", "spoon"]:
		assert_eq(_build(place, _figure_tags(), {"hero/starting_weapon": weapon}), null)
		assert_has(builder.fault, "Starting Weapon")
	var held: String = Art.frames(id).starting_weapon
	assert_eq(
		(_build(place, _figure_tags(), {"hero/starting_weapon": held}) as HeroArt).starting_weapon, held
	)


func test_a_file_that_the_game_could_not_find_or_play_names_the_cause():
	var causes := {
		"figures/imp/imp.aseprite": "it lacks move, windup, strike, hurt, death, which all figures need",
		"effects/shots/pew.aseprite": "it lacks fly_hostile",
		"figures/imp/other.aseprite": "the game looks only for figures/ID/ID.aseprite",
		"icons/pew.aseprite": "the game looks only for",
		"effects/zones/Hot Tar.aseprite": "such as hot_tar.aseprite",
		"effects/zones/tar.ASE": "such as tar.ase",
	}
	for place in causes:
		assert_eq(_build(place), null, place)
		assert_has(builder.fault, causes[place])


func test_two_sources_for_one_id_are_refused():
	assert_ne(_build("props/urn/urn.ase"), null)
	assert_eq(_build("props/urn/urn.aseprite"), null)
	assert_eq(builder.fault, "urn.aseprite and urn.ase are sources for one id. Keep only one")


func test_the_librarys_fault_is_passed_on():
	var path := data_dir.path_join("urn.aseprite")
	Image.create_empty(2, 2, false, Image.FORMAT_RGBA8).save_png(path)
	assert_eq(builder.build(path, Kinds.PROP, {}), null)
	assert_has(builder.fault, "it is not an Aseprite file")


func _figure_tags() -> Array:
	return ["Idle", "MOVE", "windup ", "strike", "hurt", "death"].map(
		func(clip): return [clip, 0, 3, Writer.FORWARD]
	)


func _build(place: String, tags := [], options := {}) -> SpriteFrames:
	Writer.save(data_dir.path_join(place), TIMES, tags)
	return builder.build(data_dir.path_join(place), Kinds.of("res://" + place), options)


## Each as the frame of the file whose colour it has, and its milliseconds.
func _frames_of(art: SpriteFrames, clip: String) -> Array:
	var colours := range(TIMES.size()).map(func(frame): return Writer.colour_of(frame).to_html())
	var found := []
	for index in art.get_frame_count(clip):
		var image := art.get_frame_texture(clip, index).get_image()
		assert_eq(image.get_size(), Writer.SIZE)
		var length := art.get_frame_duration(clip, index) / art.get_animation_speed(clip)
		found.append(
			[colours.find(image.get_pixelv(Writer.SIZE - Vector2i.ONE).to_html()), roundi(length * 1000)]
		)
	return found
