class_name Clipboard
extends RefCounted
## The system's clipboard. A test puts its own in its place.

static var read := Callable(DisplayServer, &"clipboard_get")
static var write := Callable(DisplayServer, &"clipboard_set")
