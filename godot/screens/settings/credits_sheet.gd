class_name CreditsSheet
extends Sheet
## Says how the game was made, and leads to the licences of what ships in it.


func _ready() -> void:
	_lead(%Engine, Licences.engine)
	_lead(%EngineParts, Licences.engine_parts)
	_lead(%Crates, Licences.crates)
	_lead(%Plugins, Licences.plugins)


func _lead(button: Button, paragraphs: Callable) -> void:
	var licence: LicenceSheet = %Licence
	button.pressed.connect(func() -> void: licence.show_licence(button.text, paragraphs.call()))
