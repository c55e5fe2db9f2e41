class_name SharedFolder
extends RefCounted
## The folder that the Files app shows on iOS, which has no picker. Exports and imports go through it.

enum Kind { PROGRESS, REPLAY }

const STEMS: Dictionary[Kind, String] = {Kind.PROGRESS: "progress", Kind.REPLAY: "replay"}
const EXTENSIONS: Dictionary[Kind, String] = {Kind.PROGRESS: "hollowdeep", Kind.REPLAY: "hdrun"}
const EXPORTED := "Saved as {file}. Find it in the Files app, in the {app} folder."  # gettext

## "" where the system has a picker.
static var path := ""


static func is_in_use() -> bool:
	return not path.is_empty()


## Named for today, and never that of a file which is there. The spaces let it wrap on a narrow phone.
static func fresh_path(kind: Kind) -> String:
	var stem := path.path_join("%s %s" % [STEMS[kind], Time.get_date_string_from_system()])
	var fresh := "%s.%s" % [stem, EXTENSIONS[kind]]
	var copy := 1
	while FileAccess.file_exists(fresh) or DirAccess.dir_exists_absolute(fresh):
		copy += 1
		fresh = "%s %d.%s" % [stem, copy, EXTENSIONS[kind]]
	return fresh


static func list(game: Game, kind: Kind) -> FilesView.Listing:
	return game.shared_files(path, kind == Kind.REPLAY, EXTENSIONS[kind])


## Tells the player where an export went.
static func whereabouts(file: String) -> String:
	return Words.say(EXPORTED).format({"file": file.get_file(), "app": app_name()})


## The Files app names the folder after it.
static func app_name() -> String:
	return ProjectSettings.get_setting("application/config/name")
