class_name Haven
extends Control
## The camp between runs: a chapel whose people and things each open a sheet.

signal embarked(world: String, class_id: String)
## The player asked for the title.
signal left
signal settings_asked
## The player chose something that the demo lacks.
signal unlock_wanted
## A deal went through, in the form that `Game.deal` takes.
signal dealt(deal: Dictionary)

## Opens the vow stone, the book of deeds, and the other ways down.
var ladder: RecordsMenu

var _desk: HavenPresenter
var _sheets: Dictionary[String, HavenSheet] = {}

@onready var _chapel: Chapel = %Chapel
@onready var _gate_button: Button = %Descend


func _ready() -> void:
	(%Settings as Button).pressed.connect(settings_asked.emit)
	if Nodes.runs_alone(self):
		add_child(ScreenFit.new())
		enter(HavenPresenter.sample_game())


func _unhandled_input(event: InputEvent) -> void:
	if Sheet.top() == null and event.is_action_pressed(&"ui_cancel"):
		get_viewport().set_input_as_handled()
		go_back()


func enter(game: Object) -> void:
	_desk = HavenPresenter.new(game)
	_desk.changed.connect(_show_camp)
	_desk.dealt.connect(dealt.emit)
	ladder = RecordsMenu.add_to(self, game)
	ladder.vows_changed.connect(refresh)
	_show_camp()
	_chapel.greet(_desk.overview().runs)
	_gate_button.grab_focus(true)


## Shows what is locked afresh, after a purchase or a refund.
func refresh() -> void:
	for sheet: HavenSheet in _sheets.values():
		if sheet.is_open():
			sheet.detail.close()
			_desk.serve(sheet)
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
		sheet.turned.connect(func() -> void: _desk.serve(sheet))
		sheet.class_chosen.connect(func(id: String) -> void: _desk.choose_class(sheet, id))
		sheet.deal_chosen.connect(func(deal: Dictionary) -> void: _desk.strike(sheet, deal))
		sheet.unlock_wanted.connect(unlock_wanted.emit)
		sheet.closed.connect(_on_sheet_closed)
		if sheet is GateSheet:
			(sheet as GateSheet).embarked.connect(embarked.emit)
			(sheet as GateSheet).slot_chosen.connect(_on_slot_chosen)
			(sheet.get_node(^"%RecordsMenu") as RecordsRow).chosen.connect(ladder.visit)
		_sheets[place] = sheet
	return _sheets[place]


func _visit(place: String) -> void:
	if place in RecordsMenu.PLACES:
		ladder.visit(place)
		return
	var sheet := sheet_of(place)
	sheet.arrive(Greetings.line(place, _desk.overview().runs))
	_desk.visit(sheet)
	sheet.open()


func _show_camp() -> void:
	var overview := _desk.overview()
	var marks := _desk.marks()
	(%Coin as Label).text = str(overview.purse.coin)
	_chapel.show_camp(overview["class"], marks)
	_chapel.show_vow_stone(overview.vows.open)


func _on_slot_chosen(slot: String) -> void:
	var stash := sheet_of("stash")
	stash.tab = slot
	# Of two open sheets, the later child is asked first about a touch.
	stash.move_to_front()
	_visit("stash")


func _on_sheet_closed() -> void:
	if Sheet.top() is HavenSheet:
		_desk.serve(Sheet.top() as HavenSheet)
	else:
		_desk.stop_browsing()
