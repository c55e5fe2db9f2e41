class_name Title
extends Control
## The first screen: the picture, the logo and the way in.

signal started
## A place that `RecordsMenu` opens.
signal records_asked(place: String)
## The player wants to move their progress to or from this device.
signal transfer_asked
signal settings_asked

## What the button says, for instance when there is a run to go back to.
@export var action_text := "Descend":
	set(value):
		action_text = value
		if is_node_ready():
			_start.text = value

@onready var _start: Button = %Start


func _ready() -> void:
	if get_tree().current_scene == self:
		add_child(ScreenFit.new())
	_start.text = action_text
	_start.pressed.connect(started.emit)
	(%Progress as Button).pressed.connect(transfer_asked.emit)
	(%Settings as Button).pressed.connect(settings_asked.emit)
	(%RecordsRow as RecordsRow).chosen.connect(records_asked.emit)
	_start.grab_focus(true)
	resized.connect(_centre_picture)
	_centre_picture()


# Anchors would put it on a half pixel when the view's size is odd.
func _centre_picture() -> void:
	($Picture as Node2D).position = (size / 2.0).floor()
