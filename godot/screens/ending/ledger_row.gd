class_name LedgerRow
extends HBoxContainer
## A name and an amount over a bar.

@onready var bar: StackBar = %Bar


static func add_to(parent: Node, heading: String, amount: String, note := "") -> LedgerRow:
	var row: LedgerRow = Nodes.add_scene(parent, "res://screens/ending/ledger_row.tscn")
	Nodes.write(row.get_node(^"%Name") as Label, heading)
	Nodes.write(row.get_node(^"%Amount") as Label, amount)
	Nodes.write(row.get_node(^"%Note") as Label, note)
	row.show_pictures(null, null)
	return row


func show_pictures(icon: Texture2D, school_sign: Texture2D) -> void:
	(%Icon as TextureRect).texture = icon
	(%Icon as Control).visible = icon != null
	(%Sign as TextureRect).texture = school_sign
	(%Sign as Control).visible = school_sign != null
