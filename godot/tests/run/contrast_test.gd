extends RunCase
## The HUD's text against the brightest thing that can lie behind it.

const LEAST_CONTRAST := 4.5


func test_every_label_has_a_dark_ground_of_its_own():
	await show_game(game_where(func(tried): return tried.status().boss != null))
	var status := game.status()
	status.omen = "rat_tide"
	status.is_sheltered = true
	status.charge = 0.5
	status.boss.is_enraged = true
	screen.set_process(false)
	screen.hud.show_status(status)
	screen.hud.announce_floor(status)
	pad.show_refusal(Words.reason(CommandView.Refusal.STUNNED))
	for rarity in ItemView.Rarity.values():
		pad.feed.post("A thing that was picked up", pad.bag.icon, rarity)
	await seconds(1.5)
	var labels := screen.hud.find_children("*", "Label", true, false)
	labels = labels.filter(func(label): return label.is_visible_in_tree())
	assert_gt(labels.size(), 12)
	for label: Label in labels:
		var ink := label.get_theme_color(&"font_color") * label.self_modulate
		assert_gt(_light(ink) / _light(_ground_of(label)), LEAST_CONTRAST, label.text)


func _ground_of(label: Label) -> Color:
	if label is PlatedLabel:
		var last := label.get_character_bounds(label.text.length() - 1)
		assert_true(label.plates()[-1].encloses(last), label.text)
		return Color.WHITE.blend(Colours.of.plate)
	for bar in screen.hud.find_children("*", "ProgressBar", true, false):
		if bar.is_visible_in_tree() and bar.get_global_rect().intersects(label.get_global_rect()):
			return Colours.of.health_lost
	var holder := label.get_parent()
	while holder is Control and holder is not PanelContainer and holder is not Button:
		holder = holder.get_parent()
	if holder is TitleCard:
		return Color.WHITE.blend(holder.get_theme_stylebox(&"panel").bg_color)
	if holder is not Control:
		return Color.WHITE
	var style := &"disabled" if holder is Button else &"panel"
	var paper: Image = (
		ThemeDB.get_project_theme().get_stylebox(style, holder.theme_type_variation).texture.get_image()
	)
	return Color.WHITE.blend(paper.get_pixelv(paper.get_size() / 2))


func _light(colour: Color) -> float:
	return colour.srgb_to_linear().get_luminance() + 0.05
