class_name RecordsMenu
extends Node
## Opens the daily descent, seed entry, the vow stone and the book of deeds over its parent screen,
## and carries their choices to the game.

## A run has begun.
signal started
signal refused(refusal: CommandView.Refusal)
signal vows_changed
signal unlock_wanted
signal watch_wanted(recording: int)
signal import_wanted

const PLACES: Array[String] = ["daily", "seed", "vows", "deeds"]

## Gives Unix time.
static var clock := Callable(Time, &"get_unix_time_from_system")

var _game: Game
var _daily_sheet: DailySheet
## The second that the daily's sheet shows.
var _daily_time := 0


static func add_to(screen: Node, game: Game) -> RecordsMenu:
	var menu := RecordsMenu.new()
	menu._game = game
	screen.add_child(menu)
	return menu


# It goes by the clock and not by a timer, which would stand still while the phone sleeps.
func _process(_delta: float) -> void:
	if is_instance_valid(_daily_sheet) and _daily_sheet.is_open() and _now() != _daily_time:
		_show_daily()


## `class_id` is whoever stands at the gate, or "" for the class last played.
func visit(place: String, class_id := "") -> void:
	match place:
		"daily":
			_open_daily()
		"seed":
			open_seed("", class_id)
		"vows":
			_open_vows(class_id)
		"deeds":
			_open_deeds()


## Either may be "".
func open_seed(code: String, class_id: String) -> void:
	var sheet: SeedSheet = _raise("res://screens/records/seed_sheet.tscn")
	sheet.typed.connect(func(text: String) -> void: sheet.show_reading(_game.read_code(text)))
	sheet.unlock_wanted.connect(_offer_unlock.bind(sheet))
	sheet.embarked.connect(
		func(chosen: String, hero: String) -> void: _start(sheet, _game.start_seeded.bind(chosen, hero))
	)
	var overview := _game.haven(class_id)
	sheet.gate = _game.gate
	sheet.show_choices(overview.classes, overview.class_id, overview.vows.sworn)
	sheet.enter(code)


func _raise(path: String) -> Sheet:
	var sheet: Sheet = (load(path) as PackedScene).instantiate()
	get_parent().add_child(sheet)
	sheet.closed.connect(sheet.queue_free)
	return sheet


func _open_daily() -> void:
	var sheet: DailySheet = _raise("res://screens/records/daily_sheet.tscn")
	sheet.embarked.connect(func(date: int) -> void: _start(sheet, _game.start_daily.bind(date)))
	sheet.record_chosen.connect(_open_record)
	_daily_sheet = sheet
	_show_daily()


func _show_daily() -> void:
	_daily_time = _now()
	_daily_sheet.show_daily(_game.daily(_daily_time))


func _now() -> int:
	return int(clock.call())


func _open_vows(class_id: String) -> void:
	var sheet: VowsSheet = _raise("res://screens/records/vows_sheet.tscn")
	var gate := _game.gate(class_id, "")
	sheet.rung = gate.rungs[gate.rung]
	sheet.toggled.connect(_swear.bind(sheet))
	sheet.show_vows(_game.vows())


func _open_deeds() -> void:
	var sheet: DeedsSheet = _raise("res://screens/records/deeds_sheet.tscn")
	sheet.record_chosen.connect(_open_record)
	sheet.import_wanted.connect(import_wanted.emit)
	sheet.unlock_wanted.connect(_offer_unlock.bind(sheet))
	sheet.show_book(_game.book())


func _open_record(record: RecordView.Record) -> void:
	var sheet: RecordSheet = _raise("res://screens/records/record_sheet.tscn")
	sheet.watch_wanted.connect(watch_wanted.emit)
	sheet.seed_wanted.connect(open_seed)
	sheet.show_record(record)


func _swear(vow: String, is_sworn: bool, sheet: VowsSheet) -> void:
	_game.swear(vow, is_sworn)
	sheet.show_vows(_game.vows())
	vows_changed.emit()


# The sheet closes, since what it shows as locked may not be for long.
func _offer_unlock(sheet: Sheet) -> void:
	sheet.close()
	unlock_wanted.emit()


func _start(sheet: Sheet, start: Callable) -> void:
	sheet.close()
	_game.set_easier(Settings.current().easier)
	var refusal: CommandView.Refusal = start.call()
	if refusal == CommandView.Refusal.NONE:
		started.emit()
	else:
		refused.emit(refusal)
