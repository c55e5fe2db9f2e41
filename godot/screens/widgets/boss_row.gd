class_name BossRow
extends MarginContainer
## A boss, and the schools that it resists and fears.

@onready var button: Button = %Press


static func add_to(parent: Node, boss: BuildView.Adversary, is_passed := false) -> BossRow:
	var row: BossRow = Nodes.add_scene(parent, "res://screens/widgets/boss_row.tscn")
	row._show(boss, is_passed)
	return row


## For a row that is only read.
func lay_flat() -> void:
	button.hide()


func _show(boss: BuildView.Adversary, is_passed: bool) -> void:
	(%Icon as TextureRect).texture = Art.icon("monster", boss.id)
	Nodes.write(%Name, Words.name_of("monster", boss.id))
	button.accessibility_name = Words.name_of("monster", boss.id)
	Nodes.clear(%Affinities)
	if is_passed:
		(%Icon as Control).self_modulate = Colours.of.tint_faded
		Nodes.add_line(%Affinities, tr("Behind you"), &"DimLabel")
	else:
		SignLine.add_affinities(%Affinities, boss)
