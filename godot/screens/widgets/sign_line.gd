class_name SignLine
extends HBoxContainer
## A small sign and a line that wraps beside it.

const RESISTS := "Resists {school}: -{percent}% damage"  # gettext
const FEARS := "Fears {school}: +{percent}% damage"  # gettext


static func add_to(parent: Node, icon: Texture2D, text: String, style := &"") -> SignLine:
	var line: SignLine = Nodes.add_scene(parent, "res://screens/widgets/sign_line.tscn")
	line.show_line(icon, text, style)
	return line


## A line for each school that a monster resists or fears.
static func add_affinities(parent: Node, foe: BuildView.Adversary) -> void:
	for school in foe.resists:
		add_to(parent, SchoolLook.sign_of(school), resists(school, foe), &"BadLabel")
	for school in foe.fears:
		add_to(parent, SchoolLook.sign_of(school), fears(school, foe), &"GoodLabel")


static func resists(school: String, foe: BuildView.Adversary) -> String:
	return _affinity(RESISTS, school, foe)


static func fears(school: String, foe: BuildView.Adversary) -> String:
	return _affinity(FEARS, school, foe)


## Hides for no text.
func show_line(icon: Texture2D, text: String, style := &"") -> void:
	visible = not text.is_empty()
	($Icon as TextureRect).texture = icon
	($Text as Label).text = text
	($Text as Label).theme_type_variation = style


static func _affinity(line: String, school: String, foe: BuildView.Adversary) -> String:
	return Words.say(line).format({"school": Words.name_of("school", school), "percent": foe.affinity})
