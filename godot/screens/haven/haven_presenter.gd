class_name HavenPresenter
extends RefCounted
## Between the Haven's sheets and the game: fetches what a sheet shows, and carries its deals to the core.

## The purse, the chosen class or a mark may differ.
signal changed
signal dealt(deal: Dictionary)

var _game: Object
var _class_id := ""
var _playable_class_id := ""


func _init(game: Object) -> void:
	_game = game
	Words.use(game)
	var now := overview()
	var seen := {}
	for place: String in now.tallies:
		# All that the first run brought is news. A profile that was replaced may have less than was seen.
		var unnoted: int = now.tallies[place] if now.runs > 1 else 0
		seen[place] = mini(Settings.current().seen(place, unnoted), now.tallies[place])
	Settings.current().note_seen(seen)


## A new demo profile, for a scene that is run alone.
static func sample_game() -> Object:
	var game: Object = ClassDB.instantiate(&"Game")
	for fault: String in game.open("", true, 1):
		push_error(fault)
	return game


func overview() -> Dictionary:
	var view: Dictionary = _game.haven(_class_id)
	view.vows = _game.vows()
	return view


## For each place: `new`, `affordable` or nothing.
func marks() -> Dictionary:
	var now := overview()
	var found := {}
	for place: String in now.affordable.merged(now.tallies):
		found[place] = "affordable" if now.affordable.get(place, false) else ""
		if now.tallies.get(place, 0) > Settings.current().seen(place):
			found[place] = "new"
	return found


func visit(sheet: HavenSheet) -> void:
	serve(sheet)
	Settings.current().note_seen({sheet.place: overview().tallies.get(sheet.place, 0)})
	changed.emit()


func choose_class(sheet: HavenSheet, class_id: String) -> void:
	_class_id = class_id
	for hero: Dictionary in overview().classes:
		if hero.id == class_id and hero.denial == "":
			_playable_class_id = class_id
	serve(sheet)
	changed.emit()


## A locked class may be looked at, but does not stay chosen.
func stop_browsing() -> void:
	_class_id = _playable_class_id
	changed.emit()


func strike(sheet: HavenSheet, deal: Dictionary) -> void:
	var denial: String = _game.deal(deal)
	serve(sheet)
	sheet.show_outcome(deal, denial)
	changed.emit()
	if denial.is_empty():
		dealt.emit(deal)


func serve(sheet: HavenSheet) -> void:
	var view := overview()
	match [sheet.place, sheet.tab]:
		["smith", "forge"]:
			view.plans = _game.plans(_class_id)
			view.newest = _game.newest_gear(_class_id)
		["smith", var tab]:
			view.stash = _page_of_stash(sheet, "", tab == "salvage")
		["peddler", "gear"]:
			view.stash = _page_of_stash(sheet, "", true)
		["peddler", _]:
			view.goods = _game.goods(_class_id)
		["teacher", _]:
			view.traits = _game.traits(_class_id)
		["bones", _]:
			view.odds = _game.odds(_class_id)
		["codex", var kind]:
			view.entries = _game.codex(kind)
		["stash", "supply"]:
			view.goods = _game.goods(_class_id)
		["stash", var slot]:
			view.stash = _page_of_stash(sheet, slot, false)
	view.loadout = _game.loadout(_class_id)
	sheet.show_view(view)


func _page_of_stash(sheet: HavenSheet, slot: String, spare_first: bool) -> Dictionary:
	var size := HavenSheet.PAGE_SIZE
	var found: Dictionary = _game.stash(_class_id, slot, spare_first, sheet.page * size, size)
	# The last thing on the last page has just been parted with.
	if found.entries.is_empty() and sheet.page > 0:
		sheet.page -= 1
		return _page_of_stash(sheet, slot, spare_first)
	return found
