extends TestCase

var sound: Sound
var played: Array[Array]
var music_bus := AudioServer.get_bus_index(Music.BUS)


func before_each():
	sound = add_scene("res://app/audio/sound.tscn")
	played = record(sound.voices.played)


func after_each():
	sound.set_volumes(1.0, 1.0)


func test_a_crowd_of_sounds_keeps_to_the_limit_and_never_drowns_a_warning():
	var groups: Dictionary = Voices.GROUPS.data
	sound.voices.play("warn_fire")
	for effect in groups.fighting.sounds:
		sound.voices.play(effect)
	assert_eq(sound.voices.sounding().size(), Voices.LIMIT)
	assert_has(sound.voices.sounding(), "warn_fire")
	for effect in groups.warnings.sounds:
		sound.voices.play(effect)
	assert_has(sound.voices.sounding(), groups.warnings.sounds.back(), "it takes a voice")
	played.clear()
	sound.voices.play("coin")
	assert_eq(played, [], "a lesser sound gives way")


func test_one_sound_neither_stacks_nor_repeats_exactly():
	for _foe in 8:
		sound.voices.play("blast")
	assert_eq(played.size(), 1)
	var pitches := {}
	for _again in 6:
		await seconds(0.1)
		sound.voices.play("blast")
		pitches[sound.voices.get_child(Voices.LIMIT - 1).pitch_scale] = true
	assert_eq(played.size(), 7)
	assert_lt(sound.voices.sounding().size(), Voices.MOST_ALIKE + 1)
	assert_gt(pitches.size(), 1)


func test_the_background_is_silent():
	sound.enter("haven")
	var ways := {
		NOTIFICATION_APPLICATION_PAUSED: NOTIFICATION_APPLICATION_RESUMED,
		NOTIFICATION_APPLICATION_FOCUS_OUT: NOTIFICATION_APPLICATION_FOCUS_IN,
	}
	for away in ways:
		await seconds(1.0)
		sound.hear_event(RunEvent.Enraged.new(7))
		assert_eq(sound.voices.sounding(), ["boss_rage"])
		sound.notification(away)
		sound.hear_event(RunEvent.Sealed.new())
		assert_true(AudioServer.is_bus_mute(0))
		assert_eq(sound.voices.sounding(), [])
		assert_true(_player().stream_paused)
		sound.notification(ways[away])
		assert_false(AudioServer.is_bus_mute(0))
		assert_false(_player().stream_paused)


func test_music_crosses_from_place_to_place_and_loops():
	sound.enter("title")
	await seconds(2.0)
	var title := _player()
	sound.enter("title")
	assert_eq(sound.music.get_child_count(), 1, "the same place plays on")
	sound.enter("haven")
	await seconds(Music.FADE_SECONDS / 2.0)
	assert_near(title.volume_db, Music.LEVEL_DB - 3.0, 0.6)
	assert_near(_player().volume_db, Music.LEVEL_DB - 3.0, 0.6)
	await seconds(Music.FADE_SECONDS)
	assert_eq(sound.music.get_child_count(), 1)
	assert_true(_player().stream.loop)


func test_a_sting_plays_out_before_the_ending():
	sound.music.play_sting("victory")
	sound.enter("ending")
	assert_eq(sound.music.piece, "victory")
	_player().seek(_player().stream.get_length() - 0.05)
	await until(func(): return _in_real_time(sound.music.piece == "ending"), "the ending")
	sound.music.play_sting("defeat")
	sound.enter("haven")
	assert_eq(sound.music.piece, "haven", "a player who moves on does not wait")


func test_music_ducks_under_a_big_moment_and_comes_back():
	sound.enter("haven")
	await seconds(2.0)
	sound.hear_event(RunEvent.Died.new(7, "any", Vector2.ZERO, true))
	await seconds(0.4)
	assert_near(_player().volume_db, Music.LEVEL_DB + Music.DUCK_DB, 0.1)
	await seconds(3.0)
	assert_near(_player().volume_db, Music.LEVEL_DB, 0.1)


func test_a_sheet_and_its_buttons_are_heard_and_lower_the_music():
	add_child(ScreenFit.new())
	sound.enter("haven")
	var sheet: Sheet = add_scene("res://screens/widgets/sheet.tscn")
	await frames(2)
	assert_eq(played, [])
	sheet.open()
	await seconds(2.0)
	assert_near(_player().volume_db, Music.LEVEL_DB + Music.SHEET_DB, 0.1)
	await thumb.tap_control(sheet.get_node("Frame/Rows/Header/Close"))
	await seconds(1.0)
	assert_eq(played, [["sheet_open"], ["tap"], ["sheet_close"]])
	assert_near(_player().volume_db, Music.LEVEL_DB, 0.1)


func test_muffling_closes_and_opens_the_filter():
	sound.music.is_muffled = true
	await seconds(1.0)
	assert_true(AudioServer.is_bus_effect_enabled(music_bus, 0))
	assert_near(AudioServer.get_bus_effect(music_bus, 0).cutoff_hz, Music.MUFFLED_HZ, 1.0)
	sound.enter("haven")
	await seconds(0.3)
	assert_false(AudioServer.is_bus_effect_enabled(music_bus, 0))


func test_volumes_set_their_own_buses():
	var effects_bus := AudioServer.get_bus_index(Voices.BUS)
	sound.set_volumes(0.5, 0.0)
	assert_near(AudioServer.get_bus_volume_db(music_bus), -12.0, 0.1)
	assert_eq([AudioServer.is_bus_mute(music_bus), AudioServer.is_bus_mute(effects_bus)], [false, true])
	sound.set_volumes(-1.0, 9.0)
	assert_near(AudioServer.get_bus_volume_db(effects_bus), 0.0, 0.01)
	assert_eq([AudioServer.is_bus_mute(music_bus), AudioServer.is_bus_mute(effects_bus)], [true, false])


func test_sound_reaches_the_limiter():
	assert_true(AudioServer.get_bus_effect(0, 0) is AudioEffectHardLimiter)
	sound.voices.play("boss_roar")
	var is_loud := func(): return _in_real_time(AudioServer.get_bus_peak_volume_left_db(0, 0) > -30.0)
	await until(is_loud, "a level on the master bus")


func test_the_program_leaks_nothing_when_it_quits_mid_note():
	var output := []
	var engine := ["--headless", "--path", ProjectSettings.globalize_path("res://"), "--quit-after", "30"]
	var game := ["--", "--data-dir", data_dir, "--autoplay", "band"]
	assert_eq(OS.execute(OS.get_executable_path(), engine + game, output, true), 0)
	assert_false("leaked" in output[0] or "still in use" in output[0], output[0])


func _player() -> AudioStreamPlayer:
	return sound.music.get_child(-1)


## The mixer keeps the wall's time, which headless frames outrun.
func _in_real_time(condition: bool) -> bool:
	OS.delay_msec(10)
	return condition


func test_a_blow_is_heard_on_its_side_of_the_screen_and_under_the_effects_volume():
	var stage: Stage = add_scene("res://drawing/stage/stage.tscn")
	var width := stage.get_viewport_rect().size.x
	var pans := []
	for share in [0.1, 0.5, 0.9]:
		var at := stage.get_global_transform_with_canvas().affine_inverse() * Vector2(width * share, 0.0)
		var event := RunEvent.Hurt.new(7, at, 3, EventView.HurtKind.BLOW, "", false)
		sound.voices.stop()
		await seconds(0.5)
		sound._on_happened([event], null, stage)
		var voice: AudioStreamPlayer = sound.voices.get_children().filter(func(each): return each.playing)[0]
		var bus := AudioServer.get_bus_index(voice.bus)
		assert_has([voice.bus, AudioServer.get_bus_send(bus)], Voices.BUS)
		pans.append(0.0 if voice.bus == Voices.BUS else signf(AudioServer.get_bus_effect(bus, 0).pan))
	assert_eq(pans, [-1.0, 0.0, 1.0])


func test_a_thief_that_gets_away_is_not_heard_to_die():
	var died := RunEvent.Died.new(7, "any", Vector2.ZERO, false)
	sound._on_happened([RunEvent.Escaped.new(7, 5), died], null, null)
	assert_eq(played, [["escape"]])
	sound._on_happened([died], null, null)
	assert_eq(played.back(), ["death"])


func test_a_flood_of_blows_sounds_as_a_few_and_drowns_no_wound():
	var stage: Stage = add_scene("res://drawing/stage/stage.tscn")
	var events: Array[RunEvent] = []
	for uid in 200:
		events.append(RunEvent.Hurt.new(uid + 7, Vector2.ZERO, 3, EventView.HurtKind.BLOW, "", false))
	var wound := RunEvent.Hurt.new(Core.HERO, Vector2.ZERO, 3, EventView.HurtKind.BLOW, "", false)
	events.append(wound)
	sound._on_happened(events, null, stage)
	assert_gt(played.size(), 1)
	assert_lt(played.size(), Sound.MOST_AT_ONCE + 2)
	assert_has(sound._rule_for(wound).sounds, played.back()[0])
