extends Node
## Pictures the catalogue. Only the frames that are kept are drawn, since a build machine draws slowly.

## A fight is played for this long before it is pictured, so that blows and sparks are in the air.
const WARMING_TICKS := 60
## A figure that was just hit is a white shape for this long.
const FLASH_FRAMES := 6
## For a greeting to appear, and a name to be written out.
const REST_FRAMES := 40
const LEAST_EXPLORED := 0.66
const CUTOUT := Color.BLACK
const GESTURE_BAR := Color(0.8, 0.8, 0.8)

var catalogue: ScreenCatalogue


func _init(folder: String) -> void:
	catalogue = ScreenCatalogue.new(folder)
	catalogue.games.least_explored = LEAST_EXPLORED
	add_child(catalogue)
	RenderingServer.render_loop_enabled = false


## Puts an entry up. A fight is played up to its lively moment and held there.
func pose(entry: String) -> void:
	await catalogue.put_up(entry)
	if not entry.begins_with("fight_") and not entry.begins_with("boss_"):
		await wait(REST_FRAMES)
		return
	var tick: int = catalogue.fighting.status().tick
	var game := play(WARMING_TICKS)
	while game.is_running() and game.status().tick < tick:
		await get_tree().process_frame
	catalogue.screen.set_process(false)
	await wait(FLASH_FRAMES)


## Has the bot play the fight on show, from so many ticks before.
func play(ticks_before: int) -> Game:
	var game := StagedGames.rewound(catalogue.fighting, ticks_before)
	catalogue.show_run(game, "band")
	return game


func wait(frames: int) -> void:
	for _frame in frames:
		await get_tree().process_frame


func hold(size: Vector2i) -> void:
	Phones.hold(get_window(), size)
	await catalogue.settle()
	await catalogue.settle()


## The whole window. A view that falls a pixel short of it is centred, as on the phone.
func snap() -> Image:
	RenderingServer.force_draw(false)
	var view := get_viewport().get_texture().get_image()
	view.convert(Image.FORMAT_RGB8)
	var size := get_window().size
	var whole := Image.create_empty(size.x, size.y, false, Image.FORMAT_RGB8)
	whole.blit_rect(view, Rect2i(Vector2i.ZERO, view.get_size()), (size - view.get_size()) / 2)
	return whole


static func draw_cutouts(picture: Image) -> void:
	var size := picture.get_size()
	var safe := Phones.safe_rect(size)
	picture.fill_rect(Rect2i(size.x / 3, 0, size.x / 3, safe.position.y), CUTOUT)
	picture.fill_rect(Rect2i(size.x / 3, (safe.end.y + size.y) / 2 - 4, size.x / 3, 8), GESTURE_BAR)
