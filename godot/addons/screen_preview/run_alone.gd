extends SceneTree
## Runs each scene that is named after `--` as F6 would, and writes its snapshot for the editor.

const HiddenRun := preload("hidden_run.gd")
const Snapshot := preload("snapshot.gd")
## Long enough for a sheet to rise, and for a greeting to come and go.
const SETTLING_SECONDS := 6.0


func _initialize() -> void:
	await process_frame
	TranslationServer.set_locale("en")
	var view := Vector2i(
		ProjectSettings.get_setting("display/window/size/viewport_width"),
		ProjectSettings.get_setting("display/window/size/viewport_height")
	)
	for path in OS.get_cmdline_user_args():
		# The editor frames a scene at the project's size.
		root.size = view
		if change_scene_to_file(path) != OK:
			continue
		await scene_changed
		await create_timer(SETTLING_SECONDS).timeout
		FileAccess.open(HiddenRun.file_of(path) + ".new", FileAccess.WRITE).store_var(_take(current_scene))
	unload_current_scene()
	await process_frame
	quit()


func _take(scene: Node) -> Dictionary:
	return Snapshot.new(scene).take()
