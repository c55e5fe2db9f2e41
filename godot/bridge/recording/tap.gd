extends GameCalls
## Passes each call on to a game, and notes the answer.

const RecordedLibrary := preload("recorded_library.gd")

## Whether the next answers stand for any arguments.
var is_general := false

var _game: Game
var _answers: ConfigFile
var _section: String


func _init(game: Game, answers: ConfigFile, section: String) -> void:
	_game = game
	_answers = answers
	_section = section


func _ask(call_name: String, arguments: Array, on_failure: Variant) -> Variant:
	var answer: Variant = _game._ask(call_name, arguments, on_failure)
	_answers.set_value(_section, RecordedLibrary.key_of(call_name, [] if is_general else arguments), [answer])
	return answer
