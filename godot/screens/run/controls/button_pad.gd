class_name ButtonPad
extends VBoxContainer
## The buttons in the bottom corner, and beside them the one-tap prompt and short notes.

const FLASK := preload("res://ui/icons/flask.png")
const EMPTY_FLASK := preload("res://ui/icons/flask_empty.png")
const TALL_VIEW := 500.0

## The HUD's.
var atlas: Atlas

## The id of a path's ability, or else of the class.
var _ability := ""
var _quick := ""
var _refusal_fade: Tween

@onready var ability: ChargeButton = %Ability
@onready var flask: ThumbButton = %Flask
@onready var quick: ThumbButton = %Quick
@onready var bag: ThumbButton = %Bag
@onready var map: ThumbButton = %Map
@onready var prompt: ThumbButton = %Prompt
@onready var feed: LootFeed = %Feed
@onready var tip: Tip = %Tip
@onready var ghost_stick: Control = %Stick
@onready var _refusal: Label = %Refusal


func set_left_handed(left_handed: bool) -> void:
	layout_direction = LAYOUT_DIRECTION_RTL if left_handed else LAYOUT_DIRECTION_LTR
	_refusal.horizontal_alignment = HORIZONTAL_ALIGNMENT_LEFT if left_handed else HORIZONTAL_ALIGNMENT_RIGHT


func show_status(status: HudView.Status) -> void:
	var held := status.class_id if status.ability.is_empty() else status.ability
	if _ability != held:
		_ability = held
		ability.icon = atlas.of(load(Art.button_path(held)))
	ability.show_charge(status.charge)
	if status.flask > flask.count:
		flask.flash()
	flask.count = status.flask
	flask.disabled = status.flask == 0
	flask.icon = atlas.of(EMPTY_FLASK if flask.disabled else FLASK)
	quick.visible = status.quick != null
	if quick.visible:
		quick.count = status.quick.count
		if _quick != status.quick.id:
			_quick = status.quick.id
			quick.icon = atlas.of(Art.icon("consumable", _quick))
			quick.flash()


## An empty text takes the prompt away.
func show_prompt(text: String, icon: Texture2D = null) -> void:
	if text != prompt.text and not text.is_empty():
		prompt.flash()
	prompt.visible = not text.is_empty()
	prompt.text = text
	prompt.icon = atlas.of(icon)


## An empty text takes the tip away.
func show_tip(text: String, icon: Texture2D, with_stick: bool) -> void:
	ghost_stick.visible = with_stick
	if text.is_empty():
		tip.hide()
		return
	# Above the thumb where there is room for that, and otherwise as far from the fight as can be.
	var is_high := get_viewport_rect().size.y >= TALL_VIEW and not with_stick
	tip.get_parent().move_child(tip, 0 if is_high else 1)
	tip.say(text, icon)


## Says why a button did nothing, where the eye already is.
func show_refusal(text: String) -> void:
	_refusal.text = text
	_refusal.modulate.a = 1.0
	if _refusal_fade != null:
		_refusal_fade.kill()
	_refusal_fade = create_tween()
	_refusal_fade.tween_property(_refusal, ^"modulate:a", 0.0, 0.3).set_delay(1.6)
