extends RefCounted
## Ends the process when a test never gives the main thread back, which no timeout on that thread can see.

const POLL_MSEC := 50

var _thread := Thread.new()
var _mutex := Mutex.new()
var _title := ""
var _deadline := INF
var _stopping := false


func start() -> void:
	_thread.start(_watch)


## The main thread promises to call again within `seconds`.
func expect(title: String, seconds: float) -> void:
	_mutex.lock()
	_title = title
	_deadline = Time.get_ticks_msec() + seconds * 1000.0
	_mutex.unlock()


func stop() -> void:
	_mutex.lock()
	_stopping = true
	_mutex.unlock()
	_thread.wait_to_finish()


func _watch() -> void:
	var stopping := false
	while not stopping:
		OS.delay_msec(POLL_MSEC)
		_mutex.lock()
		stopping = _stopping
		if Time.get_ticks_msec() > _deadline:
			printerr("FAIL  %s\n        hung without yielding" % _title)
			OS.kill(OS.get_process_id())
		_mutex.unlock()
