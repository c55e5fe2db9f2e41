extends TestCase
## How builds and the Candle are mixed.

var sound: Sound
var played: Array[Array]
var music_bus := AudioServer.get_bus_index(Music.BUS)


func before_each():
	sound = add_scene("res://app/audio/sound.tscn")
	played = record(sound.voices.played)


func test_a_strong_build_keeps_to_its_voices_and_under_a_warning():
	var groups: Dictionary = Voices.GROUPS.data
	for effect in groups.charms.sounds + groups.payoffs.sounds:
		sound.voices.play(effect)
	assert_eq(sound.voices.sounding().size(), int(groups.charms.voices + groups.payoffs.voices))
	sound.voices.stop()
	await seconds(1.0)
	sound.voices.play("slam")
	sound.voices.play("warn_fire")
	sound.voices.play("charm_rot")
	assert_near(_voice_of("slam").volume_db, groups.payoffs.decibels + Voices.YIELD_DB, 0.01)
	assert_near(_voice_of("charm_rot").volume_db, groups.charms.decibels + Voices.YIELD_DB, 0.01)
	assert_near(_voice_of("warn_fire").volume_db, groups.warnings.decibels, 0.01)
	await seconds(1.0)
	sound.voices.play("charm_tide")
	assert_near(_voice_of("charm_tide").volume_db, groups.charms.decibels, 0.01)


func test_a_counter_ticks_higher_as_it_fills():
	var pitch := 0.0
	for count in range(1, 7):
		sound.voices.stop()
		await seconds(0.2)
		sound.hear_event(RunEvent.Stored.new("any", count))
		assert_gt(_voice_of("stored").pitch_scale, pitch)
		pitch = _voice_of("stored").pitch_scale
	await seconds(0.2)
	sound.hear_event(RunEvent.Stored.new("any", 255))
	assert_eq(played.size(), 7)


func test_a_hit_is_heavy_or_light_beside_those_before_it():
	assert_has(["hit", "hit_deep", "hit_sharp"], await _hit(10))
	assert_eq(await _hit(3), "hit_light")
	assert_eq(await _hit(40), "hit_heavy")
	for _again in 20:
		await _hit(40)
	assert_has(["hit", "hit_deep", "hit_sharp"], await _hit(40))


func test_the_music_is_dark_from_the_candles_end_until_any_wax():
	var filter: AudioEffectLowPassFilter = AudioServer.get_bus_effect(music_bus, 0)
	sound.enter("haven")
	sound._on_happened([RunEvent.CandleOut.new()], null, null)
	await seconds(2.0)
	assert_true(AudioServer.is_bus_effect_enabled(music_bus, 0))
	assert_near(filter.cutoff_hz, Music.DARK_HZ, 1.0)
	assert_lt(_player().pitch_scale, 0.95)
	sound.music.is_muffled = true
	await seconds(1.0)
	assert_near(filter.cutoff_hz, Music.DARK_MUFFLED_HZ, 1.0)
	sound.music.is_muffled = false
	sound._on_happened([RunEvent.WaxGained.new(1)], null, null)
	await seconds(1.0)
	assert_false(AudioServer.is_bus_effect_enabled(music_bus, 0))
	assert_eq(_player().pitch_scale, 1.0)


func test_a_run_joined_in_the_dark_is_dark_until_it_is_left():
	var game := _sandbox_run()
	sound._join_run(game)
	assert_false(sound.music.is_dark)
	game.sandbox_set_wax(0)
	sound._join_run(game)
	assert_true(sound.music.is_dark)
	await seconds(2.0)
	sound.music.play_sting("defeat")
	await frames(2)
	assert_eq(_player().pitch_scale, 1.0, "a sting is in tune")
	sound.enter("haven")
	assert_false(sound.music.is_dark)


func test_a_charm_that_is_taken_is_heard_in_its_school():
	var game := _sandbox_run()
	for rank in [1, 2, 3]:
		await seconds(1.0)
		game.sandbox_take("charm", "shallow_grave", ItemView.Rarity.COMMON, 1)
		sound._on_happened([RunEvent.CharmTaken.new("shallow_grave", rank)], game, null)
	assert_eq(played, [["take_grave"], ["take_grave"], ["take_grave"], ["mastery"]])


func _sandbox_run() -> Game:
	var game := Game.new()
	assert_true(game.sandbox_open(ProjectSettings.globalize_path("res://").path_join("../content")))
	game.sandbox_start("mossroot", "warden", 1)
	return game


func _voice_of(effect: String) -> AudioStreamPlayer:
	var voices := sound.voices.get_children().filter(func(voice): return voice.sound == effect)
	voices.sort_custom(func(one, other): return one.began < other.began)
	return voices.back()


func _hit(amount: int) -> String:
	await seconds(0.2)
	var hurt := RunEvent.Hurt.new(7, Vector2.ZERO, amount, EventView.HurtKind.BLOW, "", false)
	sound._on_happened([hurt], null, null)
	return played.back()[0]


func _player() -> AudioStreamPlayer:
	return sound.music.get_child(-1)
