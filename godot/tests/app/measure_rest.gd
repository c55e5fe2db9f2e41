extends SceneTree
## Measures a resting run as it is really drawn: its frames, and how soon and how far a touch moves it.
## It needs a display. With `-- cap`, `Engine.max_fps` does the resting instead, for comparison.

const TOUCHES := 20
const STICK := Vector2(100, 300)

var _is_capped := "cap" in OS.get_cmdline_user_args()
var _sent := 0
var _heard := 0


func _initialize() -> void:
	var folder := DirAccess.create_temp("hollowdeep-rest")
	var main: Node = load("res://app/main.tscn").instantiate()
	main.arguments = PackedStringArray(["--data-dir", folder.get_current_dir(), "--seed", "1"])
	root.add_child(main)
	root.window_input.connect(_on_input)
	var lifecycle := main.get_node("%Lifecycle")
	await create_timer(12.0).timeout
	print("At rest: %.1f frames a second" % await _rate(5.0))
	var waits := []
	var jumps := []
	for nth in TOUCHES:
		lifecycle._since_stir = 0.0 if _is_capped else 60.0
		Engine.max_fps = 10 if _is_capped else Engine.max_fps
		await create_timer(0.5).timeout
		var tick: int = main.game.status().tick
		_heard = 0
		# From another thread, as Android's come, and at every point of a frame.
		var task := WorkerThreadPool.add_task(_touch_after.bind(100 + nth * 100 / TOUCHES))
		while _heard == 0:
			await process_frame
		await RenderingServer.frame_pre_draw
		waits.append((Time.get_ticks_usec() - _sent) / 1000)
		jumps.append(main.game.status().tick - tick)
		WorkerThreadPool.wait_for_task_completion(task)
		if nth == 0:
			print("After a touch: %.1f frames a second" % await _rate(1.0))
		Input.parse_input_event(InputEventScreenTouch.new())
		await create_timer(0.2).timeout
	waits.sort()
	print("From a touch to its frame: median %d ms, worst %d ms" % [waits[TOUCHES / 2], waits[-1]])
	print("Ticks played in that frame: %s" % [jumps])
	main.free()
	quit()


func _rate(seconds: float) -> float:
	await process_frame
	var before := [Time.get_ticks_usec(), Engine.get_frames_drawn()]
	await create_timer(seconds).timeout
	await process_frame
	return (Engine.get_frames_drawn() - before[1]) * 1e6 / (Time.get_ticks_usec() - before[0])


func _touch_after(msec: int) -> void:
	OS.delay_msec(msec)
	var touch := InputEventScreenTouch.new()
	touch.position = STICK
	touch.pressed = true
	var drag := InputEventScreenDrag.new()
	drag.position = STICK + Vector2(40, 0)
	_sent = Time.get_ticks_usec()
	Input.parse_input_event(touch)
	Input.parse_input_event(drag)


func _on_input(event: InputEvent) -> void:
	if event is InputEventScreenDrag:
		_heard = Time.get_ticks_usec()
		Engine.max_fps = ProjectSettings.get_setting("application/run/max_fps")
