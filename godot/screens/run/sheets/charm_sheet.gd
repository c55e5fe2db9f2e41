class_name CharmSheet
extends Sheet
## An offer of charms, which must be answered: by taking one, skipping, or drawing again.
## A tap selects an answer and explains it above the cards, and the button below gives it.

signal commanded(command: RunCommand)

enum Answer { NONE, CARD, SKIP, REDRAW }

const CARD := preload("res://screens/run/sheets/offered_charm.tscn")
const REDRAW_ICON := preload("res://ui/icons/redraw.png")
const TITLES: Dictionary[BuildView.CharmKind, String] = {
	BuildView.CharmKind.CURSE: "Choose a curse",  # gettext
	BuildView.CharmKind.PATH: "Choose your path",  # gettext
}
## The sheet comes unasked, in mid-fight, so a thumb that lifts and lands again must not select.
const GUARD_SECONDS := 0.5
## How much of the first card stays in the lower half of the screen, where the thumb is.
const IN_REACH := 18.0
## The explanation grows upward, so that no card moves, but gets this much even where they must.
const LEAST_READING := 56.0
## In ems. It is the same whatever the button says, or the row might flow it under a tapping thumb.
const TAKE_WIDTH := 7.5

var _offer: BuildView.Offer
var _build: BuildView.Build
var _deal: Tween
var _answer := Answer.NONE
var _place := -1

@onready var _cards: VBoxContainer = %Cards
@onready var _take: Button = %Take
@onready var _skip: Button = %Skip
@onready var _redraw: Button = %Redraw
@onready var _reading: ScrollContainer = %Reading
@onready var _replace: MakeWaySheet = %Replace


func _ready() -> void:
	Nodes.clear(_cards)
	_take.pressed.connect(_on_take_pressed)
	_skip.pressed.connect(_select.bind(Answer.SKIP))
	_redraw.pressed.connect(_select.bind(Answer.REDRAW))
	_replace.chosen.connect(func(slot: int) -> void: _give(RunCommand.Replace.new(_place, slot)))
	for changed: Signal in [_cards.sort_children, resized, (%Lines as Control).minimum_size_changed]:
		changed.connect(_fit_reading, CONNECT_DEFERRED)
	if Nodes.runs_alone(self):
		show_offer(BuildSamples.offer(), BuildSamples.build())


## Fills the sheet and opens it.
func show_offer(offer: BuildView.Offer, build: BuildView.Build) -> void:
	_offer = offer
	_build = build
	title = _title()
	(%Held as HeldRow).show_build(build)
	_skip.text = tr("Skip") + "\n" + Words.wax_change(offer.skip)
	# A path never comes again, and no wax is worth it.
	_skip.visible = offer.cards[0].kind != BuildView.CharmKind.PATH
	_redraw.visible = offer.has_redraw
	_redraw.text = tr("Redraw") + "\n" + Words.wax_change(-offer.redraw)
	_redraw.icon = REDRAW_ICON if offer.can_pay_redraw else ItemSlot.UNUSABLE_MARK
	_take.custom_minimum_size.x = TAKE_WIDTH * get_theme_default_font_size()
	_deal_cards()
	_select(Answer.NONE)
	open()
	take_focus()


## Whether the cards have been dealt and take a touch.
func is_armed() -> bool:
	return is_open() and _deal != null and not _deal.is_running()


func close() -> void:
	_replace.close()
	super()


func _title() -> String:
	var kind := _offer.cards[0].kind
	for card in _offer.cards:
		if card.kind != kind:
			kind = BuildView.CharmKind.CHARM
	return tr(TITLES[kind]) if kind in TITLES else tr("Choose a charm")


func _deal_cards() -> void:
	Nodes.clear(_cards)
	if _deal != null:
		_deal.kill()
	_deal = create_tween().set_ignore_time_scale()
	for place in _offer.cards.size():
		var card: OfferedCharm = CARD.instantiate()
		_cards.add_child(card)
		card.show_charm(_offer.cards[place], _build)
		card.chosen.connect(_select.bind(Answer.CARD, place))
		card.modulate.a = 0.0
		_deal.tween_property(card, ^"modulate:a", 1.0, GUARD_SECONDS / _offer.cards.size())
	_listen_to(0)
	_deal.tween_callback(_listen_to.bind(MOUSE_BUTTON_MASK_LEFT))


func _listen_to(mask: int) -> void:
	_skip.button_mask = mask
	_redraw.button_mask = mask
	for card: OfferedCharm in _cards.get_children():
		card.button.button_mask = mask


func _most_height() -> float:
	if _cards == null or _cards.get_child_count() == 0:
		return INF
	return _height_above_cards() + floorf(size.y / 2.0) - IN_REACH + (_cards.get_child(0) as Control).size.y


# From least sizes, since places lag a frame behind them.
func _height_above_cards() -> float:
	var rows: Control = _scroll.get_parent()
	var height := _frame.get_theme_stylebox(&"panel").get_margin(SIDE_TOP)
	for row: Control in rows.get_children().slice(0, _scroll.get_index()):
		height += row.get_combined_minimum_size().y + rows.get_theme_constant(&"separation")
	return height


func _fit_reading() -> void:
	if not is_inside_tree():
		return
	var chrome := _frame.get_combined_minimum_size().y - _scroll.get_combined_minimum_size().y
	var wanted := minf(chrome + content.get_combined_minimum_size().y, _most_height())
	var spare := size.y - SafeArea.insets(get_window()).y - HEADROOM - wanted
	var room := maxf(_reading.custom_minimum_size.y + spare, LEAST_READING)
	_reading.custom_minimum_size.y = minf((%Lines as Control).get_combined_minimum_size().y, room)
	_lay_out()


func _select(answer: Answer, place := -1) -> void:
	_answer = answer if is_armed() else Answer.NONE
	_place = place if _answer == Answer.CARD else -1
	for card: OfferedCharm in _cards.get_children():
		card.show_selected(card.get_index() == _place)
	_skip.set_pressed_no_signal(_answer == Answer.SKIP)
	_redraw.set_pressed_no_signal(_answer == Answer.REDRAW)
	_take.disabled = _answer == Answer.NONE or (_answer == Answer.REDRAW and not _offer.can_pay_redraw)
	_take.text = _verb()
	_explain()


func _verb() -> String:
	match _answer:
		Answer.CARD:
			return tr("Make room") if _offer.cards[_place].must_replace else tr("Take it")
		Answer.SKIP:
			return tr("Take wax")
		Answer.REDRAW:
			return tr("Draw again")
	return tr("Tap a card")


func _explain() -> void:
	var note := ""
	var change := 0
	match _answer:
		Answer.CARD:
			var card := _offer.cards[_place]
			(%Notes as CharmNotes).show_charm(card, maxi(card.rank - 1, 1), card.rank)
			note = Words.reason(CommandView.Refusal.SLOTS_FULL) if card.must_replace else ""
		Answer.SKIP:
			change = _offer.skip
			note = tr("Take none of these, and gain {time} of wax.").format({"time": Words.wax(change)})
		Answer.REDRAW:
			change = -_offer.redraw if _offer.can_pay_redraw else 0
			note = tr("Another offer costs {time} of wax.").format({"time": Words.wax(_offer.redraw)})
	(%Notes as Control).visible = _answer == Answer.CARD
	Nodes.write(%Note, note)
	var is_refused := _answer == Answer.REDRAW and not _offer.can_pay_redraw
	Nodes.write(%Refusal, Words.reason(CommandView.Refusal.LACKS_WAX) if is_refused else "")
	_reading.scroll_vertical = 0
	(%Wax as SignLine).show_line(SignTag.WAX, WaxWords.left(_offer.wax, change), &"CoinLabel")


func _on_take_pressed() -> void:
	match _answer:
		Answer.CARD when _offer.cards[_place].must_replace:
			_replace.show_slots(_offer.cards[_place], _build)
		Answer.CARD:
			_give(RunCommand.Charm.new(_place))
		Answer.SKIP:
			_give(RunCommand.Skip.new())
		Answer.REDRAW:
			_give(RunCommand.Redraw.new())


func _give(command: RunCommand) -> void:
	if is_armed():
		close()
		commanded.emit(command)
