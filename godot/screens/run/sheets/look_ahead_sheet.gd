class_name LookAheadSheet
extends Sheet
## At the stairs: what waits down each way, and the way out if there is one.

signal commanded(command: RunCommand)

const CARD := preload("res://screens/run/sheets/way_card.tscn")
const CHOICE := preload("res://screens/run/sheets/way_button.tscn")

## Answers as `Game.stakes` does.
var stakes: Callable = Samples.stakes

@onready var _confirm: StakesSheet = %Confirm


func _ready() -> void:
	(%ClimbOut as Button).pressed.connect(_ask_to_climb_out)
	_confirm.confirmed.connect(_choose.bind(RunCommand.ClimbOut.new()))
	if Nodes.runs_alone(self):
		show_ways(Samples.ways(), true)


## Fills the sheet and opens it.
func show_ways(ways: Array[RunView.Way], can_climb_out: bool) -> void:
	Nodes.clear(%Ways)
	Nodes.clear(%Choices)
	for place in ways.size():
		var card: WayCard = CARD.instantiate()
		%Ways.add_child(card)
		card.show_way(ways[place])
		card.monster_tapped.connect(_inspect)
		_add_choice(ways, place)
	first_focus = null if ways.is_empty() else %Choices.get_child(0)
	(%Prompt as Control).visible = ways.size() > 1
	(%Out as Control).visible = can_climb_out
	if can_climb_out:
		var at_stake: RunView.Stakes = stakes.call(true)
		var keeps := tr("End the run here, and keep all you carry.")
		Nodes.write(%Keeps, keeps if at_stake.banks else tr("End the run here. It banks nothing."))
	open()


# The buttons stay in the footer, under the thumb however long the cards are, named for what differs.
func _add_choice(ways: Array[RunView.Way], place: int) -> void:
	var button: Button = CHOICE.instantiate()
	button.text = tr("Descend")
	_name_if_differing(button, "reward", ways[place].reward, ways[place - 1].reward)
	_name_if_differing(button, "omen", ways[place].omen, ways[place - 1].omen)
	button.pressed.connect(_choose.bind(RunCommand.Descend.new(place)))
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


func _inspect(monster: String) -> void:
	(%Inspect as InspectSheet).show_entry("monster", monster)


func _ask_to_climb_out() -> void:
	var at_stake: RunView.Stakes = stakes.call(true)
	_confirm.show_stakes(at_stake)
	_confirm.ask(tr("Climb out?"), tr("The run ends, and this world is not won."), tr("Climb out"))


func _choose(command: RunCommand) -> void:
	if is_open():
		close()
		commanded.emit(command)
