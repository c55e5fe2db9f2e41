extends SceneTree
## Prints the faults in the art that only the engine can find, as `FILE: cause`, and exits 1 if there are any.

const ArtAudit := preload("art_audit.gd")
const ArtNeeds := preload("art_needs.gd")


func _initialize() -> void:
	var needs := ArtNeeds.read()
	if needs.is_empty():
		print("Clips and unused art were not checked, since the content does not load.")
		quit(1)
		return
	var faults := ArtAudit.new(needs).faults()
	for fault: String in faults:
		print(fault.replace("res://", "godot/"))
	print(
		(
			"Clips, sizes and unused art: %s."
			% ("no faults" if faults.is_empty() else "%d to mend" % faults.size())
		)
	)
	quit(0 if faults.is_empty() else 1)
