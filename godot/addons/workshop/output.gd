@tool
extends RichTextLabel
## What a command prints, as plain text. A fault, or the name of a file that exists, is a link to it.

signal file_clicked(path: String, line: int)

## The project's folder, which is left off the paths that are shown.
var root := ""

var _fault := RegEx.create_from_string(r"^(?<file>.+?\.\w+)(?::(?<line>\d+))?: ")
## The marks that the command puts before each line of its last word, when it fails.
var _failure := RegEx.create_from_string(r"^(Error: +[x×]|  [|│]|  [`╰├|][-─][>▶]) ")
var _file := RegEx.create_from_string(r"[\w./-]+/[\w-]+\.\w+")


func _init() -> void:
	selection_enabled = true
	context_menu_enabled = true
	scroll_following = true
	focus_mode = Control.FOCUS_CLICK
	size_flags_vertical = Control.SIZE_EXPAND_FILL
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	meta_clicked.connect(func(place: Array) -> void: file_clicked.emit(place[0], place[1]))


## Tables need letters of one width.
func use_editor_theme(editor: Theme) -> void:
	add_theme_font_override(&"normal_font", editor.get_font(&"output_source", &"EditorFonts"))
	add_theme_font_size_override(
		&"normal_font_size", editor.get_font_size(&"output_source_size", &"EditorFonts")
	)


func add_line(printed: String) -> void:
	var line := printed.replace(root + "/", "").replace(root.replace("/", "\\") + "\\", "")
	# The command names each fault's file from the content's folder.
	line = line.trim_prefix("../")
	if _failure.search(line) != null:
		add_fault(_failure.sub(line, ""))
		return
	var fault := _fault.search(line)
	var path := _find(fault.get_string("file")) if fault != null else ""
	if path.is_empty():
		_add_with_links(line)
	else:
		_add_link(line, path, maxi(1, fault.get_string("line").to_int()))
	newline()


func add_fault(line: String) -> void:
	push_color(get_theme_color(&"error_color", &"Editor"))
	add_text(line)
	pop()
	newline()


func _add_with_links(line: String) -> void:
	var done := 0
	for found: RegExMatch in _file.search_all(line):
		var path := _find(found.get_string())
		if not path.is_empty():
			add_text(line.substr(done, found.get_start() - done))
			_add_link(found.get_string(), path, 1)
			done = found.get_end()
	add_text(line.substr(done))


func _add_link(words: String, path: String, line: int) -> void:
	push_meta([path, line], RichTextLabel.META_UNDERLINE_ON_HOVER, "Open " + path)
	push_color(get_theme_color(&"accent_color", &"Editor"))
	add_text(words)
	pop()
	pop()


## Empty if there is no such file.
func _find(file: String) -> String:
	for folder: String in [root.path_join("content"), root]:
		var path := folder.path_join(file).simplify_path()
		if FileAccess.file_exists(path):
			return path
	return ""
