class_name LookAheadSheet
extends Sheet
## At the stairs: what waits down each way, and the way out if there is one.
## A way is selected by its button, and taken by another.

signal commanded(command: RunCommand)

const CARD := preload("res://screens/run/sheets/way_card.tscn")
const CHOICE := preload("res://screens/run/sheets/way_button.tscn")
## The least height, inside the cutouts, that shows a whole way under an act's card.
const HEIGHT_FOR_ACT := 540.0

## Answers as `Game.stakes` does.
var stakes: Callable = Samples.stakes

var _selected := -1
## The act that begins below, if one does.
var _act := ""

@onready var _usual_title := title
@onready var _confirm: StakesSheet = %Confirm
@onready var _descend: Button = %Descend


func _ready() -> void:
	(%ClimbOut as Button).pressed.connect(_ask_to_climb_out)
	_descend.pressed.connect(func() -> void: _choose(RunCommand.Descend.new(_selected)))
	_confirm.confirmed.connect(_choose.bind(RunCommand.ClimbOut.new()))
	resized.connect(_arrange)
	if Nodes.runs_alone(self):
		show_ways(Samples.ways(), true, BuildSamples.wax_forecast())


## Fills the sheet and opens it.
func show_ways(
	ways: Array[RunView.Way], can_climb_out: bool, forecast: CandleView.WaxForecast = null
) -> void:
	(%Outlook as WaxOutlook).show_forecast(forecast)
	(%Act as ActCard).show_way(null if ways.is_empty() else ways[0])
	_act = ways[0].act if (%Act as ActCard).visible else ""
	var world_omen := "" if ways.is_empty() else ways[0].world_omen
	(%WorldRule as Control).visible = not world_omen.is_empty()
	if not world_omen.is_empty():
		(%WorldRule as EntryRow).show_entry("omen", world_omen)
	_arrange()
	Nodes.clear(%Ways)
	Nodes.clear(%Choices)
	for place in ways.size():
		var card: WayCard = CARD.instantiate()
		%Ways.add_child(card)
		card.show_way(ways[place])
		card.monster_tapped.connect((%Inspect as InspectSheet).show_monster)
		_add_choice(ways, place)
	first_focus = null if ways.is_empty() else %Choices.get_child(0)
	_select(-1)
	(%ClimbOut as Control).visible = can_climb_out
	(%Keeps as Control).visible = can_climb_out
	if can_climb_out:
		var at_stake: RunView.Stakes = stakes.call(true)
		var keeps := tr("Climbing out ends the run, and you keep all you carry.")
		Nodes.write(%Keeps, keeps if at_stake.banks else tr("Climbing out ends the run. It banks nothing."))
	open()


func follow_insets() -> void:
	super()
	_arrange()


# No phone has room for both an act and the wax above the ways, and a short one for neither.
func _arrange() -> void:
	if not is_inside_tree() or not is_node_ready():
		return
	var cut := SafeArea.insets(get_window())
	var ways_lead := not _act.is_empty() and size.y - cut.y - cut.w < HEIGHT_FOR_ACT
	title = Words.name_of("act", _act) if ways_lead else _usual_title
	var order: Array[Node] = [%Act, %Outlook, %Ways]
	if ways_lead:
		order = [%Ways, %Outlook, %Act]
	elif not _act.is_empty():
		order = [%Act, %Ways, %Outlook]
	for place in order.size():
		content.move_child(order[place], place)


# The buttons stay in the footer, under the thumb however long the cards are, named for what differs.
func _add_choice(ways: Array[RunView.Way], place: int) -> void:
	var button: Button = CHOICE.instantiate()
	var boss := ways[place].boss
	button.text = tr("This way") if boss.is_empty() else Words.name_of("monster", boss)
	_name_if_differing(button, "reward", ways[place].reward, ways[place - 1].reward)
	_name_if_differing(button, "omen", ways[place].omen, ways[place - 1].omen)
	button.pressed.connect(_select.bind(place))
	%Choices.add_child(button)
	button.custom_minimum_size.x = _least_width(button)


func _name_if_differing(button: Button, kind: String, id: String, other_id: String) -> void:
	if not id.is_empty() and id != other_id:
		button.text = Words.name_of(kind, id)
		button.icon = Art.icon(kind, id)


# Wide enough for its longest word. Two that cannot stand side by side are stacked.
func _least_width(button: Button) -> float:
	var widest := ThemeFonts.widest_word(button.text, button.theme_type_variation)
	if button.icon != null:
		widest += button.icon.get_width() + button.get_theme_constant(&"h_separation")
	return widest + button.get_theme_stylebox(&"normal").get_minimum_size().x


func _select(place: int) -> void:
	_selected = place
	for button: Button in %Choices.get_children():
		button.set_pressed_no_signal(button.get_index() == place)
	for card: WayCard in %Ways.get_children():
		card.show_selected(card.get_index() == place)
	_descend.disabled = place < 0
	_descend.text = tr("Choose a way") if _descend.disabled else tr("Descend")
	if place >= 0:
		var above := (%Ways as Control).position.y + (%Ways.get_child(place) as Control).position.y
		_scroll.scroll_vertical = int(above)


func _ask_to_climb_out() -> void:
	var at_stake: RunView.Stakes = stakes.call(true)
	_confirm.show_stakes(at_stake)
	_confirm.ask(tr("Climb out?"), tr("The run ends, and this world is not won."), tr("Climb out"))


func _choose(command: RunCommand) -> void:
	if is_open():
		close()
		commanded.emit(command)
