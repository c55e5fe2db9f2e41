class_name Almanac
extends RefCounted
## What the content says of a charm at a rank, or of a monster, whatever the run.
## `Words.use` gives it its game.

## Weak, so that the game is freed before the engine unloads its library.
static var _game: WeakRef = weakref(null)
## By `id.rank`.
static var _cards: Dictionary[String, BuildView.CharmCard] = {}
static var _texts: Dictionary[String, ContentView.Text] = {}
static var _adversaries: Dictionary[String, BuildView.Adversary] = {}


static func use(game: Game) -> void:
	_game = weakref(game)
	_cards.clear()
	_texts.clear()
	_adversaries.clear()


## At that rank, or the nearest that it has. The card is shared, so leave it as it is.
static func charm(id: String, rank: int) -> BuildView.CharmCard:
	var key := "%s.%d" % [id, rank]
	if key not in _cards:
		_cards[key] = _source().charm_card(id, rank)
	return _cards[key]


static func charm_text(id: String, rank: int) -> ContentView.Text:
	var key := "%s.%d" % [id, rank]
	if key not in _texts:
		_texts[key] = _source().charm_text(id, rank)
	return _texts[key]


static func adversary(monster: String) -> BuildView.Adversary:
	if monster not in _adversaries:
		_adversaries[monster] = _source().adversary(monster)
	return _adversaries[monster]


static func _source() -> Game:
	var game: Game = _game.get_ref()
	if game == null:
		# A scene that runs alone has no game. One is slow to open, so it is held until the frame is over.
		game = Game.sample()
		_game = weakref(game)
		Callable(func(_held: Game) -> void: pass).call_deferred(game)
	return game
