class_name Haven
extends Control
## The camp between runs: a chapel whose people and things each open a sheet.

signal embarked(world: String, class_id: String)
## The player asked for the title.
signal left
signal settings_asked
## The player chose something that the demo lacks.
signal unlock_wanted
## A deal went through.
signal dealt(deal: HavenDeal)
## One of its people has begun to speak.
signal spoke
## The player asked to see an ending again.
signal epilogue_asked(id: String)

const SHEET := "res://screens/haven/sheets/%s_sheet.tscn"
const GREETING_DELAY := 0.6
const NOTICE_FADE_SECONDS := 0.25
const LONGER_THAN_A_CEREMONY := 60.0

## Opens the vow stone, the book of deeds, and the other ways down.
var records: RecordsMenu
var household: HavenView.Household

var _presenter: HavenPresenter
var _sheets: Dictionary[String, HavenSheet] = {}
var _ceremony: Tween

@onready var chapel: Chapel = %Chapel
@onready var gate_button: Button = %Descend


func _ready() -> void:
	(%Settings as Button).pressed.connect(settings_asked.emit)
	chapel.speech.began.connect(spoke.emit)
	if Nodes.runs_alone(self):
		add_child(ScreenFit.new())
		enter(Game.sample(true))


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.is_pressed():
		_end_ceremony()


func _unhandled_input(event: InputEvent) -> void:
	if Sheet.top() == null and event.is_action_pressed(&"ui_cancel"):
		get_viewport().set_input_as_handled()
		go_back()


func enter(game: Game) -> void:
	_presenter = HavenPresenter.new(game)
	_presenter.changed.connect(_show_camp)
	_presenter.dealt.connect(_on_dealt)
	chapel.speech.heard.connect(_presenter.hear)
	records = RecordsMenu.add_to(self, game)
	records.vows_changed.connect(refresh)
	_show_camp()
	_let_speak(household.greeter, GREETING_DELAY)
	gate_button.grab_focus(true)


## Shows what is locked afresh, after a purchase or a refund.
func refresh() -> void:
	for place in _sheets:
		var sheet := _sheets[place]
		if sheet.is_open():
			sheet.detail.close()
			_presenter.serve(sheet)
	_show_camp()


## A work that has just been built is being shown.
func is_celebrating() -> bool:
	return _ceremony != null and _ceremony.is_running()


func go_back() -> void:
	left.emit()


## The sheet of `smith`, `peddler`, `teacher`, `bones`, `codex`, `stash`, `gate` or a resident's id.
## It is made when first needed.
func sheet_of(place: String) -> HavenSheet:
	if not _sheets.has(place):
		var path := SHEET % (place if place in HavenView.PLACE_NAMES else "resident")
		var sheet: HavenSheet = (load(path) as PackedScene).instantiate()
		sheet.place = place
		add_child(sheet)
		sheet.class_chosen.connect(func(id: String) -> void: _presenter.choose_class(sheet, id))
		sheet.deal_chosen.connect(func(deal: HavenDeal) -> void: _presenter.strike(sheet, deal))
		sheet.unlock_wanted.connect(unlock_wanted.emit)
		sheet.closed.connect(_on_sheet_closed)
		if sheet is GateSheet:
			(sheet as GateSheet).embarked.connect(embarked.emit)
			(sheet as GateSheet).slot_chosen.connect(_on_slot_chosen)
			(sheet as GateSheet).records_row.chosen.connect(
				func(chosen: String) -> void: records.visit(chosen, sheet.view.class_id)
			)
		elif sheet is CodexSheet:
			(sheet as CodexSheet).epilogue_chosen.connect(epilogue_asked.emit)
		_sheets[place] = sheet
	return _sheets[place]


func _visit(place: String) -> void:
	_end_ceremony()
	if place in RecordsMenu.PLACES:
		records.visit(place, _presenter.overview().class_id)
		return
	var sheet := sheet_of(place)
	var words := _presenter.words_of(place)
	sheet.arrive(words)
	_presenter.visit(sheet)
	sheet.open()
	if not words.is_empty():
		_presenter.hear(place)
		spoke.emit()


func _let_speak(person: String, delay := 0.0) -> void:
	var words := _presenter.words_of(person)
	if chapel.station_of(person) != null and not words.is_empty():
		chapel.speech.say(chapel.station_of(person), words, delay)


func _show_camp() -> void:
	var overview := _presenter.overview()
	(%Coin as Label).text = str(overview.purse.coin)
	household = _presenter.household()
	chapel.show_camp(overview.class_id, _presenter.marks(household))
	chapel.show_household(household)
	(%Places as PlacesSheet).show_household(household)
	chapel.show_vow_stone(overview.vows.is_open)


# The picture changes under the work's name, and then whoever built it has a word.
func _celebrate(work: String, builder: String) -> void:
	var notice: Control = %Notice
	(%Built as EntryRow).show_text(
		Art.icon("work", work), Words.name_of("work", work), Words.lore_of("work", work)
	)
	notice.show()
	_ceremony = create_tween()
	_ceremony.tween_property(notice, ^"modulate:a", 1.0, NOTICE_FADE_SECONDS).from(0.0)
	chapel.raise_work(work, _ceremony)
	_ceremony.tween_property(notice, ^"modulate:a", 0.0, NOTICE_FADE_SECONDS)
	_ceremony.tween_callback(notice.hide)
	_ceremony.tween_callback(_let_speak.bind(builder, NOTICE_FADE_SECONDS))


func _end_ceremony() -> void:
	if is_celebrating():
		_ceremony.custom_step(LONGER_THAN_A_CEREMONY)


func _on_dealt(deal: HavenDeal) -> void:
	dealt.emit(deal)
	if deal is not HavenDeal.Build:
		return
	for person in household.people:
		for work in person.works:
			if work.id == (deal as HavenDeal.Build).work:
				_celebrate(work.id, person.id)


func _on_slot_chosen(slot: String) -> void:
	var stash := sheet_of("stash")
	stash.tab = slot
	# Of two open sheets, the later child is asked first about a touch.
	stash.move_to_front()
	_visit("stash")


func _on_sheet_closed() -> void:
	if Sheet.top() is HavenSheet:
		_presenter.serve(Sheet.top() as HavenSheet)
	else:
		_presenter.stop_browsing()
