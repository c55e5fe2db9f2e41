extends TestCase
## Ambience and footsteps.

var sound: Sound
var played: Array[Array]


func before_each():
	sound = add_scene("res://app/audio/sound.tscn")
	played = record(sound.voices.played)


func test_a_bed_loops_on_the_effects_volume_and_crosses_to_the_next():
	sound.enter("haven")
	await seconds(Ambience.FADE_SECONDS + 0.1)
	var haven := _bed()
	assert_eq([haven.bus, haven.stream.loop, haven.playing], [Voices.BUS, true, true])
	assert_near(haven.volume_db, 0.0, 0.01)
	sound.enter("haven")
	assert_eq(sound.ambience.get_child_count(), 1, "the same place plays on")
	sound.ambience.play("mossroot")
	await seconds(Ambience.FADE_SECONDS / 2.0)
	assert_near(haven.volume_db, -3.0, 0.4)
	assert_near(_bed().volume_db, -3.0, 0.4)
	await seconds(Ambience.FADE_SECONDS)
	assert_eq(sound.ambience.get_child_count(), 1)
	assert_eq(_bed().stream.resource_path, Ambience.FILE % "mossroot")


func test_a_place_with_no_bed_fades_to_silence():
	sound.enter("haven")
	await seconds(0.5)
	sound.enter("title")
	assert_eq(sound.ambience.get_child_count(), 1)
	await seconds(1.0)
	assert_eq(sound.ambience.get_child_count(), 0)


func test_the_background_pauses_a_bed_and_drops_a_step():
	sound.enter("haven")
	sound.notification(NOTIFICATION_APPLICATION_PAUSED)
	assert_true(_bed().stream_paused)
	sound.ambience.play("mossroot")
	assert_true(_bed().stream_paused, "one that starts there waits too")
	sound.footsteps.step("mossroot", "")
	assert_eq(played, [])
	sound.notification(NOTIFICATION_APPLICATION_RESUMED)
	assert_false(_bed().stream_paused)
	sound.footsteps.step("mossroot", "")
	assert_eq(played.size(), 1)


func test_no_step_repeats_the_last():
	var steps := record(sound.footsteps.stepped)
	for _step in 40:
		sound.footsteps.step("a_place_with_no_rule", "")
	assert_eq(steps.size(), 40)
	for nth in range(1, steps.size()):
		assert_ne(steps[nth], steps[nth - 1])


func test_a_step_takes_no_voice_from_anything_else():
	var groups: Dictionary = Voices.GROUPS.data
	for effect in groups.murmurs.sounds + groups.debris.sounds:
		sound.voices.play(effect)
	assert_eq(sound.voices.sounding().size(), Voices.LIMIT)
	played.clear()
	sound.footsteps.step("mossroot", "")
	sound.footsteps.step("mossroot", "water")
	assert_eq(played, [])


func _bed() -> AudioStreamPlayer:
	return sound.ambience.get_child(-1)
