class_name ScreenCatalogue
extends Node
## Every screen, sheet, world and boss fight, for the layout test to measure and `shots` to picture.
## It shows one entry at a time. The parts in `catalogue/` say what the entries are.

const FrontStaging := preload("catalogue/front_staging.gd")
const RunStaging := preload("catalogue/run_staging.gd")
const HavenStaging := preload("catalogue/haven_staging.gd")
const LadderStaging := preload("catalogue/ladder_staging.gd")
const StoryStaging := preload("catalogue/story_staging.gd")
const NOW := 1_800_000_000
## Long enough for a sheet to rise and a card to fade in, and too short for any to fade out.
const SETTLING_SECONDS := 0.45

var games: StagedGames
var screen: Node
## The game behind the last run that was put up.
var fighting: Game
var entries: Dictionary[String, Callable] = {}
var newcomer := StagedGames.new_game(true)
## What is to be read in place of the screen, if the entry is a toast or the like.
var notice: Control

var _shown := ""
var _run_sheets := []
## Held, or the engine would read them again for each entry.
var _kept := {}
var _clock_before := RecordsMenu.clock


## `folder` is an empty one to work in.
func _init(folder: String) -> void:
	games = StagedGames.new(folder)
	add_child(ScreenFit.new())
	RecordsMenu.clock = func(): return NOW
	var run := RunStaging.new(self)
	_run_sheets = run.sheets
	for part in [
		FrontStaging.new(self), run, HavenStaging.new(self), LadderStaging.new(self), StoryStaging.new(self)
	]:
		add_child(part)
		entries.merge(part.entries)


func _exit_tree() -> void:
	RecordsMenu.clock = _clock_before
	SafeArea.pretend_insets = Vector4i.ZERO
	Settings.close()


## Takes the last entry down, and shows this one at rest.
func put_up(entry: String) -> void:
	_take_down(entry)
	Words.use(newcomer)
	LastTouch.forget()
	for lesson in RunTutorial.LESSONS:
		Lessons.note_taught(lesson)
	await entries[entry].call()
	await get_tree().process_frame
	for tween in get_tree().get_processed_tweens():
		tween.custom_step(SETTLING_SECONDS)
	await settle()


## Lets containers follow a change. Wrapped text takes a frame to learn its width and another its height.
func settle() -> void:
	for _frame in 4:
		await get_tree().process_frame


## Puts a run in the place of the entry on show.
func show_run(game: Game, autoplay: String) -> void:
	screen.free()
	open("screens/run/run_screen").begin(game, autoplay)


## What the player can read and touch.
func front() -> Node:
	if notice != null:
		return notice
	return screen if Sheet.top() == null else Sheet.top()


# The sheets of a run share one run behind them, which is slow to put up.
func _take_down(next: String) -> void:
	notice = null
	if next in _run_sheets and _shown in _run_sheets:
		for sheet: Sheet in screen.sheets.find_children("*", "Sheet", true, false):
			sheet.close()
		for tween in get_tree().get_processed_tweens():
			tween.custom_step(SETTLING_SECONDS)
	elif screen != null:
		_keep_art()
		screen.free()
	_shown = next


func _keep_art() -> void:
	for atlas: Atlas in screen.find_children("*", "Atlas", true, false):
		for art: Resource in atlas._packed.keys() + atlas._packed_frames.keys():
			_keep(art)
	for preloader: ArtPreloader in screen.find_children("*", "ArtPreloader", true, false):
		preloader._figures.values().map(_keep)
		for clips: Dictionary in [preloader.impacts, preloader.shots, preloader.zones]:
			for clip: Clip in clips.values():
				_keep(clip.art)
	for rect: TextureRect in screen.find_children("*", "TextureRect", true, false):
		_keep(rect.texture)


func _keep(art: Resource) -> void:
	if art != null and not art.resource_path.is_empty():
		_kept[art.resource_path] = art


## Makes a scene the screen on show. `path` has neither `res://` nor an extension.
func open(path: String) -> Node:
	_kept[path] = load("res://%s.tscn" % path)
	screen = _kept[path].instantiate()
	add_child(screen)
	return screen
