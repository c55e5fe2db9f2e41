class_name Chapel
extends Control
## The Haven as a picture: its people, its fires and the hero, with a station over each thing to visit.

signal visited(place: String)

## The frame of the smith's animation on which the hammer lands.
const HAMMER_FALLS := 4
const SLIDE_SECONDS := 0.8
const RAISING_SECONDS := 1.6
const ADMIRING_SECONDS := 2.2
## A work is brought at least this far down the view to be shown.
const SHOWN_AT := 0.35

## By place, and for a resident by id.
var _stations: Dictionary[String, Station] = {}
## The work that is being shown for the first time, or "".
var _raising := ""
## Where that is, in the picture.
var _site := Rect2()
## From 0 to 1, as the picture slides down to show a site that is above the screen.
var _slide := 0.0:
	set(value):
		_slide = value
		_follow_slide()
## The same in pixels.
var _slid := 0.0

@onready var speech: Speech = %Speech
@onready var _hero: AnimatedSprite2D = %Hero


func _ready() -> void:
	# The bubble is placed before the plates make way for it.
	speech.process_priority = process_priority - 1
	speech.began.connect(_make_way)
	for station: Station in find_children("*", "Station", true, false):
		_stations[station.place] = station
		station.pressed.connect(visited.emit.bind(station.place))


func _process(_delta: float) -> void:
	_follow_slide()
	_make_way()


func show_camp(class_id: String, marks: Dictionary[String, Station.Mark]) -> void:
	_hero.sprite_frames = ArmedFrames.for_menus(Art.frames(class_id) as HeroArt)
	_hero.offset.y = 4.0 - Art.frames(class_id).get_frame_texture(&"idle", 0).get_height() / 2.0
	_hero.play(&"idle")
	for place in _stations:
		var mark: Station.Mark = marks.get(place, Station.Mark.NONE)
		_stations[place].show_mark(mark)


func show_household(household: HavenView.Household) -> void:
	var home: Array[String] = []
	var built: Array[String] = []
	for person in household.people:
		home.append(person.id)
		if person.id in _stations:
			_stations[person.id].show_news(person.has_news)
		for work in person.works:
			if work.is_built:
				built.append(work.id)
	for resident: Control in %Residents.get_children():
		resident.visible = String(resident.name) in home
	for work: CanvasItem in %Works.get_children():
		work.visible = String(work.name) in built
	for ruin: CanvasItem in %Ruins.get_children():
		ruin.visible = String(ruin.name) not in built or ruin.name == _raising
	(%Dawn as CanvasItem).visible = household.is_dawn
	(%Night as CanvasItem).visible = not household.is_dawn


func show_vow_stone(is_awake: bool) -> void:
	(%WakingStone as Sprite2D).visible = is_awake


## Null for someone who has no place in the picture.
func station_of(place: String) -> Station:
	return _stations.get(place)


## Adds to `ceremony` the steps that show a work which has just been built.
func raise_work(id: String, ceremony: Tween) -> void:
	var work: CanvasItem = %Works.get_node_or_null(id)
	if work == null:
		ceremony.tween_interval(ADMIRING_SECONDS)
		return
	var ruin: CanvasItem = %Ruins.get_node_or_null(id)
	_site = _site_of(work)
	var sliding := SLIDE_SECONDS if _whole_slide() > 0.0 else Sheet.RISE_SECONDS
	var dust: CPUParticles2D = %WorkDust
	dust.position = _site.get_center()
	dust.emission_rect_extents = _site.size / 2.0
	_raising = id
	_show_stations(false)
	work.modulate.a = 0.0
	ceremony.set_trans(Tween.TRANS_SINE)
	ceremony.tween_property(self, ^"_slide", 1.0, sliding)
	ceremony.tween_callback(dust.restart)
	ceremony.tween_property(work, ^"modulate:a", 1.0, RAISING_SECONDS)
	if ruin != null:
		ruin.show()
		ceremony.parallel().tween_property(ruin, ^"modulate:a", 0.0, RAISING_SECONDS)
		ceremony.tween_callback(ruin.hide)
	ceremony.tween_callback(func() -> void: _raising = "")
	ceremony.tween_property(self, ^"_slide", 0.0, sliding).set_delay(ADMIRING_SECONDS)
	ceremony.tween_callback(_show_stations.bind(true))


func _make_way() -> void:
	for place in _stations:
		_stations[place].make_way_for(speech.covered())


func _show_stations(are_shown: bool) -> void:
	for place in _stations:
		_stations[place].visible = are_shown


func _whole_slide() -> float:
	var top := global_position.y - _slid
	return clampf(get_viewport_rect().size.y * SHOWN_AT - top - _site.get_center().y, 0.0, maxf(-top, 0.0))


func _follow_slide() -> void:
	var slid := floorf(_slide * _whole_slide())
	if slid != _slid:
		position.y += slid - _slid
		_slid = slid


# The part of the picture that a work paints.
func _site_of(work: Node) -> Rect2:
	var site := Rect2()
	var pictures := work.find_children("*", "Sprite2D")
	if work is Sprite2D:
		pictures.append(work)
	for picture: Sprite2D in pictures:
		var painted := picture.global_transform * Rect2(picture.texture.get_image().get_used_rect())
		painted.position -= global_position
		site = site.merge(painted) if site.has_area() else painted
	return site


func _on_smith_frame_changed() -> void:
	if (%Smith as AnimatedSprite2D).frame == HAMMER_FALLS:
		(%AnvilSparks as CPUParticles2D).restart()
