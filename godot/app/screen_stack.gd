class_name ScreenStack
extends Node
## Holds the screen on show, and changes it behind a fade. One may wait behind another, to be come back to.


## A screen, and what it answers to.
class Entry:
	var screen: Node
	## A place for `Sound.enter`, or "" if the screen sees to its own music.
	var music := ""
	## What the phone's Back does.
	var go_back: Callable
	## Shows its locks afresh, after a purchase or a refund.
	var refresh := func() -> void: pass


@export var fader: Fader
@export var sound: Sound

var current := Entry.new()
## Between two screens, when neither may start another change.
var is_changing := false

## Out of the tree.
var _set_aside: Entry


func _exit_tree() -> void:
	if _set_aside != null:
		_set_aside.screen.free()


## Fades out, and calls `enter`, which must `put_up` or `come_back`. A change under way drops this one.
func change_to(enter: Callable, will_return := false) -> void:
	if is_changing:
		return
	is_changing = true
	# Not awaited: the engine leaks what a waiting function holds if the game is closed meanwhile.
	fader.cover().connect(_on_covered.bind(enter, will_return), CONNECT_ONE_SHOT)


## Unlike a second tap on a button, this is not dropped for coming during a fade.
func change_when_free(enter: Callable) -> void:
	while is_changing:
		await get_tree().process_frame
	change_to(enter)


## Changes at once, with no fade.
func swap(enter: Callable, will_return := false) -> void:
	if current.screen != null:
		Nodes.lift_fingers(get_viewport())
		remove_child(current.screen)
		if will_return:
			_set_aside = current
		else:
			current.screen.queue_free()
	enter.call()


func put_up(path: String, music: String, go_back: Callable) -> Node:
	current = Entry.new()
	current.screen = (load(path) as PackedScene).instantiate()
	current.music = music
	current.go_back = go_back
	_show()
	return current.screen


## Shows the screen that was set aside.
func come_back() -> void:
	current = _set_aside
	_set_aside = null
	_show()
	# The window may have changed while it was away.
	current.screen.propagate_call(&"follow_insets")
	var first := (current.screen as Control).find_next_valid_focus()
	if Sheet.top() != null:
		Sheet.top().take_focus()
	elif first != null:
		first.grab_focus(true)


func _show() -> void:
	add_child(current.screen)
	if not current.music.is_empty():
		sound.enter(current.music)


func _on_covered(enter: Callable, will_return: bool) -> void:
	swap(enter, will_return)
	fader.reveal().connect(func() -> void: is_changing = false, CONNECT_ONE_SHOT)
