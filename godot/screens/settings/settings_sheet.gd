class_name SettingsSheet
extends Sheet
## Every comfort. A row is named after its setting, and a change is felt at once.

## Offered only after `offer_replays`.
signal replay_wanted
## Offered only after `offer_device_check`.
signal device_check_wanted

## Each in its own tongue, so that whoever is lost in another can find it.
const LANGUAGE_NAMES: Dictionary[String, String] = {
	"en": "English", "es": "Español", "ru": "Русский", "zh_CN": "简体中文"
}
const ZOOM_NAMES: Dictionary[Settings.Zoom, String] = {
	Settings.Zoom.FAR: "Far",  # gettext
	Settings.Zoom.NORMAL: "Normal",  # gettext
	Settings.Zoom.NEAR: "Near",  # gettext
}


func _ready() -> void:
	for setting in Settings.SWITCHES:
		(row_of(setting) as CheckButton).toggled.connect(_change.bind(setting))
	for setting in Settings.PERCENTS:
		(row_of(setting) as StepRow).stepped.connect(_step.bind(setting))
	(%Zoom as StepRow).stepped.connect(_step_zoom)
	(%Language as Button).pressed.connect((%Languages as Sheet).open)
	(%Languages as LanguageSheet).chosen.connect(_change.bind("language"))
	(%ResetPrompts as Button).pressed.connect(_reset_prompts)
	(%ImportReplay as Button).pressed.connect(replay_wanted.emit)
	(%ShowCredits as Button).pressed.connect((%Credits as Sheet).open)
	(%ShowPrivacy as Button).pressed.connect((%Privacy as Sheet).open)
	(%CheckDevice as Button).pressed.connect(device_check_wanted.emit)
	(%Done as Button).pressed.connect(dismiss)
	visibility_changed.connect(_show_settings)
	_show_settings()


func offer_replays() -> void:
	(%ImportReplay as Button).show()


func offer_device_check() -> void:
	(%CheckDevice as Button).show()


func row_of(setting: String) -> Control:
	return get_node("%" + setting.to_pascal_case())


func _change(value: Variant, setting: String) -> void:
	Settings.current().set(setting, value)
	_show_settings()
	if setting in ["large_text", "plain_font", "language"]:
		_keep_in_view(row_of(setting))


func _step(way: int, setting: String) -> void:
	var span := Settings.PERCENTS[setting]
	_change(clampi(Settings.current().get(setting) + way * span.z, span.x, span.y), setting)


func _step_zoom(way: int) -> void:
	_change(clampi(Settings.current().zoom + way, Settings.Zoom.FAR, Settings.Zoom.NEAR), "zoom")


func _reset_prompts() -> void:
	Lessons.forget_all()
	_show_settings()


# New lettering moves every row, and wrapped text takes two frames to settle.
func _keep_in_view(row: Control) -> void:
	var scroll := content.get_parent() as ScrollContainer
	create_tween().tween_callback(scroll.ensure_control_visible.bind(row)).set_delay(0.08)


func _show_settings() -> void:
	var settings := Settings.current()
	for setting in Settings.SWITCHES:
		(row_of(setting) as CheckButton).set_pressed_no_signal(settings.get(setting))
	for setting in Settings.PERCENTS:
		var percent: int = settings.get(setting)
		var span := Settings.PERCENTS[setting]
		var text := tr("{percent}%").format({"percent": percent})
		(row_of(setting) as StepRow).show_value(text, percent > span.x, percent < span.y)
	var zoom := settings.zoom
	(%Zoom as StepRow).show_value(tr(ZOOM_NAMES[zoom]), zoom > Settings.Zoom.FAR, zoom < Settings.Zoom.NEAR)
	var language := {"language": LanguageSheet.name_of(settings.language)}
	(%Language as Button).text = tr("Language: {language}").format(language)
	var reset: Button = %ResetPrompts
	reset.disabled = not Lessons.any_taught()
	reset.text = tr("Every prompt will show") if reset.disabled else tr("Show the prompts again")
