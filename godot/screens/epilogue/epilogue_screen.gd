class_name EpilogueScreen
extends Control
## The end of the story: its scenes one by one, each waiting for a tap, and then the credits.

## The credits are over, or the player has skipped to their end.
signal ended

const PICTURE := "res://epilogues/%s.png"
const OUT_SECONDS := 0.5
const PICTURE_SECONDS := 1.2
const WORDS_SECONDS := 1.0
## A skip's second press comes between these times after its first, so one press heard twice is no skip.
const SKIP_SECONDS := Vector2(0.2, 4.0)

## The place of the scene on show among them all, or their number once the credits roll.
var step := -1

var _scenes: Array[String] = []
## The name of each epilogue, by the step of its first scene.
var _names: Dictionary[int, String] = {}
var _is_first_showing := true
var _turning: Tween
var _since_leave := INF

@onready var roll: CreditsRoll = %Roll
@onready var _picture: TextureRect = %Picture
@onready var _next: Button = %Next


func _ready() -> void:
	roll.stopped.connect(_wait_for_tap)
	if get_theme_default_font_size() >= ThemeFonts.PLAIN_LARGE_SIZE:
		_set_tight()
	if Nodes.runs_alone(self):
		add_child(ScreenFit.new())
		begin([Game.sample(true).epilogue(StorySamples.EPILOGUE)], StorySamples.credits(), false)
		_turning.custom_step(OUT_SECONDS + PICTURE_SECONDS + WORDS_SECONDS)


func _process(delta: float) -> void:
	_since_leave += delta
	(%Warning as Control).modulate.a = float(_since_leave < SKIP_SECONDS.y)


func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click != null and click.button_index == MOUSE_BUTTON_LEFT and not click.pressed and not click.canceled:
		go_on()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		get_viewport().set_input_as_handled()
		go_back()


## A first showing asks twice before it is skipped.
func begin(epilogues: Array[HavenView.Epilogue], credits: HavenView.Credits, is_first_showing: bool) -> void:
	_is_first_showing = is_first_showing
	for epilogue in epilogues:
		_names[_scenes.size()] = Words.name_of("epilogue", epilogue.id)
		_scenes.append_array(epilogue.scenes)
	roll.show_credits(credits)
	_picture.texture = null
	for part: Control in [_picture, %Name, %Words]:
		part.modulate.a = 0.0
	turn_to(0)


## Nothing until the words are all there, so that a thumb which is still fighting misses none.
func go_on() -> void:
	if step == _scenes.size() and _next.visible:
		ended.emit()
	elif _next.visible:
		turn_to(step + 1)
	elif roll.visible:
		roll.is_hurried = not roll.is_hurried


func go_back() -> void:
	if not _is_first_showing or _since_leave > SKIP_SECONDS.x and _since_leave < SKIP_SECONDS.y:
		ended.emit()
	elif _since_leave >= SKIP_SECONDS.y:
		_since_leave = 0.0


func turn_to(to_step: int) -> void:
	step = to_step
	_next.hide()
	var picture: Texture2D = null
	if step < _scenes.size():
		picture = load(PICTURE % Words.look_of("scene", _scenes[step]))
	var is_new_picture := picture != _picture.texture
	if _turning != null:
		_turning.kill()
	_turning = create_tween()
	_turning.tween_property(%Words, ^"modulate:a", 0.0, OUT_SECONDS)
	_turning.parallel().tween_property(%Name, ^"modulate:a", 0.0, OUT_SECONDS)
	if is_new_picture:
		_turning.parallel().tween_property(_picture, ^"modulate:a", 0.0, OUT_SECONDS)
	if step == _scenes.size():
		_turning.tween_callback((%Scene as Control).hide)
		_turning.tween_callback(roll.start)
		return
	_turning.tween_callback(_set_scene.bind(picture))
	_turning.tween_property(_picture, ^"modulate:a", 1.0, PICTURE_SECONDS if is_new_picture else 0.0)
	_turning.parallel().tween_property(%Name, ^"modulate:a", 1.0, PICTURE_SECONDS if is_new_picture else 0.0)
	_turning.tween_property(%Words, ^"modulate:a", 1.0, WORDS_SECONDS)
	_turning.tween_callback(_wait_for_tap)


func _set_scene(picture: Texture2D) -> void:
	_picture.texture = picture
	(%Name as Label).text = _names.get(step, "")
	(%Words as Label).text = Words.lore_of("scene", _scenes[step])


# Large text needs the whole width and no leading, or a long scene pushes the buttons off a short screen.
func _set_tight() -> void:
	(%Words as Label).size_flags_horizontal = SIZE_FILL
	(%Words as Label).add_theme_constant_override(&"line_spacing", 0)


func _wait_for_tap() -> void:
	_next.show()
	_next.grab_focus(true)
