class_name ArtReloader
extends Node
## Watches the art, and makes `load` answer with each file as it was last saved without a fault.

## Some art was saved. These are good, and any others are in `faults`.
signal reloaded(paths: PackedStringArray)

const SavedArtLoader := preload("res://sandbox/reload/saved_art_loader.gd")
const ArtFit := preload("res://addons/workshop/art_fit.gd")
const PROJECT := "res://"
const POLL_MSEC := 150
const ENDINGS: Array[String] = [
	".png", ".tres", ".sheet", ".aseprite", ".ase", ".sheet.import", ".aseprite.import", ".ase.import"
]
const SKIPPED: Array[String] = ["addons", "android", "bin", "sound", "tests", "ui/fonts"]
const NO_TASK := -1

var _folder: String
var _watcher: FileWatcher
var _loader := SavedArtLoader.new()
## Held, or the engine would forget them.
var _saved: Dictionary[String, Resource] = {}
## The earlier textures of each picture, which the Theme or a script's constant may still hold.
var _earlier: Dictionary[String, Array] = {}
var _faults: Dictionary[String, String] = {}
## Art that is shown as it was saved, though it cannot be right.
var _misfits: Dictionary[String, String] = {}
var _task := NO_TASK
var _changed := PackedStringArray()
var _polled_at := 0


## `folder` is laid out as the project is.
func _init(folder: String) -> void:
	_folder = folder
	_watcher = FileWatcher.new(folder, ENDINGS, SKIPPED)


func _enter_tree() -> void:
	ResourceLoader.add_resource_format_loader(_loader, true)


func _exit_tree() -> void:
	if _task != NO_TASK:
		WorkerThreadPool.wait_for_task_completion(_task)
		_task = NO_TASK
	ResourceLoader.remove_resource_format_loader(_loader)
	for path: String in _saved.keys():
		_forget(path)
	forget_measures()


# Looking at every file takes longer than a frame has to spare, so another thread does it.
func _process(_delta: float) -> void:
	if _task == NO_TASK:
		if Time.get_ticks_msec() - _polled_at >= POLL_MSEC:
			_task = WorkerThreadPool.add_task(func() -> void: _changed = _watcher.look(), true)
	elif WorkerThreadPool.is_task_completed(_task):
		WorkerThreadPool.wait_for_task_completion(_task)
		_task = NO_TASK
		_polled_at = Time.get_ticks_msec()
		if not _changed.is_empty():
			_reload(_changed)


## Empties what the game has worked out from its art, on the belief that art never changes.
static func forget_measures() -> void:
	Art.forget_bodies()
	ArtSource.forget_paths()
	ArmedFrames.forget_menu_frames()
	SchoolLook.forget_colours()


func faults() -> PackedStringArray:
	var lines := PackedStringArray()
	for path in _faults:
		lines.append("%s: %s." % [path.trim_prefix(PROJECT), _faults[path]])
	for path in _misfits:
		if not _misfits[path].is_empty():
			lines.append("%s: %s" % [path.trim_prefix(PROJECT), _misfits[path]])
	return lines


func _reload(files: PackedStringArray) -> void:
	# What was at fault may have been mended by a change to another file.
	var due: Array[String] = _faults.keys()
	_faults.clear()
	for file in files:
		var path := PROJECT + file.trim_suffix(".import")
		if path not in due:
			due.append(path)
	var good := PackedStringArray()
	for path in due:
		if not FileAccess.file_exists(_file_of(path)):
			good.append_array(_give_way(path))
		elif _read(path):
			good.append(path)
	var users := _users()
	for path in good:
		_read_users_of(path, users, [path])
	forget_measures()
	reloaded.emit(good)


# Deleted art stays on show, unless its id has another source. Returns those.
func _give_way(path: String) -> PackedStringArray:
	var others := PackedStringArray()
	if path.get_extension() in ArtSource.EXTENSIONS:
		for file in ArtSource.files_of(_file_of(path).get_basename()):
			others.append(path.get_basename() + "." + file.get_extension())
	if not others.is_empty():
		_forget(path)
	return others


func _read(path: String) -> bool:
	var before := ResourceLoader.get_cached_ref(path)
	var reader := ArtReader.new()
	var file := _file_of(path)
	var art := reader.read(path, file if FileAccess.file_exists(file) else path)
	if art == null:
		_faults[path] = reader.fault
		if before != null:
			_saved[path] = before
		return false
	if path == Colours.PATH:
		return _take_up_colours(art)
	_misfits[path] = ArtFit.fault_of(path, art)
	if art is Texture2D and before is Texture2D:
		_repaint(path, before as Texture2D, art as Texture2D)
	# A resource that already bears the path would not take it over.
	art.set_path_cache("")
	art.take_over_path(path)
	_saved[path] = art
	# The engine reads a `.tres` itself, and must be left to.
	if path.get_extension() != "tres":
		_loader.art[path] = art
	return true


# Every link and the Theme follow the one resource, so it takes the new values and keeps its place.
func _take_up_colours(saved: Resource) -> bool:
	if saved is not ColourRoles:
		_faults[Colours.PATH] = "it is not a ColourRoles"
		return false
	Colours.of.take_values_of(saved as ColourRoles)
	return true


func _repaint(path: String, before: Texture2D, picture: Texture2D) -> void:
	var earlier: Array = _earlier.get_or_add(path, [])
	earlier.append(weakref(before))
	for held: WeakRef in earlier:
		var texture: Texture2D = held.get_ref()
		if texture != null and texture.get_size() == picture.get_size():
			var copy := RenderingServer.texture_2d_create(picture.get_image())
			RenderingServer.texture_replace(texture.get_rid(), copy)


# For each file, the art that is made from it: a sheet from its PNG, a world's look from its tiles.
func _users() -> Dictionary[String, Array]:
	var users: Dictionary[String, Array] = {}
	var files := _watcher.files()
	if _folder != PROJECT:
		files.append_array(FileWatcher.new(PROJECT, ENDINGS, SKIPPED).files())
	for file in files:
		var path := PROJECT + file
		var sources := PackedStringArray()
		if path.get_extension() == "sheet":
			sources.append(path.get_basename() + ".png")
		elif path.get_extension() == "tres" and path not in _faults and FileAccess.file_exists(path):
			sources = ResourceLoader.get_dependencies(path)
		for source in sources:
			# A dependency may come as `uid::type::path`.
			var list: Array = users.get_or_add(source.substr(maxi(source.rfind(PROJECT), 0)), [])
			list.append(path)
	return users


func _read_users_of(path: String, users: Dictionary[String, Array], chain: Array[String]) -> void:
	for user: String in users.get(path, []):
		if user not in chain and _read(user):
			_read_users_of(user, users, chain + ([user] as Array[String]))


func _forget(path: String) -> void:
	var art := ResourceLoader.get_cached_ref(path)
	if art != null:
		art.resource_path = ""
	_saved.erase(path)
	_misfits.erase(path)
	_loader.art.erase(path)


func _file_of(path: String) -> String:
	return _folder.path_join(path.trim_prefix(PROJECT))
