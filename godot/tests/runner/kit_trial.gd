extends SceneTree
## Run in a copy of the kit: raises in the sandbox the monster that was just made there.

const MONSTER := "kit_trial"


func _initialize() -> void:
	var scene: PackedScene = load("res://sandbox/sandbox.tscn")
	var sandbox: Sandbox = scene.instantiate()
	root.add_child(sandbox)
	await process_frame
	sandbox.run.raise(MONSTER, "", sandbox.run.cell_ahead())
	for frame in 10:
		await process_frame
	for sprite in sandbox.screen.figures.living():
		if sprite.shown.id == MONSTER and Art.frames(MONSTER) != null:
			print("Raised ", MONSTER)
	sandbox.queue_free()
	await process_frame
	quit()
