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

## Opens the vow stone, the book of deeds, and the other ways down.
var records: RecordsMenu

var _presenter: HavenPresenter
var _sheets: Dictionary[String, HavenSheet] = {}

@onready var chapel: Chapel = %Chapel
@onready var gate_button: Button = %Descend


func _ready() -> void:
	(%Settings as Button).pressed.connect(settings_asked.emit)
	if Nodes.runs_alone(self):
		add_child(ScreenFit.new())
		enter(Game.sample(true))


func _unhandled_input(event: InputEvent) -> void:
	if Sheet.top() == null and event.is_action_pressed(&"ui_cancel"):
		get_viewport().set_input_as_handled()
		go_back()


func enter(game: Game) -> void:
	_presenter = HavenPresenter.new(game)
	_presenter.changed.connect(_show_camp)
	_presenter.dealt.connect(dealt.emit)
	records = RecordsMenu.add_to(self, game)
	records.vows_changed.connect(refresh)
	_show_camp()
	chapel.greet(_presenter.overview().runs)
	gate_button.grab_focus(true)


## Shows what is locked afresh, after a purchase or a refund.
func refresh() -> void:
	for place in _sheets:
		var sheet := _sheets[place]
		if sheet.is_open():
			sheet.detail.close()
			_presenter.serve(sheet)
	_show_camp()


func go_back() -> void:
	left.emit()


## The sheet of `smith`, `peddler`, `teacher`, `bones`, `codex`, `stash` or `gate`, made when first needed.
func sheet_of(place: String) -> HavenSheet:
	if not _sheets.has(place):
		var sheet: HavenSheet = (
			(load("res://screens/haven/sheets/%s_sheet.tscn" % place) as PackedScene).instantiate()
		)
		add_child(sheet)
		sheet.class_chosen.connect(func(id: String) -> void: _presenter.choose_class(sheet, id))
		sheet.deal_chosen.connect(func(deal: HavenDeal) -> void: _presenter.strike(sheet, deal))
		sheet.unlock_wanted.connect(unlock_wanted.emit)
		sheet.closed.connect(_on_sheet_closed)
		if sheet is GateSheet:
			(sheet as GateSheet).embarked.connect(embarked.emit)
			(sheet as GateSheet).slot_chosen.connect(_on_slot_chosen)
			(sheet as GateSheet).records_row.chosen.connect(records.visit)
		_sheets[place] = sheet
	return _sheets[place]


func _visit(place: String) -> void:
	if place in RecordsMenu.PLACES:
		records.visit(place)
		return
	var sheet := sheet_of(place)
	sheet.arrive(Greetings.line(place, _presenter.overview().runs))
	_presenter.visit(sheet)
	sheet.open()


func _show_camp() -> void:
	var overview := _presenter.overview()
	(%Coin as Label).text = str(overview.purse.coin)
	chapel.show_camp(overview.class_id, _presenter.marks())
	chapel.show_vow_stone(overview.vows.is_open)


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
