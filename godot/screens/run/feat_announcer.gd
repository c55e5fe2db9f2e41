class_name FeatAnnouncer
extends Node
## Announces each feat as the live run earns it.

signal announced(text: String, icon: Texture2D, detail: String)

## A fight has events on nearly every tick, so they are looked into no oftener than this.
const REST_SECONDS := 0.5

var _game: Game
var _told: Array[String]
var _rest := Timer.new()


## What a resumed run had already earned is not announced again.
static func follow(run: RunScreen, game: Game) -> FeatAnnouncer:
	var announcer := FeatAnnouncer.new()
	announcer._game = game
	announcer._told = game.feats_reached()
	run.add_child(announcer)
	run.happened.connect(announcer._on_happened)
	return announcer


func _init() -> void:
	_rest.one_shot = true
	_rest.timeout.connect(_look)
	add_child(_rest)


func _on_happened(events: Array[RunEvent]) -> void:
	if not events.is_empty() and _rest.is_stopped():
		_rest.start(REST_SECONDS)


func _look() -> void:
	for feat in _game.feats_reached():
		if feat not in _told:
			_told.append(feat)
			var text := tr("Feat earned: {name}").format({"name": Words.name_of("feat", feat)})
			announced.emit(text, Art.icon("feat", feat), Words.rule_of("feat", feat))
