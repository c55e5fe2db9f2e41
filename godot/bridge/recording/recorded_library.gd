extends RefCounted
## Stands in for the library where there is none. It repeats the answers that `recorder.gd` took down, so
## a screen can be looked through, but no time passes and no deal is struck.

const ANSWERS := "res://bridge/recording/answers.cfg"
## The sections of the answers: what holds at any time, and what is different once a run has begun.
const CAMP := "camp"
const FIGHT := "fight"
const GENERATED := "res://bridge/generated"
const NOT_RECORDED := "it needs the library, since the sample data has no answer to it"
## What would change the game, or depends on where a thumb is.
const UNCHANGING: Dictionary[String, Variant] = {
	"open": true,
	"set_easier": null,
	"hire_bot": null,
	"step": [],
	"command": [],
	"refusal": CommandView.Refusal.NONE,
	"travel": null,
	"area_mask": null,
	"deal": CommandView.Refusal.NOT_NOW,
	"hear": "",
	"swear": CommandView.Refusal.NOT_NOW,
	"start_daily": CommandView.Refusal.NOT_NOW,
	"start_seeded": CommandView.Refusal.NOT_NOW,
	"own_replay": [],
	"open_replay": SaveView.ReplayFault.NONE,
	"replay_seek": null,
	"replay_step": [],
	"has_replay_jumped": false,
	"is_replay_over": false,
}

var _answers := ConfigFile.new()
var _section := CAMP


func _init() -> void:
	_answers.load(ANSWERS)


## An answer that is kept under the call's name alone stands for any arguments.
static func key_of(call_name: String, arguments: Array) -> String:
	return " ".join([call_name] + arguments.map(str))


## Changes with the fields and calls of the bridge, and not with their comments or with the content.
static func shape() -> String:
	var code := ""
	for file in DirAccess.get_files_at(GENERATED):
		if file.get_extension() == "gd" and file != "core.gd":
			code += FileAccess.get_file_as_string(GENERATED.path_join(file))
	return RegEx.create_from_string(r"#.*|\s").sub(code, "", true).md5_text()


## As the library's: a failure comes back as its cause in a StringName.
func ask(call_name: String, arguments: Array) -> Variant:
	if call_name in ["start_run", "start_trial"]:
		_section = FIGHT
		return CommandView.Refusal.NONE
	if call_name == "text_of":
		return _text_of("%s.%s" % arguments)
	for section: String in [_section, CAMP]:
		for key: String in [key_of(call_name, arguments), call_name]:
			if _answers.has_section_key(section, key):
				# In a list, since a ConfigFile cannot hold null.
				var held: Array = _answers.get_value(section, key)
				return held.duplicate(true)[0]
	return UNCHANGING.get(call_name, StringName(NOT_RECORDED))


func spectator() -> RefCounted:
	return self


func _text_of(key: String) -> Variant:
	for wire: Array in _answers.get_value(CAMP, "all_texts")[0]:
		if wire.has(key):
			return wire
	return StringName("the sample data has no " + key)
