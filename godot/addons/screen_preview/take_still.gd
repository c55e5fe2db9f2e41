extends SceneTree
## Pictures the sample fight, which the editor shows where the stage would be. It needs a window.

const Preview := preload("preview.gd")


func _initialize() -> void:
	change_scene_to_file("res://screens/run/run_screen.tscn")
	await scene_changed
	(current_scene.get_node("Overlay") as CanvasLayer).hide()
	await create_timer(2.0).timeout
	await RenderingServer.frame_post_draw
	quit(root.get_texture().get_image().save_png(Preview.STAGE_STILL))
