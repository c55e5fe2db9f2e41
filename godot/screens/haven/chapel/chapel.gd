class_name Chapel
extends Control
## The Haven as a picture: its people, its fires and the hero, with a station over each thing to visit.

signal visited(place: String)

const SPEAKERS: Array[String] = ["smith", "peddler", "teacher", "bones"]
const SPEECH_SECONDS := 4.0
## The frame of the smith's animation on which the hammer lands.
const HAMMER_FALLS := 4

var _speech: Tween

@onready var _hero: AnimatedSprite2D = %Hero


func _ready() -> void:
	for station: Station in %Stations.get_children():
		station.pressed.connect(visited.emit.bind(station.place))


func _process(_delta: float) -> void:
	var is_speaking := _speech != null and _speech.is_running()
	for station: Station in %Stations.get_children():
		station.make_way_for((%Bubble as Control).get_global_rect() if is_speaking else Rect2())


func show_camp(class_id: String, marks: Dictionary[String, Station.Mark]) -> void:
	_hero.sprite_frames = ArmedFrames.for_menus(Art.frames(class_id) as HeroArt)
	_hero.offset.y = 4.0 - Art.frames(class_id).get_frame_texture(&"idle", 0).get_height() / 2.0
	_hero.play(&"idle")
	for station: Station in %Stations.get_children():
		station.show_mark(marks.get(station.place, Station.Mark.NONE))


func show_vow_stone(is_awake: bool) -> void:
	(%WakingStone as Sprite2D).visible = is_awake


func station_of(place: String) -> Station:
	return %Stations.get_node(place.capitalize())


## One of the people, in turn, speaks to the hero who has just come in.
func greet(runs: int) -> void:
	var place := SPEAKERS[runs % SPEAKERS.size()]
	var station := station_of(place)
	var speech: Control = %Speech
	(%Words as Label).text = Greetings.line(place, runs)
	speech.position = (station.position + Vector2(station.size.x / 2.0, station.head_height)).floor()
	# The bubble leans to the middle, where even the narrowest screen has room for it.
	(%Bubble as Control).position.x = -24.0 if speech.position.x < size.x / 2.0 else -108.0
	speech.modulate.a = 0.0
	if _speech != null:
		_speech.kill()
	_speech = create_tween()
	_speech.tween_property(speech, ^"modulate:a", 1.0, 0.2).set_delay(0.6)
	_speech.tween_property(speech, ^"modulate:a", 0.0, 0.3).set_delay(SPEECH_SECONDS)


func _on_smith_frame_changed() -> void:
	if (%Smith as AnimatedSprite2D).frame == HAMMER_FALLS:
		(%AnvilSparks as CPUParticles2D).restart()
