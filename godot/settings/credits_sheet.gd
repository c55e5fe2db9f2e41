class_name CreditsSheet
extends Sheet
## Says how the game was made, and leads to the licences of what ships in it.


func _ready() -> void:
	_lead(%Engine, Notices.engine)
	_lead(%EngineParts, Notices.engine_parts)
	_lead(%Crates, Notices.crates)
	_lead(%Plugins, Notices.plugins)


func _lead(button: Button, paragraphs: Callable) -> void:
	var notice: NoticeSheet = %Notice
	button.pressed.connect(func() -> void: notice.show_notice(button.text, paragraphs.call()))
