class_name ActCard
extends VBoxContainer
## The act that the stairs lead into: its banner, its name and its rule.


## Hides unless the way begins an act.
func show_way(way: RunView.Way) -> void:
	visible = way != null and way.begins_act
	if not visible:
		return
	($Plaque/Banner as TextureRect).texture = Art.banner(way.act)
	Nodes.write($Name as Label, Words.name_of("act", way.act))
	Nodes.write($Lore as Label, Words.lore_of("act", way.act))
	($Rule as Control).visible = not way.act_omen.is_empty()
	if not way.act_omen.is_empty():
		($Rule as EntryRow).show_entry("omen", way.act_omen)
