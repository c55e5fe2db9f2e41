extends Node
## One part of the catalogue: the entries of some screens, and how each is put up.

var catalogue: ScreenCatalogue
var games: StagedGames
## By name, in the order in which they are walked.
var entries: Dictionary[String, Callable] = {}

var _newcomer: Game
var _worlds: Array


func _init(of: ScreenCatalogue) -> void:
	catalogue = of
	games = of.games
	_newcomer = of.newcomer
	_worlds = StagedGames.worlds_of(_newcomer)
	list()


## Fills `entries`.
func list() -> void:
	pass


func _longest_content() -> LongestContent:
	return LongestContent.new(games.veteran())


func _longest(texts: Array) -> String:
	return texts.reduce(func(most, text): return text if tr(text).length() > tr(most).length() else most)
