extends SceneTree
## What `cargo xtask shots` runs. After `--`: `sheets FOLDER LANGUAGE FILTER`, or `published CHECKOUT FRAMES`.

const Screenshotter := preload("res://tests/shots/screenshotter.gd")
const StoreArt := preload("res://tests/shots/store_art.gd")
const SHEET := Vector2i(6, 2)
const GAP := 6
const MOUNT := Color(0.25, 0.25, 0.28)
const README_SIZE := Vector2i(540, 1200)
const README := {
	"mossroot": "boss_first_vine",
	"cinderhall": "boss_firebox",
	"drowned_hamlet": "boss_sunken_nave",
	"haven": "haven",
}
## Play takes nothing longer than two to one, and the App Store asks for its largest phone and tablet.
const IPHONE := Vector2i(1290, 2796)
const STORES := {
	"play/screenshots": Vector2i(1080, 1920),
	"app_store/screenshots": IPHONE,
	"app_store/ipad_screenshots": Vector2i(2064, 2752),
}
const LISTING := ["boss_firebox", "boss_first_vine", "level_up", "haven", "boss_sunken_nave"]
const FILM := "boss_firebox"
const FILM_SIZE := Vector2i(270, 600)
## Five seconds and a little, at twelve and a half frames a second, which a GIF's hundredths can time exactly.
const FILM_FRAMES := 52
const FILM_LEAD_TICKS := 90
## For the boss's name to be written out.
const FILM_WAIT_FRAMES := 70
const FILM_STEP := 0.08

var _screenshotter: Screenshotter


func _initialize() -> void:
	await process_frame
	var scratch := DirAccess.create_temp("hollowdeep-shots")
	_screenshotter = Screenshotter.new(scratch.get_current_dir())
	root.add_child(_screenshotter)
	TranslationServer.set_locale("en")
	var words := OS.get_cmdline_user_args()
	if words[0] == "published":
		await _publish(words[1])
		await _film(words[2])
	elif words[2] in Settings.languages():
		TranslationServer.set_locale(words[2])
		ThemeFonts.apply(false, false)
		await _picture_all(words[1], "".join(words.slice(3)))
	else:
		push_error("There is no language `%s`; there are:%s" % [words[2], " ".join(Settings.languages())])
	_screenshotter.free()
	await process_frame
	quit()


func _picture_all(folder: String, filter: String) -> void:
	var thumbnails := {}
	for entry in _screenshotter.catalogue.entries:
		var path_of := func(size): return "%s/%s.png" % [Phones.name_of(size), entry]
		var screens := Phones.CUTOUTS.keys() + Phones.OTHER_SCREENS.keys()
		var sizes := screens.filter(func(size): return path_of.call(size).matchn("*%s*" % filter))
		if sizes.is_empty():
			continue
		await _screenshotter.hold(sizes[0])
		await _screenshotter.pose(entry)
		for size: Vector2i in sizes:
			await _screenshotter.hold(size)
			var picture := _screenshotter.snap()
			Screenshotter.draw_cutouts(picture)
			_save(picture, folder.path_join(path_of.call(size)))
			var view := Vector2i(size / ScreenFit.factor_for(size))
			picture.resize(view.x, view.y, Image.INTERPOLATE_NEAREST)
			thumbnails.get_or_add(size, []).append(picture)
	if thumbnails.is_empty():
		push_error(
			(
				"No picture has `%s` in SIZE/NAME; the names: %s"
				% [filter, _screenshotter.catalogue.entries.keys()]
			)
		)
	var most := SHEET.x * SHEET.y
	for size: Vector2i in thumbnails:
		for first in range(0, thumbnails[size].size(), most):
			var file := "sheet_%s_%d.png" % [Phones.name_of(size), first / most + 1]
			_save(_mount(thumbnails[size].slice(first, first + most)), folder.path_join(file))


func _mount(pictures: Array) -> Image:
	var cell: Vector2i = pictures[0].get_size() + Vector2i(GAP, GAP)
	var size := cell * Vector2i(mini(pictures.size(), SHEET.x), ceili(pictures.size() / float(SHEET.x)))
	var sheet := Image.create_empty(size.x + GAP, size.y + GAP, false, Image.FORMAT_RGB8)
	sheet.fill(MOUNT)
	for place in pictures.size():
		var corner := cell * Vector2i(place % SHEET.x, place / SHEET.x) + Vector2i(GAP, GAP)
		sheet.blit_rect(pictures[place], Rect2i(Vector2i.ZERO, pictures[place].get_size()), corner)
	return sheet


func _publish(checkout: String) -> void:
	await _screenshotter.hold(README_SIZE)
	for file in README:
		await _screenshotter.pose(README[file])
		_save(_screenshotter.snap(), checkout.path_join("docs/images/%s.png" % file))
	for place in LISTING.size():
		await _screenshotter.pose(LISTING[place])
		for store in STORES:
			await _screenshotter.hold(STORES[store])
			_save(_screenshotter.snap(), checkout.path_join("store/%s/%d.png" % [store, place + 1]))
	await _screenshotter.hold(IPHONE)
	await _screenshotter.pose("unlock")
	_save(_screenshotter.snap(), checkout.path_join("store/app_store/purchase_review.png"))
	await _screenshotter.pose("title")
	var feature: Image = await StoreArt.feature_graphic(_screenshotter.catalogue.screen)
	_save(feature, checkout.path_join("store/play/feature_graphic.png"))
	_save(StoreArt.icon(), checkout.path_join("store/play/icon.png"))


func _film(folder: String) -> void:
	await _screenshotter.hold(FILM_SIZE)
	await _screenshotter.catalogue.put_up(FILM)
	_screenshotter.play(FILM_LEAD_TICKS)
	await _screenshotter.wait(FILM_WAIT_FRAMES)
	var ahead := 0.0
	for frame in FILM_FRAMES:
		while ahead < FILM_STEP:
			await process_frame
			ahead += root.get_process_delta_time()
		ahead -= FILM_STEP
		_save(_screenshotter.snap(), folder.path_join("%03d.png" % frame))


func _save(picture: Image, path: String) -> void:
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	var error := picture.save_png(path)
	if error != OK:
		push_error("Cannot write %s: %s" % [path, error_string(error)])
	print(path)
