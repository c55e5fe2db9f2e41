class_name HavenSheet
extends Sheet
## What the Haven's sheets share: a greeting, the purse, a paged list of offers, and tabs by the thumb.
## An heir asks the game for what it lists, and fills them, in `_show`.

signal class_chosen(class_id: String)
signal deal_chosen(deal: HavenDeal)
signal unlock_wanted

## Only this many rows are ever made, however much the stash holds.
const PAGE_SIZE := 12
const ROW := preload("res://screens/haven/parts/offer_row.tscn")
const DETAIL := preload("res://screens/haven/sheets/offer_sheet.tscn")

@export var place := ""
@export var tab := ""

var page := 0
var view: HavenView.Overview
var rows: Array[OfferRow] = []
var detail: OfferSheet

## Only to be asked: deals go out by `deal_chosen`.
var _game: Game
## The headings among the rows.
var _sections: Array[Label] = []

@onready var tabs: ChoiceRow = %Tabs
@onready var classes: ChoiceRow = %Classes
@onready var purse: PurseRow = %Purse


func _ready() -> void:
	Nodes.clear(%List)
	detail = DETAIL.instantiate()
	add_child(detail)
	detail.emblem().texture = emblem().texture
	detail.deal_chosen.connect(deal_chosen.emit)
	detail.unlock_wanted.connect(unlock_wanted.emit)
	if Nodes.runs_alone(self):
		_show_sample()


func arrive(greeting: String) -> void:
	page = 0
	(%Line as Label).text = greeting
	(%Greeting as Control).visible = not greeting.is_empty()


## Shows the place as it stands now, to this class.
func show_visit(game: Game, class_id: String) -> void:
	_game = game
	view = game.haven(class_id)
	purse.show_purse(view.purse)
	_show()


func turn_to(to_tab: String, to_page: int) -> void:
	tab = to_tab
	page = to_page
	_scroll.scroll_vertical = 0
	_show()


## Called once the sheet shows how the deal left things.
func show_outcome(deal: HavenDeal, refusal: CommandView.Refusal) -> void:
	if refusal != CommandView.Refusal.NONE:
		(%Toast as Toast).post(Words.reason(refusal))
		return
	for row in rows:
		if row.visible and row.offer.repeats and row.offer.makes(deal) and detail.is_open():
			detail.show_offer(row.offer)
			return
	if not detail.offer.receipt.is_empty():
		# On one line, which fits above the tallest sheet.
		(%Toast as Toast).post(
			tr("{deal} · {name}").format({"deal": detail.offer.receipt, "name": detail.offer.title})
		)
	detail.close()


func _show() -> void:
	pass


func _show_tabs(names: Dictionary[String, String]) -> void:
	tabs.show_choices(ChoiceRow.choices_of(names), tab)


func _show_heading(text: String, style := &"SectionLabel") -> void:
	(%Heading as Label).theme_type_variation = style
	Nodes.write(%Heading, text)


## `total` counts the offers on all pages, where there are pages.
func _show_offers(offers: Array[HavenOffer], when_empty: String, total := 0) -> void:
	while rows.size() < offers.size():
		var row: OfferRow = ROW.instantiate()
		row.chosen.connect(_on_offer_chosen)
		%List.add_child(row)
		rows.append(row)
	for index in rows.size():
		rows[index].visible = index < offers.size()
		if index < offers.size():
			rows[index].show_offer(offers[index])
	_show_sections(offers)
	(%Empty as Label).text = when_empty
	(%Nothing as Control).visible = offers.is_empty()
	var pages := ceili(float(total) / PAGE_SIZE)
	_show_pager(pages, tr("Page {page} of {pages}").format({"page": page + 1, "pages": pages}))


func _show_sections(offers: Array[HavenOffer]) -> void:
	for label in _sections:
		label.free()
	_sections.clear()
	for index in offers.size():
		var section := offers[index].section
		if not section.is_empty() and (index == 0 or section != offers[index - 1].section):
			_sections.append(Nodes.add_line(%List, section, &"SectionLabel"))
			%List.move_child(_sections[-1], rows[index].get_index())


func _show_pager(pages: int, text: String) -> void:
	(%Pager as Control).visible = pages > 1
	(%Page as Label).text = text
	(%Earlier as Button).disabled = page == 0
	(%Later as Button).disabled = page + 1 >= pages


## Lists this page of the stash, as `offer_of` words each piece. A `slot` keeps only what fits there.
func _show_stash(slot: ItemView.Slot, spare_first: bool, offer_of: Callable, when_empty: String) -> void:
	var found := _game.stash(view.class_id, slot, spare_first, page * PAGE_SIZE, PAGE_SIZE)
	# The last thing on the last page has just been parted with.
	while found.entries.is_empty() and page > 0:
		page -= 1
		found = _game.stash(view.class_id, slot, spare_first, page * PAGE_SIZE, PAGE_SIZE)
	var offers: Array[HavenOffer] = []
	for stashed in found.entries:
		offers.append(offer_of.call(stashed))
	_show_offers(offers, when_empty, found.total)


func _show_sample() -> void:
	var presenter := HavenPresenter.new(Game.sample(true))
	class_chosen.connect(func(id: String) -> void: presenter.choose_class(self, id))
	arrive(presenter.words_of(place))
	presenter.serve(self)


func _on_offer_chosen(offer: HavenOffer) -> void:
	detail.show_offer(offer)
	detail.open()


func _on_tab_chosen(id: String) -> void:
	turn_to(id, 0)


func _on_page_turned(by: int) -> void:
	turn_to(tab, page + by)


func _on_class_chosen(id: String) -> void:
	page = 0
	class_chosen.emit(id)
