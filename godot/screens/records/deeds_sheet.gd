class_name DeedsSheet
extends Sheet
## Feats, past runs and bests.

signal record_chosen(record: RecordView.Record)
signal import_wanted
signal unlock_wanted

const CHECK := preload("res://ui/icons/check.png")
const LOCK := preload("res://ui/icons/lock.png")

var _book: RecordView.Book


func _ready() -> void:
	(%Tabs as ChoiceRow).chosen.connect(_turn_to)
	(%Import as Button).pressed.connect(import_wanted.emit)
	if Nodes.runs_alone(self):
		show_book(RecordSamples.book())


func show_book(book: RecordView.Book) -> void:
	_book = book
	_turn_to("feats")
	first_focus = (%Tabs as ChoiceRow).button_of("feats")
	open()


func _turn_to(page: String) -> void:
	var tabs := ChoiceRow.choices_of({"feats": tr("Feats"), "runs": tr("Runs"), "bests": tr("Bests")})
	(%Tabs as ChoiceRow).show_choices(tabs, page)
	(%Earned as Control).visible = page == "feats"
	(%Import as Control).visible = page == "runs"
	(content.get_parent() as ScrollContainer).scroll_vertical = 0
	Nodes.clear(%List)
	var pages: Dictionary[String, Callable] = {"feats": _show_feats, "runs": _show_runs, "bests": _show_bests}
	(%Summary as Label).text = pages[page].call()


func _show_feats() -> String:
	var earned := 0
	for feat in _book.feats:
		var is_earned := feat.progress == feat.goal
		var is_locked := feat.needs_unlock and not is_earned
		var note := LadderWords.unlocks(feat.prizes)
		if is_locked:
			note = "\n".join([note, Words.reason(CommandView.Refusal.NEEDS_UNLOCK)]).strip_edges()
		var heading := Words.name_of("feat", feat.id)
		var row := ListRow.add_to(
			%List, Art.icon("feat", feat.id), heading, Words.rule_of("feat", feat.id), note
		)
		row.name = feat.id
		row.light(is_earned)
		row.style_note(&"DimLabel" if is_earned or is_locked else &"GoodLabel")
		row.show_mark(CHECK if is_earned else (LOCK if is_locked else null))
		if is_earned:
			earned += 1
		else:
			row.fade_icon()
		if feat.goal > 1 and not is_earned:
			row.show_progress(feat.progress, feat.goal)
		if is_locked:
			row.button.pressed.connect(unlock_wanted.emit)
		else:
			row.lay_flat()
	(%Earned as ProgressBar).max_value = _book.feats.size()
	(%Earned as ProgressBar).value = earned
	return tr("Earned: {count} of {all}").format({"count": earned, "all": _book.feats.size()})


func _show_runs() -> String:
	for record in _book.history:
		ListRow.add_run(%List, record).button.pressed.connect(record_chosen.emit.bind(record))
	if _book.history.is_empty():
		return tr("The pages are blank. Each run that ends is written here.")
	return tr("Your latest runs. Tap one for its build, code and replay.")


func _show_bests() -> String:
	_show_climbs()
	var world := ""
	for best in _book.bests:
		if best.world != world:
			world = best.world
			Nodes.add_line(%List, Words.name_of("world", world), &"SectionLabel")
		var row := ListRow.add_to(
			%List,
			Art.icon("class", best.class_id),
			Words.name_of("class", best.class_id),
			tr("Won: {wins} of {runs}").format({"wins": best.wins, "runs": best.runs}),
			"\n".join(_lines_of(best))
		)
		row.light(best.wins > 0)
		row.lay_flat()
	if _book.bests.is_empty():
		return tr("No bests yet. Your first descent will set some.")
	return tr("For each class and world. They are never forgotten.")


func _show_climbs() -> void:
	if not _book.climbs.is_empty():
		Nodes.add_line(%List, tr("The Ladder"), &"SectionLabel")
	for climb in _book.climbs:
		var id := climb.class_id
		var line := tr("Highest rung won: {rung}") if climb.rung > 0 else tr("No rung won yet")
		var row := ListRow.add_to(
			%List, Art.icon("class", id), Words.name_of("class", id), line.format({"rung": climb.rung})
		)
		row.show_progress(climb.rung, _book.top_rung)
		row.light(climb.rung == _book.top_rung)
		row.lay_flat()


func _lines_of(best: RecordView.Best) -> PackedStringArray:
	var lines := PackedStringArray()
	if best.has_fastest_win:
		lines.append(tr("Fastest win: {time}").format({"time": RecordWords.clock(best.fastest_win)}))
	else:
		lines.append(
			tr("Deepest: floor {depth} of {floors}").format({"depth": best.depth, "floors": best.floors})
		)
	if best.rung > 0:
		lines.append(tr("Highest rung won: {rung}").format({"rung": best.rung}))
	if best.vows > 0:
		lines.append(tr("Most vows kept: {vows}").format({"vows": best.vows}))
	lines.append(tr("Most kills: {kills}").format({"kills": best.kills}))
	if best.is_easier:
		lines.append(tr(RecordWords.EASIER))
	return lines
