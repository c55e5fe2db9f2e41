class_name HavenPresenter
extends RefCounted
## What the Haven's sheets have in common: who is visiting, what is news, and the way of a deal to the core.

## The purse, the chosen class or a mark may differ.
signal changed
signal dealt(deal: HavenDeal)

var _game: Game
var _class_id := ""
var _playable_class_id := ""


func _init(game: Game) -> void:
	_game = game
	Words.use(game)
	var now := overview()
	var seen: Dictionary[String, int] = {}
	for news in now.news:
		var place := HavenView.PLACE_NAMES[news.place]
		# All that the first run brought is news. A profile that was replaced may have less than was seen.
		var unnoted := news.tally if now.runs > 1 else 0
		seen[place] = mini(SeenNews.tally(place, unnoted), news.tally)
	SeenNews.note(seen)


func overview() -> HavenView.Overview:
	return _game.haven(_class_id)


func household() -> HavenView.Household:
	return _game.household()


## What someone would say now, or "" for a place with no keeper.
func words_of(place: String) -> String:
	for person in household().people:
		if person.id == place and not person.line.is_empty():
			return Words.lore_of("line", person.line)
	return ""


## Their words have been shown.
func hear(person: String) -> void:
	_game.hear(person)
	changed.emit()


## By place or by resident, for those that have one.
func marks(home: HavenView.Household) -> Dictionary[String, Station.Mark]:
	var found: Dictionary[String, Station.Mark] = {}
	for news in overview().news:
		var place := HavenView.PLACE_NAMES[news.place]
		if news.tally > SeenNews.tally(place):
			found[place] = Station.Mark.NEW
		elif news.is_affordable:
			found[place] = Station.Mark.AFFORDABLE
	for person in home.people:
		for work in person.works:
			if work.quote.refusal == CommandView.Refusal.NONE:
				found[person.id] = Station.Mark.AFFORDABLE
	return found


func visit(sheet: HavenSheet) -> void:
	serve(sheet)
	for news in sheet.view.news:
		if HavenView.PLACE_NAMES[news.place] == sheet.place:
			SeenNews.note({sheet.place: news.tally})
	changed.emit()


func choose_class(sheet: HavenSheet, class_id: String) -> void:
	_class_id = class_id
	for hero in overview().classes:
		if hero.id == class_id and hero.refusal == CommandView.Refusal.NONE:
			_playable_class_id = class_id
	serve(sheet)
	changed.emit()


## A locked class may be looked at, but does not stay chosen.
func stop_browsing() -> void:
	_class_id = _playable_class_id
	changed.emit()


func strike(sheet: HavenSheet, deal: HavenDeal) -> void:
	var refusal := _game.deal(deal)
	serve(sheet)
	sheet.show_outcome(deal, refusal)
	changed.emit()
	if refusal == CommandView.Refusal.NONE:
		dealt.emit(deal)


func serve(sheet: HavenSheet) -> void:
	sheet.show_visit(_game, _class_id)
