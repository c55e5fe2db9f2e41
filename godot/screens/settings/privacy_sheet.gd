class_name PrivacySheet
extends Sheet
## The whole privacy policy, and the way to its public copy.

## Takes an address. A test puts its own in its place.
static var browse := Callable(OS, &"shell_open")


func _ready() -> void:
	(%Browse as Button).pressed.connect(func() -> void: browse.call(PrivacyPolicy.address()))
	(%Done as Button).pressed.connect(dismiss)


# Filled here, since most players never open it and the language may have changed.
func open() -> void:
	Nodes.clear(%Text)
	for heading in PrivacyPolicy.SECTIONS:
		Nodes.add_line(%Text, tr(heading), &"SectionLabel")
		for paragraph: String in PrivacyPolicy.SECTIONS[heading]:
			Nodes.add_line(%Text, tr(paragraph))
	for line in PrivacyPolicy.signature():
		Nodes.add_line(%Text, line, &"AffixLabel")
	(%Browse as Control).visible = not PrivacyPolicy.address().is_empty()
	super()
