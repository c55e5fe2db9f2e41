class_name Sound
extends Node
## All that is heard. The main scene holds one, and tells it where the player is.

const IN_A_RUN: Array[String] = ["mid_boss", "boss", "victory", "defeat", Music.AFTER_STING]
const LONGEST_WAIT_MSEC := 500
## How often one rule may sound for one tick. More would only take voices from other sounds.
const MOST_AT_ONCE := 2
## The semitones that a counter's tick is raised by at each count: a minor pentatonic scale.
const COUNT_SEMITONES: Array[int] = [0, 3, 5, 7, 10, 12, 15, 17]
## How far each hit draws the usual one towards itself.
const HIT_PULL := 0.06

var focus := AudioFocus.new()

var _cues := Cues.new()
var _hero_class := ""
## Damage grows many times over in a run, so a hit is big or small only beside those before it.
var _usual_hit := 0.0
## A thief that got away in this tick. The core tells of it as a death, which must not be heard as one.
var _escaped := -1
var _is_paused := false
var _is_unfocused := false
var _has_music := false

@onready var music: Music = $Music
@onready var ambience: Ambience = $Ambience
@onready var voices: Voices = $Voices
@onready var footsteps: Footsteps = $Footsteps


func _ready() -> void:
	voices.ducked.connect(music.duck)
	footsteps.stepped.connect(_on_stepped)
	($ControlListener as ControlListener).noticed.connect(hear)


func _process(_delta: float) -> void:
	music.is_under_sheet = Sheet.top() != null


func _exit_tree() -> void:
	music.stop()
	ambience.stop()
	voices.stop()
	focus.hold(false)
	AudioServer.set_bus_mute(0, false)
	_wait_for_mixer()


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_APPLICATION_PAUSED, NOTIFICATION_APPLICATION_RESUMED:
			_is_paused = what == NOTIFICATION_APPLICATION_PAUSED
			_follow_focus()
		NOTIFICATION_APPLICATION_FOCUS_OUT, NOTIFICATION_APPLICATION_FOCUS_IN:
			_is_unfocused = what == NOTIFICATION_APPLICATION_FOCUS_OUT
			# If a call's end gives iOS the focus first, the engine never says that it has resumed.
			_is_paused = _is_paused and _is_unfocused
			_follow_focus()


## Each from 0, silent, to 1.
func set_volumes(music_volume: float, effects_volume: float) -> void:
	var volumes: Dictionary[StringName, float] = {Music.BUS: music_volume, Voices.BUS: effects_volume}
	for bus: StringName in volumes:
		var index := AudioServer.get_bus_index(bus)
		# Squared, so that a slider's middle sounds about half as loud.
		AudioServer.set_bus_volume_linear(index, clampf(volumes[bus], 0.001, 1.0) ** 2)
		AudioServer.set_bus_mute(index, volumes[bus] <= 0.0)
	_has_music = music_volume > 0.0
	focus.hold(_has_music and not _is_paused)


## Plays the music and any ambience of a screen: `title`, `haven`, `haven_dawn`, `ending` or `epilogue`.
func enter(place: String) -> void:
	music.is_muffled = false
	music.is_dark = false
	music.play(place)
	ambience.play(place)


func follow_haven(haven: Haven) -> void:
	haven.dealt.connect(_on_dealt)
	haven.spoke.connect(hear.bind("speak"))


## Call it before the run begins.
func follow_run(run: RunScreen, game: Game) -> void:
	run.happened.connect(_on_happened.bind(game, run.stage))
	run.refused.connect(hear.bind("refused"))
	run.waiting_changed.connect(func(is_waiting: bool) -> void: music.is_muffled = is_waiting)
	footsteps.follow(run.stage, game)
	_join_run(game)


## Call it before the replay begins.
func follow_replay(replay: ReplayScreen, spectator: Game) -> void:
	replay.happened.connect(_on_happened.bind(spectator, replay.stage))
	replay.jumped.connect(_join_run.bind(spectator))
	footsteps.follow(replay.stage, spectator)


## Plays what events.json gives for a cue.
func hear(cue: String, facts: Dictionary[String, Variant] = {}) -> void:
	_play(_cues.rule_for(cue, facts))


func hear_event(event: RunEvent) -> void:
	_play(_rule_for(event), event)


func _rule_for(event: RunEvent) -> Cues.Rule:
	if event.type == RunEvent.Type.DIED and (event as RunEvent.Died).actor == _escaped:
		return null
	var school := ""
	if event.type == RunEvent.Type.CHARM_TAKEN:
		school = _school_of((event as RunEvent.CharmTaken).charm)
	var facts := EventFacts.of(event, _hero_class, school, _usual_hit)
	return _cues.rule_for(RunEvent.TYPE_NAMES[event.type], facts)


# A duo belongs to neither of its schools.
func _school_of(charm: String) -> String:
	var schools := Almanac.charm(charm, 1).schools
	return schools[0] if schools.size() == 1 else ""


func _is_audible(rule: Cues.Rule) -> bool:
	return rule != null and not rule.sounds.is_empty() and not _is_paused and not _is_unfocused


func _play(rule: Cues.Rule, event: RunEvent = null, stage: Stage = null) -> void:
	if not _is_audible(rule):
		return
	var sound: String = rule.sounds.pick_random()
	if not voices.is_rested(sound):
		return
	var side := 0 if stage == null else Panning.side_of(event, stage)
	var raised := 0
	if event is RunEvent.Stored:
		raised = COUNT_SEMITONES[clampi((event as RunEvent.Stored).count, 1, COUNT_SEMITONES.size()) - 1]
	voices.play(sound, side, raised)
	for layer in rule.layers:
		voices.play(layer, side)


func _on_stepped(sound: String) -> void:
	if not _is_paused and not _is_unfocused:
		voices.play(sound)


func _on_dealt(deal: HavenDeal) -> void:
	hear("dealt", EventFacts.of_deal(deal))


func _join_run(game: Game) -> void:
	var status := game.status()
	_hero_class = status.class_id
	_usual_hit = 0.0
	music.is_muffled = false
	_follow_status(status)
	music.prepare(IN_A_RUN)
	music.prepare(game.ids("monster").filter(Music.has_piece))


func _follow_status(status: HudView.Status) -> void:
	music.play(Music.piece_for(status))
	music.is_dark = Music.is_dark_for(status)
	# It takes over when a boss dies.
	music.prepare([status.place])
	ambience.play(status.place)


func _on_happened(events: Array[RunEvent], game: Game, stage: Stage) -> void:
	var has_turned := false
	var times: Dictionary[Cues.Rule, int] = {}
	for event in events:
		var rule := _rule_for(event)
		if _is_audible(rule) and times.get(rule, 0) < MOST_AT_ONCE:
			times[rule] = times.get(rule, 0) + 1
			_play(rule, event, stage)
		_remember(event)
		has_turned = has_turned or _may_change_music(event)
		if event.type == RunEvent.Type.ENDED:
			var is_alive := (event as RunEvent.Ended).outcome in [RunView.Outcome.WON, RunView.Outcome.LEFT]
			music.play_sting("victory" if is_alive else "defeat")
	_escaped = -1
	if has_turned:
		_follow_status(game.status())


func _remember(event: RunEvent) -> void:
	match event.type:
		RunEvent.Type.ESCAPED:
			_escaped = (event as RunEvent.Escaped).actor
		RunEvent.Type.CANDLE_OUT:
			music.is_dark = true
		RunEvent.Type.WAX_GAINED:
			music.is_dark = false
		RunEvent.Type.HURT:
			var hurt := event as RunEvent.Hurt
			if hurt.actor != Core.HERO and hurt.kind != EventView.HurtKind.WEAR and hurt.amount > 0:
				_usual_hit = lerpf(_usual_hit, hurt.amount, HIT_PULL if _usual_hit > 0.0 else 1.0)


func _may_change_music(event: RunEvent) -> bool:
	match event.type:
		RunEvent.Type.FLOOR_ENTERED, RunEvent.Type.SEALED, RunEvent.Type.UNSEALED, RunEvent.Type.ENDED:
			return true
		RunEvent.Type.ROSE:
			return (event as RunEvent.Rose).is_boss
		RunEvent.Type.DIED:
			return (event as RunEvent.Died).is_boss
	return false


func _follow_focus() -> void:
	var is_away := _is_paused or _is_unfocused
	AudioServer.set_bus_mute(0, is_away)
	# Kept under the notification shade, so that music which the player starts there is not paused again.
	focus.hold(_has_music and not _is_paused)
	music.is_paused = is_away
	ambience.is_paused = is_away
	if is_away:
		voices.stop()


# The engine frees a stopped sound only when it next mixes, and at exit it would stop mixing first and
# leak it. The mix under way may have missed the stop, so this waits for two to begin.
func _wait_for_mixer() -> void:
	var deadline := Time.get_ticks_msec() + LONGEST_WAIT_MSEC
	var mixes := 0
	while mixes < 2 and Time.get_ticks_msec() < deadline:
		var before := AudioServer.get_time_since_last_mix()
		OS.delay_msec(1)
		if AudioServer.get_time_since_last_mix() < before:
			mixes += 1
